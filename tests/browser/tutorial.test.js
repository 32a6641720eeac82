import assert from "node:assert/strict";
import { test } from "node:test";

import { button, enrol } from "./class.js";
import { ON_SERVER, editorOf, saved, shows, studio } from "./editor.js";
import { PHONE, assertFits, open, scratch, serve } from "./support.js";

const heading = (page, name) => page.getByRole("heading", { name }).filter({ visible: true });
const stepButtons = (page) => page.locator(".steps button").allTextContents();

async function tryIt(page, answer) {
  await page.locator("button.go").click();
  await page.getByText(answer).waitFor();
}

/** Unfolds the solution, and types it into the editor. */
async function copySolution(page, label) {
  const details = page.locator("details", { has: page.getByText(label, { exact: true }) });
  await details.locator("summary").click();
  await editorOf(page).fill(await details.locator("pre").innerText());
}

test("a beginner meets two goals, and finds their own script and their progress again", async (t) => {
  const { page, editor } = await studio(t, {}, { viewport: PHONE });
  await page.getByRole("button", { name: /^Tutorial/ }).click();
  await heading(page, "Step 1: Throw a hand").waitFor();
  await tryIt(page, "Against rock, your wins minus losses are 0.0.");
  await page.getByText("Not yet").waitFor();
  const watch = await button(page, "Watch: sequential").boundingBox();
  assert.ok(watch.x + watch.width < PHONE.width, "the next step needs this button");
  const start = await editor.inputValue();
  const mine = start.replace("ROCK", "PAPER");
  await editor.fill(mine);
  await tryIt(page, "Goal met!");

  await button(page, "Next: Choose with if").click();
  await heading(page, "Step 2: Choose with if").waitFor();
  await copySolution(page, "Solution");
  await tryIt(page, "Next: Think one step ahead");

  await page.reload();
  await button(page, "Read the step").click();
  assert.deepEqual(await stepButtons(page), ["1 ✓", "2 ✓", "3", "4", "5", "6"]);
  await button(page, "1 ✓").click();
  await button(page, "Edit this step’s script").click();
  await shows(page, mine);

  await button(page, "Start over").click();
  await shows(page, start);
  await button(page, "Undo").click();
  await shows(page, mine);
});

test("on a phone in Japanese, a guesser's step is judged and no page is cut off", async (t) => {
  const { page, editor } = await studio(t, { "a.rhai": "" }, { viewport: PHONE, locale: "ja" });
  await page.getByRole("tab", { name: "入門" }).click();
  const choose = (name) => page.getByRole("combobox", { name: "ページ" }).selectOption(name);
  for (const [name, title] of [
    ["rhai", "Rhai 早わかり"],
    ["scripts", "スクリプトの書き方"],
    ["hit-and-blow", "判定を生かす"],
  ]) {
    await choose(name);
    await heading(page, title).waitFor();
    await assertFits(page);
    const cutOff = await page
      .locator(".tools, .tools *")
      .evaluateAll((all) => all.filter((it) => it.clientWidth && it.scrollWidth > it.clientWidth));
    assert.equal(cutOff.length, 0, name);
  }
  await button(page, "このステップのスクリプトを開く").click();
  await page.locator("textarea:focus").waitFor();
  assert.match(await editor.inputValue(), /^\/\/ 当てずっぽう/);
  await copySolution(page, "解答例");
  await tryIt(page, "目標達成！");
  await assertFits(page);
});

test(
  "a step keeps its rules in a class, and signing out forgets the progress",
  ON_SERVER,
  async (t) => {
    const { link } = await serve(t, scratch(t), ["--class", "class"]);
    const teacher = await open(t, link);
    await teacher.getByLabel("Scoring").selectOption("glico");
    await button(teacher, "Save").click();
    await teacher.getByRole("link", { name: /^Next/ }).waitFor();
    const { slips } = await enrol(t, link, ["Ann"]);
    const page = await open(t, slips[0].link);
    await page.getByRole("button", { name: /^Tutorial/ }).click();
    await copySolution(page, "Solution");
    await tryIt(page, "Against rock, your wins minus losses are 300.0.");

    await button(page, "New").click();
    await button(page, "Create").click();
    await button(page, "Run").waitFor();
    assert.equal(await page.getByRole("combobox", { name: "Scoring" }).inputValue(), "glico");
    await saved(page);
    await page.getByRole("tab", { name: "Tutorial" }).click();
    assert.equal((await stepButtons(page))[0], "1 ✓");

    await button(page, "Sign out").click();
    await page.getByLabel("Your code").waitFor();
    await page.goto(slips[0].link);
    await page.getByRole("tab", { name: "Tutorial" }).click();
    assert.equal((await stepButtons(page))[0], "1");
  },
);
