import assert from "node:assert/strict";
import { test } from "node:test";

import { button, enrol } from "./class.js";
import { ON_SERVER, anotherTab, fileMenu, saved, selectorOf, studio } from "./editor.js";
import { PHONE, assertFits, open, scratch, serve } from "./support.js";

const promptOf = (page) => page.locator(".repl-prompt textarea");
const scriptOf = (page) => page.locator(".desk textarea");
const values = (page) => page.locator("[role=log] .value").allTextContents();

async function openRepl(page) {
  await saved(page);
  await page.getByRole("tab", { name: "REPL" }).click();
}

/** The text of the answer, once the entry that `act` starts has one. */
async function answerTo(page, act) {
  const answers = page.locator(".repl-answer");
  const count = await answers.count();
  await act();
  return answers.nth(count).innerText();
}

async function enter(page, code) {
  await promptOf(page).fill(code);
  return answerTo(page, () => promptOf(page).press("Enter"));
}

test("the REPL takes lines, an IME and earlier entries, and completes names", async (t) => {
  const { page } = await studio(t, { "a.rhai": "const BIAS = 2;\nfn play(game) { PAPER }\n" });
  await openRepl(page);
  assert.equal(await answerTo(page, () => button(page, "this.play(game)").click()), "1");
  await promptOf(page).focus();
  // Typed ahead of the answers. `co` begins other names, which Enter must not take.
  await page.keyboard.type("fn twice(x) {\nprint(`<b>${x}</b>`);\nBIAS * x\n}\nlet co = 4;\n");
  await page.keyboard.type("twice(co) + co\n");
  await page.locator("[role=log] .value").nth(1).waitFor();
  assert.deepEqual(await values(page), ["1", "12"]);
  assert.equal(await page.locator("[role=log] .printed").innerText(), "<b>4</b>");

  await page.keyboard.type("twi");
  await page.keyboard.press("Tab");
  assert.equal(await promptOf(page).inputValue(), "twice");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("ArrowUp");
  assert.equal(await promptOf(page).inputValue(), "let co = 4;");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowDown");
  assert.equal(await promptOf(page).inputValue(), "twice");

  await promptOf(page).fill('"');
  const ime = await page.context().newCDPSession(page);
  await ime.send("Input.imeSetComposition", { text: "ぐー", selectionStart: 2, selectionEnd: 2 });
  const key = { type: "rawKeyDown", key: "Enter", windowsVirtualKeyCode: 229 };
  await ime.send("Input.dispatchKeyEvent", key);
  await ime.send("Input.insertText", { text: "グー" });
  await page.keyboard.type('"');
  assert.equal(await answerTo(page, () => page.keyboard.press("Control+Enter")), '"グー"');
  assert.equal(await enter(page, "game.their_last"), "()");
  assert.match(await enter(page, "help counter"), /^counter\(hand\)/);
  await page.keyboard.press("Tab");
  assert.equal(await page.locator(":focus").innerText(), "Run");
});

test("a stopped entry changes nothing, and Clear forgets the variables", ON_SERVER, async (t) => {
  const { page } = await studio(t, { "a.rhai": "" }, {}, ["--fuel", "1000000000000"]);
  await openRepl(page);
  await enter(page, "let x = 1;");
  await promptOf(page).focus();
  await page.keyboard.type("x = 2; loop {}\nx = 3;\n");
  await button(page, "Stop").click();
  await page.locator(".repl-answer").nth(2).getByText("Stopped.").waitFor();
  assert.equal(await enter(page, "x"), "1");
  await button(page, "Clear").click();
  assert.match(await enter(page, "x"), /variable/);
});

test("a failed move opens in the REPL, and is played again after an edit", async (t) => {
  const script = "fn play(game) {\n    this.last = game.round;\n    [ROCK, PAPER][game.round]\n}\n";
  const { page } = await studio(t, { "a.rhai": script }, { viewport: PHONE, locale: "ja" });
  await saved(page);
  await button(page, "試す").click();
  await button(page, "この場面を REPL で調べる").click();
  assert.equal(await answerTo(page, () => button(page, "this").click()), "#{last: 2}");
  const again = () => answerTo(page, () => button(page, "this.play(game)").click());
  assert.match(await again(), /a\.rhai/);
  await scriptOf(page).fill(script.replace("[ROCK, PAPER]", "[ROCK, PAPER, SCISSORS]"));
  assert.match(await again(), /^スクリプトが変更された.*\s+2$/);
  await assertFits(page);

  await page.reload();
  await openRepl(page);
  assert.equal(await enter(page, "game.round"), "2");
  await button(page, "新しいゲームに切り替える").click();
  assert.equal(await enter(page, "game.round"), "0");
});

test("a transcript belongs to its script and its tab, and outlasts a reload", async (t) => {
  const { page } = await studio(t, { "a.rhai": "", "b.rhai": "fn guess(game) { game.codes[0] }" });
  await openRepl(page);
  const drawn = await enter(page, "let x = random_float(); x");
  assert.match(drawn, /^0\.\d+$/);
  const tab = await anotherTab(page);
  await openRepl(tab);
  assert.equal(await enter(tab, "let x = 5; x"), "5");
  await tab.close();

  await selectorOf(page).selectOption("b.rhai");
  await button(page, "this.guess(game)").waitFor();
  assert.deepEqual(await values(page), []);
  assert.equal(await enter(page, "this.guess(game)"), "0123");
  await selectorOf(page).selectOption("a.rhai");
  await page.getByText(drawn).waitFor();
  const dialog = await fileMenu(page, "Rename");
  await dialog.getByLabel("Name").fill("c");
  await page.keyboard.press("Enter");
  await dialog.waitFor({ state: "hidden" });
  await page.reload();
  await openRepl(page);
  assert.deepEqual(await values(page), [drawn]);
  assert.equal(await enter(page, "x"), drawn);
});

test("a student needs no script for the REPL, and signing out forgets it", ON_SERVER, async (t) => {
  const server = await serve(t, scratch(t), ["--class", "class"]);
  const { slips } = await enrol(t, server.link, ["Aoi"]);
  const page = await open(t, slips[0].link);
  await page.getByRole("tab", { name: "REPL" }).click();
  assert.equal(await enter(page, "6 * 7"), "42");
  const stored = () => page.evaluate(() => JSON.stringify([sessionStorage, localStorage]));
  assert.match(await stored(), /6 \* 7/);
  await button(page, "Sign out").click();
  await page.waitForURL(({ pathname }) => pathname === "/");
  assert.doesNotMatch(await stored(), /6 \* 7/);
});
