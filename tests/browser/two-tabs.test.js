// Two tabs are used at random over a bad connection. SEEDS=1,2,3 tries other sequences.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { anotherTab, draftCount, editorOf, fileMenu, selectorOf, studio } from "./editor.js";
import { FATES, disturb, seeded } from "./network.js";

const STEPS = 60;
/** A script keeps its first letter through renames and copies, so that tells whose text is whose. */
const FAMILIES = ["a", "b", "c", "d"];

const marksIn = (text) => text.match(/<\w+>/g) ?? [];
const namesIn = (page) =>
  selectorOf(page)
    .locator("option")
    .evaluateAll((options) => options.map(({ value }) => value));

/** A click that waits for nothing, since the button may go at any moment. */
const pressIfThere = (page, name) =>
  page.getByRole("button", { name }).evaluateAll((buttons) => buttons[0]?.click());

const wait = (page) => page.clock.fastForward(2100).then(() => sleep(100));

/** What a person does. Each records what must be kept, and what they threw away themselves. */
function actions(random, typed, discarded) {
  let count = 0;
  const confirm = async (page, dialog, name) => {
    await dialog.getByRole("button", { name }).click();
    await sleep(random.pick([0, 400]));
    await page.keyboard.press("Escape");
  };
  const hasScript = (page) => editorOf(page).evaluate((input) => !input.readOnly);
  return {
    async type(page) {
      const mark = `<t${++count}>`;
      // Mostly, a person waits until a script has opened.
      const patience = random.pick([0, 20, 20, 20]);
      for (let look = 0; look < patience && !(await hasScript(page)); look += 1) await wait(page);
      await editorOf(page).evaluate((input) => {
        input.focus();
        input.setSelectionRange(input.value.length, input.value.length);
        const note = () => (window.typedInto = document.querySelector(".toolbar select").value);
        window.typedInto = null;
        input.addEventListener("input", note, { once: true });
      });
      await page.keyboard.insertText(` ${mark}`);
      const name = await page.evaluate(() => window.typedInto);
      if (name !== null) typed.set(mark, name[0]);
    },
    async undo(page) {
      const [before, after] = await editorOf(page).evaluate((input) => {
        const shown = input.value;
        document.querySelector("[aria-label=Undo]").click();
        return [shown, input.value];
      });
      for (const mark of marksIn(before)) if (!after.includes(mark)) discarded.add(mark);
    },
    switch: (page) =>
      page.locator(".toolbar select").evaluate((select, share) => {
        if (select.length === 0) return;
        select.selectedIndex = Math.floor(share * select.length);
        select.dispatchEvent(new Event("change"));
      }, random()),
    async rename(page) {
      if (!(await hasScript(page))) return;
      const input = (await fileMenu(page, "Rename")).getByLabel("Name");
      if ((await input.count()) === 0) return;
      await input.fill(`${(await input.inputValue())[0]}${random.pick([1, 2, 3])}`);
      await confirm(page, page.getByRole("dialog"), "Rename");
    },
    async delete(page) {
      if (!(await hasScript(page)) || (await namesIn(page)).length <= 3) return;
      const seen = await editorOf(page).evaluate((input) => {
        [...document.querySelectorAll(".menu button")].at(-1).click();
        return input.value;
      });
      if ((await page.getByRole("dialog").count()) === 0) return;
      for (const mark of marksIn(seen)) discarded.add(mark);
      await confirm(page, page.getByRole("dialog"), "Delete");
    },
    async reload(page) {
      await page.reload();
      await page.locator(".work").waitFor();
    },
    resolve: (page) => pressIfThere(page, random.pick([/Keep my|Save it/, /Take the|^Close/])),
    wait,
  };
}

/** Takes whatever the tab offers back, until nothing is left in the browser. */
async function acceptOffers(page) {
  await page.reload();
  await page.locator(".editor[aria-busy=false]").waitFor();
  for (let round = 0; (await draftCount(page)) > 0; round += 1) {
    assert.ok(round < 200, "a draft is neither saved nor offered back");
    const stuck = selectorOf(page).locator("option", { hasText: "Not saved" });
    const [name] = await stuck.evaluateAll((options) => options.map(({ value }) => value));
    if (name) await selectorOf(page).selectOption(name);
    await pressIfThere(page, /Keep my|Save it/);
    await sleep(200);
  }
}

for (const seed of (process.env.SEEDS ?? "1,2").split(",").map(Number)) {
  test(`no text is lost or reaches another script, with seed ${seed}`, async (t) => {
    const files = FAMILIES.map((family) => [`${family}.rhai`, `// <${family}>`]);
    const { page, all } = await studio(t, Object.fromEntries(files));
    await page.clock.install();
    const tabs = [page, await anotherTab(page)];
    const [random, luck] = [seeded(seed), seeded(seed + 1000)];
    const fates = [...Object.keys(FATES), ...Array(8).fill("answered")];
    let isBad = true;
    const choose = (route) => (isBad && route !== "session" ? luck.pick(fates) : "answered");
    for (const tab of tabs) await tab.locator(".editor[aria-busy=false]").waitFor();
    const settle = await Promise.all(tabs.map((tab) => disturb(tab, choose)));

    const typed = new Map(FAMILIES.map((family) => [`<${family}>`, family]));
    const discarded = new Set();
    const act = actions(random, typed, discarded);
    const names = [...Object.keys(act), ...Array(7).fill("type"), "resolve", "wait"];
    for (let step = 0; step < STEPS; step += 1) await act[random.pick(names)](random.pick(tabs));

    isBad = false;
    await Promise.all(settle.map((done) => done()));
    await tabs[1].close();
    await acceptOffers(page);
    const kept = new Set();
    for (const [name, text] of Object.entries(await all())) {
      for (const mark of marksIn(text)) {
        assert.equal(typed.get(mark), name[0], `${name} has ${mark}`);
        kept.add(mark);
      }
    }
    const wanted = [...typed.keys()].filter((mark) => !discarded.has(mark));
    assert.deepEqual(
      wanted.filter((mark) => !kept.has(mark)),
      [],
    );
    t.diagnostic(`${wanted.length} texts kept, in ${Object.keys(await all()).length} files`);
    assert.ok(typed.size >= 15, "too little was typed to prove anything");
  });
}
