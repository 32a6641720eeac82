// How the static site keeps scripts, and what it does when the browser will not.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";

import { button, go } from "./class.js";
import { anotherTab, editorOf, saved, shows, staticStudio } from "./editor.js";
import { database, hostSite, storedScripts } from "./site.js";
import { open } from "./support.js";

const ROCK = "fn play(game) { ROCK }";
const localKeys = (page) => page.evaluate(() => ({ ...localStorage }));
const setKeys = (page, keys) => page.evaluate((all) => void Object.assign(localStorage, all), keys);

/** Another project's page on the site's origin. */
async function beforeVisit(t) {
  const { link, blank } = await hostSite(t);
  return { page: await open(t, blank), link };
}

/** Starts a script from a template, changes it and tries it. */
async function work(page) {
  await page.getByRole("button", { name: /^Janken/ }).click();
  await page.locator(".editor textarea:focus").waitFor();
  await editorOf(page).fill(ROCK);
  await page.getByText("More options").click();
  await page.getByLabel("Rounds a match").fill("5");
  await button(page, "Try").click();
  await page.getByText("The check passed").waitFor();
}

test("what format 1 stored opens whole: scripts, a draft, a goal, a game and a link", async (t) => {
  const stored = JSON.parse(
    fs.readFileSync(new URL("../stored/page-format-1.json", import.meta.url)),
  );
  const { page, link } = await beforeVisit(t);
  await database(page, stored.database);
  await setKeys(page, stored.localStorage);
  await page.goto(link);
  await shows(page, "fn play(game) { SCISSORS } // 下書き");
  await saved(page);
  await page.goto(link + stored.link);
  await page.getByText("as mine_2.rhai").waitFor();
  assert.deepEqual(await storedScripts(page), {
    "mine.rhai": "fn play(game) { SCISSORS } // 下書き",
    "mine_2.rhai": "fn play(game) { SCISSORS }",
    "tools/手.rhai": "fn choose() { ROCK }",
  });
  await page.getByRole("tab", { name: "Tutorial" }).click();
  await button(page, "1 ✓").waitFor();

  // The game is against the script as it was, which threw rock.
  await go(page, "Play");
  await button(page, "Paper").click();
  await page.getByText("4 rounds, 1 tie").waitFor();
  assert.deepEqual(await page.locator(".match .corner > b").allInnerTexts(), ["3", "0"]);
});

test("the page says once that scripts may be cleared, and leaves other projects' keys alone", async (t) => {
  const { page, link } = await beforeVisit(t);
  await setKeys(page, { language: '"ja"' });
  await page.goto(link);
  const note = page.getByRole("status").filter({ hasText: "only in this browser" });
  await page.locator(".welcome").waitFor();
  assert.equal(await note.count(), 0);
  await work(page);
  await button(note, "Close").click();
  await page.goto(`${link}?language=en`);
  await shows(page, ROCK);
  await editorOf(page).fill("// again");
  await saved(page);
  assert.equal(await note.count(), 0);
  const others = Object.entries(await localKeys(page)).filter(
    ([key]) => !key.startsWith("strategy-sandbox "),
  );
  assert.deepEqual(others, [["language", '"ja"']]);
});

test("where storage is refused, the page says so and works in memory", async (t) => {
  const { page, link } = await beforeVisit(t);
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("", "SecurityError");
    };
    for (const name of ["indexedDB", "localStorage", "sessionStorage"])
      Object.defineProperty(window, name, { get });
    Object.defineProperty(navigator, "serviceWorker", { get });
  });
  await page.goto(link);
  await page.getByText("does not let the page keep scripts").waitFor();
  await work(page);
  const [archive] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download all").click(),
  ]);
  assert.ok(fs.readFileSync(await archive.path()).includes("mine.rhai"));
  await Promise.all([
    page.waitForEvent("dialog").then((it) => it.dismiss()),
    page.close({ runBeforeUnload: true }),
  ]);
});

test("when storage is full, the page says so, and saves as soon as there is room", async (t) => {
  const { page, link } = await beforeVisit(t);
  await database(page);
  const tools = await page.context().newCDPSession(page);
  const { origin } = new URL(link);
  await tools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await page.goto(link);
  await work(page);
  const warning = page.getByText("has no room");
  await warning.waitFor();
  await tools.send("Storage.overrideQuotaForOrigin", { origin });
  await warning.waitFor({ state: "detached" });
  assert.deepEqual(await storedScripts(page), { "mine.rhai": ROCK });
});

test("what a newer release has stored is left as it is, also by a tab that was open", async (t) => {
  const { page } = await staticStudio(t, { "a.rhai": "// a" });
  await shows(page, "// a");
  const newer = await database(page, { "script/a.rhai": "// newer" }, 2);
  await page.getByText("stored by a newer version").waitFor();
  await editorOf(page).fill("// edited");
  const second = await anotherTab(page);
  await setKeys(second, { "strategy-sandbox open static": '"a.rhai"' });
  const keys = await localKeys(second);
  await second.getByText("stored by a newer version").waitFor();
  await work(second);
  assert.deepEqual([await database(second, {}, 2), await localKeys(second)], [newer, keys]);
});

test("of two tabs that save a script at the same moment, one is asked which version to keep", async (t) => {
  const { page, all } = await staticStudio(t, { "a.rhai": "// a" });
  const tabs = [page, await anotherTab(page)];
  for (const tab of tabs) await shows(tab, "// a");
  for (const [index, tab] of tabs.entries()) {
    // Each save has read the script, and waits on its way to the worker.
    await tab.evaluate(() => {
      const send = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (call) {
        if (call.path !== "save" || window.release) return send.call(this, call);
        window.release = () => send.call(this, call);
      };
    });
    await editorOf(tab).fill(`// ${index}`);
    await tab.waitForFunction(() => Boolean(window.release));
  }
  await tabs[0].evaluate(() => window.release());
  await saved(tabs[0]);
  await tabs[1].evaluate(() => window.release());
  await button(tabs[1], "Keep my version").click();
  await saved(tabs[1]);
  assert.deepEqual(await all(), { "a.rhai": "// 1", "a_2.rhai": "// 0" });
});
