import assert from "node:assert/strict";
import { test } from "node:test";

import { studio, whileBusy } from "./editor.js";
import { PHONE, assertFits } from "./support.js";

const TOUCH = { viewport: PHONE, hasTouch: true, isMobile: true };
/** It holds 123, or with colours blue, red, green and yellow. */
const KNOWN =
  'fn secret(game) { if game.length == 3 { "123" } else { "1234" } }\nfn guess(game) { game.candidates[0] }';

async function table(t, mode, options) {
  const { page } = await studio(t, { "known.rhai": KNOWN }, { view: `#play/${mode}`, ...options });
  await settled(page);
  return page;
}

const settled = (page) => page.locator(".board[aria-busy=false]:visible").waitFor();
const button = (scope, name) => scope.getByRole("button", { name, exact: true });

async function newGame(page, choices) {
  for (const [name, value] of Object.entries(choices))
    await page.getByRole("combobox", { name }).selectOption(value);
  const start = page.getByRole("button", { name: /New game|新しいゲーム/ });
  await whileBusy(page.locator(".board:visible"), () => start.click());
}

async function tap(page, scope, ...names) {
  for (const name of names) await button(scope, name).tap();
  await settled(page);
}

test("janken takes keys as fast as they come, outlasts a reload and ends in a review", async (t) => {
  const page = await table(t, "janken");
  await newGame(page, { Opponent: "std/rock" });
  await page.keyboard.type("ppppgcPppp");
  await page.getByText("10 rounds, 1 tie").waitFor();
  await page.reload();
  await button(page, "Paper").click();
  await page.getByText("11 rounds, 1 tie").waitFor();
  assert.deepEqual(await page.locator(".match .corner > b").allInnerTexts(), ["9", "1"]);
  await button(page, "Finish and review").click();
  await page.frameLocator("iframe").getByText("rock").filter({ visible: true }).first().waitFor();
});

test("a secret in colours is guessed by touch and by key", async (t) => {
  const page = await table(t, "defence", { ...TOUCH, locale: "ja" });
  await newGame(page, { 対戦相手: "known.rhai", ルール: "clubhouse" });
  await tap(page, page, "青", "緑", "桃", "白", "予想する");
  assert.match(await page.locator(".turn").innerText(), /1H 1B/);
  await tap(page, page, "ヒント");
  await assertFits(page);
  await page.locator(".board").focus();
  await page.keyboard.type("brgy\n");
  await page.getByText("2手で正解！").waitFor();
});

test("twelve colours are told from the letters that they stand for", async (t) => {
  const page = await table(t, "defence", TOUCH);
  await page.getByText("More options").filter({ visible: true }).click();
  await page.getByRole("textbox", { name: "Digits in use" }).fill("0-B");
  await page.getByRole("textbox", { name: "Colours" }).fill("BRGYPWOKVNCE");
  await page.getByRole("checkbox", { name: "Free guesses" }).check();
  await newGame(page, { Opponent: "known.rhai" });
  await tap(page, page, "red", "red", "grey", "cyan", "Guess");
  await page.locator(".turn").getByRole("img", { name: "red red grey cyan" }).waitFor();
  assert.match(await page.locator(".turn").innerText(), /1H 0B/);
  await assertFits(page);
  await page.locator(".board").focus();
  await page.keyboard.type("bbbb\n");
  await page.locator(".turn").getByRole("img", { name: "blue blue blue blue" }).waitFor();
});

test("a duel's items are chosen one by one, and letters need no halves", async (t) => {
  const page = await table(t, "duel");
  await page.getByLabel("With items").check();
  await page.getByText("More options").filter({ visible: true }).click();
  await page.getByRole("textbox", { name: "Digits in use" }).fill("0-F");
  await newGame(page, { Opponent: "known.rhai" });
  await page.getByText("High & Low needs the halves").waitFor();
  for (const name of ["High & Low", "Double", "Shuffle", "Change"])
    await page.getByRole("checkbox", { name }).uncheck();
  await newGame(page, {});
  await page.keyboard.type("fe0\n");
  await page.getByRole("img", { name: "F E 0" }).waitFor();
  await settled(page);
  assert.deepEqual(await page.locator(".item-button:visible").allInnerTexts(), ["Target", "Slash"]);
  await page.reload();
  await settled(page);
  assert.equal(await page.getByRole("checkbox", { name: "Double" }).isChecked(), false);
  await page.locator(".board:visible").focus();
  await page.keyboard.type("123\n");
  await page.getByText("You win!").waitFor();
});

test("a duel with items is played to its end", async (t) => {
  const page = await table(t, "duel");
  await page.getByLabel("With items").check();
  await newGame(page, { Opponent: "known.rhai" });
  await page.keyboard.type("987\n");
  await settled(page);
  await button(page, "High & Low").click();
  await page.getByText("LLL").waitFor();
  await page.keyboard.type("124\n");
  await button(page, "Shuffle").click();
  await page.keyboard.type("123\n");
  await page.getByText("keeps the digits of the secret").waitFor();
  await button(page, "Shuffle").click();
  await page.keyboard.type("789\n");
  await page.getByRole("img", { name: "7 8 9" }).waitFor();
  await page.keyboard.type("123\n");
  await page.getByText("You win!").waitFor();
});

test("on a phone the adviser takes answers, items and the rival's guess, and finds a slip", async (t) => {
  const page = await table(t, "adviser", TOUCH);
  const dialog = page.getByRole("dialog");
  await tap(page, page, "I played another");
  await tap(page, dialog, "0", "1", "2", "Next", "Hits 0", "Blows 1");
  await tap(page, page, "High & Low");
  for (const [place, half] of ["High", "Low", "High"].entries()) {
    await dialog
      .getByRole("group", { name: `Place ${place + 1}` })
      .getByLabel(half)
      .tap();
  }
  await tap(page, dialog, "Enter");
  await page.getByText("40 left").waitFor();
  await tap(page, page, "Rival’s guess");
  await tap(page, dialog, "4", "5", "6", "Next", "Blows 0", "Hits 0");
  await page.getByText("210 left").waitFor();
  await assertFits(page);

  await page.getByLabel("Or type it").fill("０１３　２，０");
  await page.keyboard.press("Enter");
  await page.getByText("No secret fits all of this").waitFor();
  await page.locator(".suspects li").last().getByRole("button").first().tap();
  await page.getByText("optimal advises").waitFor();
  await tap(page, page, "Undo");
  await page.getByText("No secret fits all of this").waitFor();
  assert.match(await page.locator(".turn.counted").nth(1).innerText(), /2H 0B/);
  await page.locator(".suspects li").last().getByRole("button").first().tap();
  await page.getByText("optimal advises").waitFor();
  await tap(page, page, "I played another");
  await tap(page, dialog, "5", "2", "6", "Next", "Hits 3");
  await page.getByText("Found in 3 guesses!").waitFor();
});

test("on a small phone new advice and hints come into view", async (t) => {
  const page = await table(t, "adviser", { ...TOUCH, viewport: { width: 375, height: 667 } });
  const assertInView = async (selector) => {
    const { y, height } = await page.locator(selector).boundingBox();
    assert.ok(Math.round(y) >= 0 && y + height <= 667, `${selector}: ${y}, ${height}`);
  };
  await tap(page, page, "Hits 1", "Blows 0");
  await tap(page, page, "Hint");
  await assertInView(".advice table");
  await tap(page, page, "Hits 0", "Blows 1");
  await assertInView(".advised");
  await newGame(page, { Rules: "clubhouse" });
  await assertInView(".advised");
});

test("Enter plays the typed guess after a click on Undo, and giving up asks first", async (t) => {
  const page = await table(t, "defence");
  await newGame(page, { Opponent: "known.rhai" });
  const guess = async (keys) => {
    await page.keyboard.type(keys);
    await settled(page);
  };
  await guess("5678\n");
  await guess("9012\n");
  await button(page, "Undo").click();
  await settled(page);
  await guess("\n");
  await guess("3456\n");
  assert.deepEqual(await page.locator(".turn .code").allTextContents(), ["5678", "3456"]);

  await button(page, "Give up").click();
  await button(page, "Cancel").click();
  await page.getByText("Guess 3").waitFor();
  await button(page, "Give up").click();
  await button(page.getByRole("dialog"), "Give up").click();
  await page.getByRole("img", { name: "1 2 3 4" }).first().waitFor();
});

test("the adviser gives the measure by which a guess that cannot win is the better one", async (t) => {
  const page = await table(t, "adviser");
  await page.getByLabel("Or type it").fill("012=1,0");
  await page.keyboard.press("Enter");
  const reason = await page.getByText("pays off later").innerText();
  const [offered, candidate] = reason.match(/\d\.\d+/g).map(Number);
  assert.ok(offered < candidate, reason);
});
