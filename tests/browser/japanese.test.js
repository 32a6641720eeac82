import assert from "node:assert/strict";
import { test } from "node:test";

import { button, call, confirm, go, submit } from "./class.js";
import { ON_SERVER, shows, studio, whileBusy } from "./editor.js";
import { open, scratch, serve } from "./support.js";

const JAPANESE = { locale: "ja" };
const PLAYER = "const BIAS = 1;\nfn play(game) { weighted([1, BIAS, 1]) }";
const GUESSER = "fn guess(game) { game.candidates[0] }";

/** Three words in a row, or two that start a sentence. Names of scripts stand alone. */
const ENGLISH = /\b[A-Za-z]+ [a-z]{2,} [a-z]+\b|\b[A-Z][a-z]+ [a-z]{2,}\b/;

/** Runs in a frame. Hidden text counts too, and of code its comments. */
function allText() {
  const texts = [document.title];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const skipped = "script, style, noscript, textarea, code, .source, .editor";
  while (walker.nextNode()) {
    const { parentElement: parent, data } = walker.currentNode;
    if (!parent.closest(skipped) || parent.closest(".token-comment")) texts.push(data);
  }
  for (const name of ["title", "aria-label", "placeholder", "label", "alt"])
    for (const element of document.querySelectorAll(`[${name}]`))
      texts.push(element.getAttribute(name));
  return texts.flatMap((text) => text.split("\n"));
}

/** Returns a function that reads a page and its frames. The test fails at its end. */
function proofreader(t) {
  const found = new Set();
  t.after(() => assert.equal([...found].join("\n"), ""));
  return async (page) => {
    for (const frame of await page.locator("iframe:visible").all())
      await frame.contentFrame().locator("h1, h2").first().waitFor({ state: "attached" });
    for (const frame of page.frames()) {
      for (const line of await frame.evaluate(allText)) {
        // Quoted code, a command, and a line of source in an error.
        const prose = line.replace(/`[^`]*`|\bsandbox [a-z]+ .*|^ *\d+ \|.*/g, "");
        if (ENGLISH.test(prose)) found.add(line);
      }
    }
  };
}

/** Opens a tool, fills in its fields and presses its button. */
async function runTool(page, name, fields = {}) {
  await page.getByRole("tab", { name }).click();
  const panel = page.getByRole("tabpanel", { name });
  await panel.locator("form details").evaluate((more) => (more.open = true));
  for (const [label, value] of Object.entries(fields))
    await panel.getByLabel(label, { exact: true }).fill(value);
  const start = () => panel.locator("form").evaluate((form) => form.requestSubmit());
  await whileBusy(panel.locator(".output"), start);
}

test("the pattern finds English, and passes Japanese with names in it", () => {
  for (const line of ["Games won", "type of the integer 5 ですが"]) assert.match(line, ENGLISH);
  assert.doesNotMatch("mine は markov より優れています。Ctrl+Enter: 試す", ENGLISH);
});

test("in Japanese, the studio's tools and their reports have no English", async (t) => {
  const { page, editor } = await studio(t, { "mine.rhai": PLAYER }, JAPANESE);
  const read = proofreader(t);
  await shows(page, PLAYER);
  const short = { "1試合の回数": "20", 対戦数: "2" };
  for (const name of ["試す", "比べる", "総当たり"]) await runTool(page, name, short);
  await runTool(page, "調整", { ...short, 試行回数: "3" });
  await read(page);
  await runTool(page, "調整", { BIAS: "9..x" });
  await runTool(page, "比べる", { シード: "4294967296" });
  await page.getByText("シードは 0 から 4294967295 までの整数").waitFor();
  await read(page);

  await editor.fill(GUESSER);
  await page.getByLabel("桁数").filter({ visible: true }).waitFor();
  for (const name of ["試す", "比べる", "総当たり"])
    await runTool(page, name, { 桁数: "2", シード: "1" });
  await read(page);
  await runTool(page, "試す", { 桁数: "11" });
  await read(page);
  await editor.fill("fn guess(game) { game.candidates[0] + 5 }");
  await runTool(page, "試す", { 桁数: "2" });

  await page.getByRole("tab", { name: "API" }).click();
  await page.locator(".prose article").first().waitFor();
  await page.getByRole("tab", { name: "入門" }).click();
  await page.locator(".goal:visible").waitFor();
  for (const name of ["Rhai 早わかり", "スクリプトの書き方"]) {
    await read(page);
    await page.getByLabel("ページ", { exact: true }).selectOption({ label: name });
    await page.getByRole("heading", { name }).waitFor();
  }
  await button(page, "新規").click();
  for (const game of ["hit-and-blow", "duel", "janken"]) {
    const before = await page.locator(".preview .source").elementHandle();
    await page.getByLabel("もとにするもの").selectOption(`template/${game}`);
    await before.waitForElementState("hidden");
    await read(page);
  }
});

test("in Japanese, the games have no English", async (t) => {
  const { page } = await studio(t, {}, JAPANESE);
  const read = proofreader(t);
  const enter = async (mode, ...inputs) => {
    await page.evaluate((hash) => (location.hash = hash), `play/${mode}`);
    await page.reload();
    const board = page.locator(".board[aria-busy=false]:visible");
    for (const keys of inputs) {
      await board.focus();
      await page.keyboard.type(keys);
      await board.waitFor();
      await read(page);
    }
  };
  await enter("janken", "gcpggcpgggcp");
  await button(page, "終了して振り返る").click();
  await page.locator("iframe").waitFor();
  await read(page);
  await enter("defence", "0123\n");
  await button(page, "ヒント").click();
  await page.getByText("残りの平均").waitFor();
  await read(page);
  await enter("duel", "123\n", "456\n");
  await enter("adviser", "10");
  await page.getByLabel("文字で入力").fill("2,1");
  await page.keyboard.press("Enter");
  await page.locator(".notice.bad:visible").waitFor();
  await read(page);
});

test(
  "in Japanese, the student's, teacher's and projector's pages have no English",
  ON_SERVER,
  async (t) => {
    const { link } = await serve(t, scratch(t), ["--class", "class"]);
    const teacher = await open(t, link, JAPANESE);
    const visitor = await open(t, `${new URL(link).origin}/student?code=0`, JAPANESE);
    await call(teacher, "students", { students: [{ name: "花子" }, { name: "蓮" }] });
    const students = [];
    for (const slip of (await call(teacher, "sheet")).slips)
      students.push(await open(t, slip.link, JAPANESE));
    const read = proofreader(t);
    await read(visitor);
    for (const student of students) {
      await student.getByRole("button", { name: /^じゃんけん/ }).click();
      await student.locator("textarea:focus").waitFor();
      await submit(student, "提出", "fn play(game) { PAPER }", "提出しました");
      await submit(student, "提出", "fn play(game) { PAPR }", "前の版がそのまま");
      await go(student, "大会");
    }
    await button(students[0], "観戦: 蓮").click();
    await students[0].locator("dialog iframe").waitFor();
    await read(students[0]);

    for (const name of ["設定", "コード", "生徒"]) await go(teacher, name);
    await button(teacher, "花子").click();
    await teacher.locator("dialog .student-code").waitFor();
    await read(teacher);
    await teacher.keyboard.press("Escape");
    await go(teacher, "結果");
    await confirm(teacher, "決勝を行う");
    await button(teacher, "生徒に公開する").waitFor();
    await read(teacher);
    await teacher.goto(new URL("/projector", link).href);
    await teacher.getByText("最終順位").waitFor();
    await read(teacher);
  },
);
