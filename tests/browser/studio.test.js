import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";

import { ON_SERVER, saved, selectorOf, shows, studio } from "./editor.js";
import { PHONE, assertFits, sandbox, serve } from "./support.js";

const ROCK = "fn play(game) { ROCK }\n";

test("a beginner starts from a template and tries it, by keyboard alone", async (t) => {
  const { page, read } = await studio(t, {});
  const starter = page.getByRole("button", { name: /^Janken/ });
  await starter.waitFor();
  assert.ok(!page.url().includes("token"));
  while (!(await starter.evaluate((button) => button === document.activeElement))) {
    await page.keyboard.press("Tab");
  }
  await page.keyboard.press("Enter");
  await page.locator(".editor textarea:focus").waitFor();
  await page.keyboard.press("Control+Enter");
  await page.getByText("scripts of the ladder beaten").waitFor();
  assert.match(await page.locator(".standings tbody tr").first().innerText(), /Won\s+rock\s+\+\d+/);
  await page.frameLocator(".report iframe").getByText("mine").first().waitFor();
  assert.match(await read("mine.rhai"), /fn play\(game\)/);

  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  assert.equal(await page.locator(":focus").innerText(), "Try");
  await page.keyboard.press("ArrowLeft");
  await page.getByRole("heading", { name: "Step 1: Throw a hand" }).waitFor();
});

test("the editor indents, completes, undoes, colours and takes an IME", async (t) => {
  const { page, editor, read } = await studio(t, { "a.rhai": "" });
  await page.waitForLoadState("networkidle");
  await editor.focus();
  await page.keyboard.type("fn play(game) {\ngame.their_l");
  await page.getByRole("option", { name: "their_last" }).waitFor();
  await page.keyboard.press("Enter");
  await page.keyboard.type(" ?? ROCK\n}");
  const script = "fn play(game) {\n    game.their_last ?? ROCK\n}";
  assert.equal(await editor.inputValue(), script);
  assert.deepEqual(await page.locator(".lines .token-keyword").allTextContents(), ["fn"]);
  await page.keyboard.press("Control+/");
  assert.match(await editor.inputValue(), /\n\/\/ }$/);
  await page.keyboard.press("Control+z");
  assert.equal(await editor.inputValue(), script);

  await page.keyboard.press("Control+End");
  await page.keyboard.type(" // ");
  const ime = await page.context().newCDPSession(page);
  await ime.send("Input.imeSetComposition", {
    text: "さくせん",
    selectionStart: 4,
    selectionEnd: 4,
  });
  await ime.send("Input.dispatchKeyEvent", {
    type: "rawKeyDown",
    key: "Enter",
    windowsVirtualKeyCode: 229,
  });
  await ime.send("Input.insertText", { text: "作戦" });
  await saved(page);
  assert.equal(await read("a.rhai"), `${script} // 作戦`);
});

test("the API is searched for a name as a script has it", async (t) => {
  const { page } = await studio(t, { "mine.rhai": "fn play(game) { ROCK }" });
  await page.getByRole("tab", { name: "API" }).click();
  await page.getByLabel("Search the API").fill("game.theirs.count(ROCK)");
  await page.getByRole("heading", { name: "Janken.round " }).waitFor({ state: "detached" });
  await page.getByRole("heading", { name: "History.count(" }).waitFor();
});

test("a mistake is marked where it is, and what a script prints stays text", async (t) => {
  const { page, editor } = await studio(
    t,
    { "a.rhai": "fn play(game) {\n    let x = ;\n}" },
    { locale: "ja" },
  );
  assert.equal(await page.locator(".line.bad .marked").textContent(), ";");
  await page.getByRole("button", { name: "a.rhai の 2 行目" }).click();
  assert.equal(await editor.evaluate((input) => input.selectionStart), 28);

  await editor.fill('fn play(game) {\n    print("<img src=x>");\n    game.rond\n}');
  await page.getByRole("button", { name: "試す" }).click();
  assert.equal(await page.locator(".prints").innerText(), "<img src=x>");
  assert.match(await page.locator(".line.bad").innerText(), /game\.rond/);
});

test("no edit is lost to a reload, to a change on disk or to a restart", ON_SERVER, async (t) => {
  const { page, editor, server, folder, file, read } = await studio(t, { "a.rhai": ROCK });
  await shows(page, ROCK);
  fs.writeFileSync(file("a.rhai"), "// from another editor\n");
  await shows(page, "// from another editor\n");

  await page.route("**/api/save", (route) => route.abort());
  await editor.fill("// typed here\n");
  await page.getByText("kept in this browser").waitFor();
  fs.writeFileSync(file("a.rhai"), "// changed meanwhile\n");
  await page.reload();
  await page.unroute("**/api/save");
  await page.getByRole("button", { name: "Keep my version" }).click();
  await saved(page);
  assert.deepEqual(
    [read("a.rhai"), read("a_2.rhai")],
    ["// typed here\n", "// changed meanwhile\n"],
  );

  await server.stop();
  await editor.fill("// while it was down\n");
  await page.goto((await serve(t, folder, [], new URL(server.link).port)).link);
  await saved(page);
  assert.equal(read("a.rhai"), "// while it was down\n");
});

test("compare, tournament and tune give results, and a long run can be stopped", async (t) => {
  const script = "const BIAS = 1;\nfn play(game) { weighted([1, BIAS, 1]) }";
  const { page } = await studio(t, { "mine.rhai": script }, { viewport: PHONE });
  const panel = async (name) => {
    await page.getByRole("tab", { name }).click();
    const shown = page.getByRole("tabpanel", { name });
    await shown.getByText("More options").click();
    await shown.getByLabel("Rounds a match").fill("５０");
    return shown;
  };
  const compare = await panel("Compare");
  await compare.getByRole("combobox", { name: "With" }).selectOption("std/weighted");
  await compare.getByRole("button", { name: "Compare" }).click();
  await compare.getByText(/^Lead: /).waitFor();

  const tune = await panel("Tune");
  await tune.getByLabel("BIAS").fill("1..50");
  await tune.getByLabel("Trials").fill("10");
  for (const name of ["markov", "frequency", "rock"])
    await tune.getByLabel(name, { exact: true }).click();
  await tune.getByRole("button", { name: "Search" }).click();
  await tune.getByText("The best setting is better than the present one.").waitFor();

  const tournament = await panel("Tournament");
  await tournament.getByLabel("Generations to evolve").fill("３０");
  await tournament.getByRole("button", { name: "Start" }).click();
  await tournament.getByRole("cell", { name: "markov" }).waitFor();
  await tournament.getByRole("img", { name: "Evolution" }).waitFor();
  await tournament
    .getByRole("listitem")
    .getByText(/^markov [\d.]+%$/)
    .waitFor();
  await tournament.getByText(/--evolve 30$/).waitFor({ state: "attached" });
  await assertFits(page);
  await tournament.getByLabel("Games or matches").fill("1000000");
  await tournament.getByRole("button", { name: "Start" }).click();
  await tournament.locator("progress[value]").waitFor();
  await tournament.getByRole("button", { name: "Stop" }).click();
  await tournament.getByText("Stopped.").waitFor();
});

test("Apply writes Tune's values as Rhai, and Undo takes them back", async (t) => {
  const script = (share, hand) =>
    `// const SHARE = 9;\nconst SHARE = ${share}; // of 2\nconst HAND = ${hand};\n` +
    `fn play(game) { let text = "const HAND = 1;"; if SHARE / 2 > 0.4 && HAND == "p" { PAPER } else { ROCK } }`;
  const { page, read, editor } = await studio(t, { "mine.rhai": script("(0.1 + 0.1)", '"g;"') });
  await page.getByRole("tab", { name: "Tune" }).click();
  const tune = page.getByRole("tabpanel", { name: "Tune" });
  await tune.getByLabel("SHARE").fill("0.5,1");
  await tune.getByLabel("HAND").fill("g,p");
  await tune.getByText("More options").click();
  await tune.getByLabel("Rounds a match").fill("10");
  for (const name of ["markov", "frequency", "rock"])
    await tune.getByLabel(name, { exact: true }).click();
  await tune.getByRole("button", { name: "Search" }).click();
  await tune.getByRole("cell", { name: "1.0", exact: true }).waitFor();
  await tune.getByRole("button", { name: "Apply" }).click();
  await saved(page);
  assert.equal(await read("mine.rhai"), script("1.0", '"p"'));
  await page.getByRole("button", { name: "Undo" }).click();
  assert.equal(await editor.inputValue(), script("(0.1 + 0.1)", '"g;"'));
});

test("results, the game and Tune's constants go with their script", async (t) => {
  const { page } = await studio(t, {
    "a.rhai": `const SIZE = 3;\n${ROCK}`,
    "broken.rhai": "fn play(game) {",
    "guesser.rhai": "const SIZE = 40;\nfn guess(game) { game.candidates[0] }",
    "items.rhai": "fn guess(game) { game.candidates[0] }\nfn on_attack(game) {}",
  });
  const tab = (name) => page.getByRole("tab", { name }).click();
  const choice = (name) => page.getByRole("combobox", { name, exact: true });
  const game = (name) => choice("Game").locator("option:checked", { hasText: name });
  await shows(page, `const SIZE = 3;\n${ROCK}`);
  await page.getByText("More options").click();
  await page.getByLabel("Rounds a match").fill("5");
  await page.getByRole("button", { name: "Run" }).click();
  await page.getByText("scripts of the ladder beaten").waitFor();
  await tab("Tune");
  assert.equal(await page.getByLabel("SIZE", { exact: true }).inputValue(), "1..10");

  await selectorOf(page).selectOption("broken.rhai");
  await page.locator(".line.bad").waitFor();
  assert.equal(await page.getByLabel("SIZE", { exact: true }).count(), 0);
  assert.equal(await page.getByText("scripts of the ladder beaten").count(), 0);
  await selectorOf(page).selectOption("items.rhai");
  await game("Duel").waitFor({ state: "attached" });
  await selectorOf(page).selectOption("guesser.rhai");
  assert.equal(await page.getByLabel("SIZE", { exact: true }).inputValue(), "1..80");
  assert.equal(await choice("Game").inputValue(), "hit-and-blow");
  assert.equal(await choice("Rules").inputValue(), "bulls-and-cows");
});

test(
  "a try's command starts in its folder, and its matches are of the script that was tried",
  ON_SERVER,
  async (t) => {
    const { page, editor, folder } = await studio(t, { "a.rhai": "fn play(game) { PAPER }" });
    await shows(page, "fn play(game) { PAPER }");
    await page.getByText("More options").click();
    await page.getByLabel("Rounds a match").fill("5");
    await page.getByLabel("Games or matches").fill("2");
    await page.getByRole("button", { name: "Run" }).click();
    assert.match(await page.locator(".standings tbody tr").first().innerText(), /Won\s+rock\s+\+5/);
    assert.match(
      await page.locator(".standings tbody tr").last().innerText(),
      /Unclear\s+champion/,
    );
    const [cd, command] = (await page.locator("pre.command").textContent()).split("\n");
    assert.equal(fs.realpathSync(cd.replace(/^cd /, "")), fs.realpathSync(folder));
    assert.match(sandbox(folder, command.split(" ").slice(1)), /\ba\b/);

    await editor.fill(ROCK);
    await saved(page);
    await page.getByRole("button", { name: "Watch: rock" }).click();
    const seat = page.getByRole("dialog").frameLocator("iframe").locator(".seat.p1");
    assert.equal(await seat.getAttribute("data-hands"), "ppppp");
  },
);

test(
  "the editor, runs, commands and uploads read an older encoding alike, by the locale",
  ON_SERVER,
  async (t) => {
    // Both a French word and, in Shift_JIS, a Japanese one.
    const source =
      'fn play(game) { let word = "\xe9t\xe9s"; print(word); [ROCK, PAPER][word.len() / 4] }';
    const bytes = Buffer.from(source, "latin1");
    const before = process.env.LANGUAGE;
    t.after(() => (process.env.LANGUAGE = before ?? ""));
    for (const [locale, encoding] of [
      ["fr-FR", "windows-1252"],
      ["ja-JP", "shift_jis"],
    ]) {
      const text = new TextDecoder(encoding).decode(bytes);
      const word = text.split('"')[1];
      process.env.LANGUAGE = locale.replace("-", "_");
      const { page, editor, folder, file } = await studio(t, { "a.rhai": bytes }, { locale });
      await saved(page);
      assert.equal(await editor.inputValue(), text);
      await page.locator("button.go").click();
      assert.equal((await page.locator(".prints").innerText()).split("\n")[0], word);
      const played = JSON.parse(sandbox(folder, "janken a.rhai rock --rounds 1 --json".split(" ")));
      assert.equal(played.wins[0], Number(word.length === 4));
      await editor.fill(ROCK);
      await page.getByText("a.rhai.orig").waitFor();
      assert.deepEqual(fs.readFileSync(file("a.rhai.orig")), bytes);

      // An upload goes by the browser, whatever the server's locale.
      process.env.LANGUAGE = locale === "ja-JP" ? "fr_FR" : "ja_JP";
      const other = await studio(t, {}, { locale });
      const upload = { name: "b.rhai.txt", mimeType: "text/plain", buffer: bytes };
      await other.page.locator(".welcome input[type=file]").setInputFiles(upload);
      await saved(other.page);
      assert.equal(other.read("b.rhai"), text);
    }
  },
);
