import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { PHONE, assertFits, open, scratch, serve } from "./support.js";

const ROCK = "fn play(game) { ROCK }\n";

async function studio(t, files, options) {
  const folder = scratch(t, files);
  const server = await serve(t, folder);
  const page = await open(t, server.link, options);
  const file = (name) => path.join(folder, name);
  const read = (name) => fs.readFileSync(file(name), "utf8");
  return { page, server, folder, file, read, editor: page.locator(".editor textarea") };
}

const saved = (page) => page.locator("[data-state=saved]").waitFor();
const shows = (page, text) =>
  page.waitForFunction((it) => document.querySelector(".editor textarea")?.value === it, text);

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
  assert.match(read("mine.rhai"), /fn play\(game\)/);

  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  assert.equal(await page.locator(":focus").innerText(), "Try");
  await page.keyboard.press("ArrowLeft");
  await page.getByRole("heading", { name: "Tutorial" }).waitFor();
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
  assert.equal(read("a.rhai"), `${script} // 作戦`);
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

test("no edit is lost to a reload, to a change on disk or to a restart", async (t) => {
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
  await tournament.getByRole("button", { name: "Start" }).click();
  await tournament.getByRole("cell", { name: "markov" }).waitFor();
  await assertFits(page);
  await tournament.getByLabel("Games or matches").fill("1000000");
  await tournament.getByRole("button", { name: "Start" }).click();
  await tournament.locator("progress[value]").waitFor();
  await tournament.getByRole("button", { name: "Stop" }).click();
  await tournament.getByText("Stopped.").waitFor();
});
