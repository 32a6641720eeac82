import assert from "node:assert/strict";
import { test } from "node:test";

import {
  ON_SERVER,
  anotherTab,
  callModule,
  draftCount,
  editorOf,
  fileMenu,
  saved,
  selectorOf,
  shows,
  studio,
} from "./editor.js";
import { disturb, hold } from "./network.js";

const FILES = { "a.rhai": "// a", "b.rhai": "// b" };
const click = (scope, name) => scope.getByRole("button", { name, exact: true }).click();
const listed = (page) => selectorOf(page).locator("option").allInnerTexts();

async function opened(t) {
  const found = await studio(t, FILES);
  await shows(found.page, "// a");
  return found;
}

test(
  "a tab keeps its side of a conflict through a reload, and after it is closed",
  ON_SERVER,
  async (t) => {
    const { page, editor, all } = await opened(t);
    const second = await anotherTab(page);
    await shows(second, "// a");
    const release = await hold(second, "save");
    await editorOf(second).fill("// second");
    await editor.fill("// first");
    await saved(page);
    release();
    await second.getByText("changed elsewhere").waitFor();
    await page.waitForResponse("**/api/script?*");
    await second.reload();
    await shows(second, "// second");
    await second.close();

    const third = await anotherTab(page);
    await click(third, "Take the other version");
    await shows(third, "// first");
    assert.deepEqual(all(), { ...FILES, "a.rhai": "// first", "a_2.rhai": "// second" });
    assert.equal(await draftCount(third), 0);
  },
);

test("edits to a script that was deleted elsewhere go only when the person confirms it", async (t) => {
  const { page, editor, remove, all } = await opened(t);
  await remove("a.rhai");
  await page.getByRole("button", { name: "Close" }).waitFor();
  await editor.fill("// still wanted");
  assert.equal(await page.getByRole("button", { name: "Close" }).count(), 0);
  await click(page, "Discard my edits");
  await click(page, "Cancel");
  await selectorOf(page).selectOption("b.rhai");
  await shows(page, "// b");
  assert.deepEqual(await listed(page), ["b.rhai", "a.rhai (Not saved)"]);
  await page.reload();
  await click(page, "Save it again");
  await saved(page);
  assert.deepEqual(await all(), { ...FILES, "a.rhai": "// still wanted" });
});

test("each script has its own undo history", async (t) => {
  const { page, editor, all } = await opened(t);
  await editor.press("Control+a");
  await editor.press("Delete");
  await selectorOf(page).selectOption("b.rhai");
  await shows(page, "// b");
  await selectorOf(page).press("Control+z");
  await editor.press("Control+z");
  await click(page, "Undo");
  assert.equal(await editor.inputValue(), "// b");

  await editor.press("End");
  await page.keyboard.insertText(" and");
  await editor.press("Enter");
  await selectorOf(page).selectOption("a.rhai");
  await shows(page, "");
  await editor.press("Control+z");
  assert.equal(await editor.inputValue(), "// a");
  await selectorOf(page).selectOption("b.rhai");
  for (const [key, text] of [
    ["Control+z", "// b and"],
    ["Control+z", "// b"],
    ["Control+y", "// b and"],
  ]) {
    await editor.press(key);
    assert.equal(await editor.inputValue(), text);
  }
  await callModule(page, "write/scripts", "saveEverything");
  assert.deepEqual(await all(), { "a.rhai": "// a", "b.rhai": "// b and" });
});

test("the selector always names the script that takes the typing", ON_SERVER, async (t) => {
  const { page, editor, all } = await opened(t);
  await disturb(page, (route) => (route === "script" ? "failed" : "answered"));
  const release = await hold(page, "script");
  await selectorOf(page).selectOption("b.rhai");
  assert.equal(await editor.isEditable(), false);
  await editor.press("Enter");
  release();
  await page.locator(".toast").waitFor();
  assert.equal(await selectorOf(page).inputValue(), "a.rhai");
  assert.equal(await editor.inputValue(), "// a");
  await editor.fill("// for a");
  await saved(page);
  assert.deepEqual(all(), { ...FILES, "a.rhai": "// for a" });
});

test("a renamed or deleted script does not come back with a late answer", ON_SERVER, async (t) => {
  const { page, all } = await opened(t);
  const releaseList = await hold(page, "scripts", { afterServer: true });
  await selectorOf(page).focus();
  await releaseList.arrived;
  await disturb(page, (route) => (route === "scripts" ? new Promise(() => {}) : "delayed"));
  const dialog = await fileMenu(page, "Rename");
  await dialog.getByLabel("Name").fill("c");
  await page.waitForRequest("**/api/script?*");
  await click(dialog, "Rename");
  await dialog.waitFor({ state: "detached" });
  releaseList();
  await page.waitForResponse("**/api/script?name=c.rhai");
  assert.deepEqual(await listed(page), ["b.rhai", "c.rhai"]);

  await page.unroute("**/api/**");
  await disturb(page, () => "delayed");
  await fileMenu(page, "Delete");
  await page.waitForRequest("**/api/script?*");
  await click(dialog, "Delete");
  await shows(page, "// b");
  await page.reload();
  await shows(page, "// b");
  assert.deepEqual([await listed(page), all()], [["b.rhai"], { "b.rhai": "// b" }]);
});

test(
  "a save that hangs or loses its answer is repeated, and is no conflict",
  ON_SERVER,
  async (t) => {
    const { page, editor, all } = await opened(t);
    await page.clock.install();
    let fate = "hung";
    await disturb(page, (route) => (route === "save" ? fate : "answered"));
    await editor.fill("// 1");
    await page.getByText("does not answer").waitFor();
    fate = "answerLost";
    await page.getByText("cannot be reached").waitFor();
    await editor.fill("// 2");
    fate = "answered";
    await saved(page);
    assert.deepEqual(all(), { ...FILES, "a.rhai": "// 2" });
  },
);

test("a draft that version 0.1 left in the browser is saved", ON_SERVER, async (t) => {
  const { page, all } = await opened(t);
  await page.evaluate(async () => {
    const { get, session } = await import("/studio/assets/common/server.js");
    const { version } = await get("script", { name: "b.rhai" });
    const edits = { "b.rhai": { text: "// earlier", version } };
    localStorage.setItem(`edits ${session.workspace}`, JSON.stringify(edits));
  });
  await page.reload();
  await shows(page, "// earlier");
  await saved(page);
  assert.deepEqual(all(), { ...FILES, "b.rhai": "// earlier" });
});

test(
  "unsaved work is known to other tabs, and nothing is stored once all is forgotten",
  ON_SERVER,
  async (t) => {
    const { page, editor } = await opened(t);
    const second = await anotherTab(page);
    await shows(second, "// a");
    assert.equal(await callModule(second, "write/scripts", "hasUnsavedWork"), false);
    await disturb(page, (route) => (route === "save" ? "failed" : "answered"));
    await editor.fill("// private");
    await assert.rejects(callModule(page, "write/scripts", "saveEverything"), /cannot be reached/);
    assert.equal(await callModule(second, "write/scripts", "hasUnsavedWork"), true);
    await second.close();

    await page.evaluate(() => localStorage.setItem("language", '"en"'));
    await callModule(page, "common/storage", "forgetEverything");
    await editor.fill("// more");
    const keys = () => [...Object.keys(localStorage), ...Object.keys(sessionStorage)];
    assert.deepEqual(await page.evaluate(keys), ["language"]);
  },
);
