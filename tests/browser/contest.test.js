import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { button, call, confirm, enrol, go, submit } from "./class.js";
import { PHONE, PROJECTOR, assertFits, open, sandbox, scratch, serve } from "./support.js";

const ROSTER = "\ufeff3年2組,\r\n番号,氏名\r\n1,山田 花子\r\n2,<b>Ren</b>\r\n3,Cy\r\n";
const ROCK = "fn play(game) { ROCK }";

const cutTexts = (page, selector) =>
  page.locator(selector).evaluateAll((all) => {
    const isCut = (one) =>
      one.scrollWidth > one.clientWidth + 1 || one.scrollHeight > 1.2 * one.clientHeight;
    return all.filter(isCut).map((one) => one.textContent);
  });

test("one class holds two contests, from its roster to its marks", async (t) => {
  const folder = scratch(t, { "roster.csv": ROSTER });
  const teacher = await open(t, (await serve(t, folder, ["--class", "class"])).link);
  await teacher.getByLabel("Title").fill("じゃんけん杯");
  await teacher.getByLabel("Deadline").fill("2099-01-01T12:00");
  await teacher.getByText("More options").click();
  await teacher.getByLabel("Rounds a match").fill("100");
  await button(teacher, "Save").click();
  await go(teacher, "Next: add the students");
  await button(teacher, "Add students").click();
  await teacher.locator("input[type=file]").setInputFiles(path.join(folder, "roster.csv"));
  await teacher.getByText("3 students, 3 new.").waitFor();
  await button(teacher, "Add").click();
  await teacher.getByRole("dialog").waitFor({ state: "hidden" });
  await teacher.getByRole("cell", { name: "<b>Ren</b>" }).waitFor();
  await go(teacher, "Codes");
  await teacher.getByRole("img", { name: "QR code for Cy" }).waitFor();

  const link = await teacher.locator(".slip a").first().getAttribute("href");
  const hanako = await open(t, link, { locale: "ja", viewport: PHONE });
  await hanako.getByRole("button", { name: /^じゃんけん/ }).click();
  await hanako.locator("textarea:focus").waitFor();
  await submit(hanako, "提出", "fn play(game) { PAPER }", "提出しました");
  await submit(hanako, "提出", "fn play(game) { PAPR }", "前の版がそのまま");
  await go(hanako, "大会");
  await hanako.locator(".submissions p.help code").getByText("PAPER").waitFor();
  await hanako.getByText("最新のスクリプトは大会に出ていません").waitFor();

  const ren = await open(t, new URL(link).origin);
  await ren.getByLabel("Your code").fill("00000-00000");
  await ren.keyboard.press("Enter");
  await ren.getByText("That code or link is not right").waitFor();
  assert.equal(await ren.getByLabel("Your code").inputValue(), "00000-00000");
  await ren
    .getByLabel("Your code")
    .fill((await teacher.locator(".slip code").nth(1).innerText()).toLowerCase());
  await ren.keyboard.press("Enter");
  await ren.getByRole("button", { name: /^Janken/ }).click();
  await ren.locator("textarea:focus").waitFor();
  await submit(ren, "Submit", "fn play(game) { ROCK }", "It passed the check");

  await hanako.getByRole("row", { name: /^1 山田 花子 \+100\.0/ }).waitFor();
  await assertFits(hanako);
  await button(hanako, "観戦: <b>Ren</b>").click();
  await hanako.frameLocator("dialog iframe").getByText("<b>Ren</b>").first().waitFor();
  await go(teacher, "Students");
  await teacher.getByRole("row", { name: /Cy Not submitted/ }).waitFor();
  await teacher.getByRole("row", { name: /Ren.*Same as std\/rock/ }).waitFor();

  await teacher.getByRole("row", { name: /山田 花子 An earlier version plays/ }).waitFor();
  await teacher.getByText("Not working1").waitFor();

  await go(teacher, "Results");
  await teacher.getByRole("row", { name: /^1 山田 花子/ }).waitFor();
  await button(teacher, "On another computer").click();
  const wall = await open(t, await teacher.locator("dialog pre").innerText(), {
    viewport: PROJECTOR,
  });
  await teacher.keyboard.press("Escape");
  await confirm(teacher, "Run the final");
  await wall.getByText("Final standings").waitFor();
  const names = () => wall.locator(".wall .name").allInnerTexts();
  assert.deepEqual(await names(), ["?", "?"]);
  await button(wall, "Full screen").click();
  await wall.keyboard.press("Space");
  assert.deepEqual(await names(), ["?", "<b>Ren</b>"]);
  await wall.keyboard.press("Space");
  await wall.keyboard.press("Space");
  await wall.frameLocator("dialog iframe").getByText("山田 花子").first().waitFor();

  await confirm(teacher, "Publish to the students");
  await hanako.getByRole("heading", { name: "最終順位" }).waitFor();
  const download = teacher.waitForEvent("download");
  await go(teacher, "Marks (CSV)");
  assert.match(
    fs.readFileSync(await (await download).path(), "utf8"),
    /山田 花子,,1,1,100,.*final/,
  );
  await button(teacher, "Write to the class’s folder").click();
  const command = (await teacher.locator(".notice .command").innerText()).split(" ").slice(1);
  const again = JSON.parse(sandbox(path.join(folder, "class/export-1"), [...command, "--json"]));
  assert.deepEqual(
    again.standings.map(({ name, mean }) => [name, mean]),
    [
      ["s001", 100],
      ["s002", -100],
    ],
  );

  await go(teacher, "Settings");
  await button(teacher, "New contest").click();
  await teacher.getByLabel("Title").fill("Week 2");
  await teacher.getByLabel("Game", { exact: true }).selectOption("hit-and-blow");
  await teacher.getByLabel("Rules", { exact: true }).selectOption("numer0n");
  await button(teacher, "Save").click();
  await teacher.getByRole("heading", { name: "Week 2" }).waitFor();
  // Ren's page is still about the first contest, which is closed.
  await ren.locator(".editor textarea").fill("fn guess(game) { game.candidates[0] }");
  await button(ren, "Submit").click();
  await button(ren.getByRole("dialog"), "Submit").click();
  await ren.getByText("It passed the check").waitFor();
  await teacher.getByRole("row", { name: /^1 <b>Ren<\/b> 5\.267/ }).waitFor();
  await confirm(teacher, "Run the final");
  await confirm(teacher, "Publish to the students");
  await teacher.getByText("will never change").waitFor();
  const both = teacher.waitForEvent("download");
  await go(teacher, "All contests (CSV)");
  assert.match(
    fs.readFileSync(await (await both).path(), "utf8"),
    /2,<b>Ren<\/b>,,2,-100,entered,0,,final,1,5\.26+7?,entered,0,,final/,
  );
  await teacher.getByLabel("Contest", { exact: true }).selectOption("じゃんけん杯");
  await teacher.getByRole("row", { name: /^1 山田 花子 \+100\.0/ }).waitFor();

  await ren.keyboard.press("Escape");
  await ren.waitForURL(/contest=2/);
  await button(ren, "Sign out").click();
  await ren.getByLabel("Your code").waitFor();
});

test("a class holds a hexadecimal contest with free guesses", async (t) => {
  const folder = scratch(t);
  const { link } = await serve(t, folder, ["--class", "class"]);
  const { teacher, slips } = await enrol(t, link, ["Aoi", "Ren"]);
  await go(teacher, "Settings");
  await teacher.getByLabel("Game", { exact: true }).selectOption("hit-and-blow");
  await teacher.getByText("More options").click();
  await teacher.getByLabel("Places").fill("2");
  await teacher.getByLabel("Digits in use").fill("0-Z");
  await button(teacher, "Save").click();
  await teacher.getByText("there are at most 16").waitFor();
  await teacher.getByLabel("Digits in use").fill("0-f");
  await teacher.getByLabel("Free guesses").check();
  const saved = teacher.waitForResponse((answer) => answer.request().method() === "POST");
  await button(teacher, "Save").click();
  assert.ok((await saved).ok());

  const scripts = [
    'fn guess(game) { game.best_guess("expected_size") }',
    'fn guess(game) { if game.turn == 0 { "FF" } else { game.candidates[0] } }',
  ];
  const means = [];
  for (const [index, script] of scripts.entries()) {
    const student = await open(t, slips[index].link);
    await student.getByRole("button", { name: /^Hit & Blow/ }).click();
    await student.locator("textarea:focus").waitFor();
    await submit(student, "Submit", script, "It passed the check");
    fs.writeFileSync(path.join(folder, "entry.rhai"), script);
    const flags = "--digits 2 --symbols 0-F --free-guesses --strategy entry.rhai --json";
    means.push(JSON.parse(sandbox(folder, `repeat --all ${flags}`.split(" "))).mean.toFixed(3));
  }
  await go(teacher, "Results");
  await teacher.getByRole("row", { name: new RegExp(`^1 Aoi ${means[0]}`) }).waitFor();
  await teacher.getByRole("row", { name: new RegExp(`Ren ${means[1]}`) }).waitFor();
  await confirm(teacher, "Run the final");
  await confirm(teacher, "Publish to the students");
  await teacher.getByText("will never change").waitFor();
});

test("a student's Try follows a change of the rules", async (t) => {
  const { link } = await serve(t, scratch(t), ["--class", "class"]);
  const { teacher, slips } = await enrol(t, link, ["Aoi"]);
  const student = await open(t, slips[0].link);
  await student.getByRole("button", { name: /^Janken/ }).click();
  await student.locator("textarea:focus").waitFor();
  await go(teacher, "Settings");
  await teacher.getByLabel("Scoring").selectOption("glico");
  await button(teacher, "Save").click();
  await student.getByText("rules have changed").waitFor();
  await student.locator("button.go").click();
  await student.getByText(/sandbox tournament .*glico/).waitFor({ state: "attached" });
});

test("unsaved settings are pointed out in every view, before a final and before leaving", async (t) => {
  const { link } = await serve(t, scratch(t), ["--class", "class"]);
  const teacher = await open(t, link, { viewport: { width: 1280, height: 720 } });
  const warning = teacher.getByText("settings are not saved.").filter({ visible: true });
  await teacher.getByLabel("Title").fill("Cup");
  await button(teacher, "Discard").click();
  await warning.waitFor({ state: "detached" });
  assert.equal(await teacher.getByLabel("Title").inputValue(), "");

  await teacher.getByLabel("rock", { exact: true }).check();
  await teacher.evaluate(() => scrollTo(0, 0));
  for (const part of [warning, button(teacher, "Save")]) {
    const { y, height } = await part.boundingBox();
    assert.ok(y + height <= 720);
  }
  const asked = teacher.waitForEvent("dialog").then((question) => question.dismiss());
  await Promise.all([asked, teacher.evaluate(() => location.reload())]);

  await go(teacher, "Results");
  await button(teacher, "Run the final").click();
  assert.equal(await warning.count(), 1);
  await teacher.getByText("this final does not use them").waitFor();
  await go(teacher.getByRole("dialog"), "Go to Settings");
  await button(teacher, "Save").click();
  await teacher.getByText("Saved.", { exact: true }).waitFor();
  assert.equal(await warning.count(), 0);
  assert.deepEqual((await call(teacher, "contest")).settings.opponents, ["std/rock"]);
});

test("the teacher corrects a doubtful roster, and is asked before a code is replaced", async (t) => {
  const teacher = await open(t, (await serve(t, scratch(t), ["--class", "class"])).link);
  await go(teacher, "Students");
  await button(teacher, "Add students").click();
  await teacher.getByLabel("Roster").fill("Matricule;Nom;Prénom\n1;Ito;Mia\n2;Ng;Tom\n3;Wu;Zoe");
  await teacher.getByText("It is not clear what the columns hold").waitFor();
  await button(teacher, "Add").click();
  await teacher.getByText("Check the table first").waitFor();
  await teacher.getByLabel("Column 3").selectOption("Nickname");
  await teacher.getByLabel("Row 4 Wu", { exact: true }).uncheck();
  await teacher.getByText("2 students, 2 new. 2 rows not ticked.").waitFor();
  await button(teacher, "Add").click();
  await teacher.getByRole("row", { name: "2 Ng Tom Not submitted" }).waitFor();

  await button(teacher, "Ito").click();
  const code = await teacher.locator(".student-code").innerText();
  await button(teacher, "Replace the code").click();
  await button(teacher.getByRole("dialog", { name: "Replace the code" }), "Cancel").click();
  assert.equal(await teacher.locator(".student-code").innerText(), code);
  await confirm(teacher, "Replace the code");
  await teacher.getByText(code).waitFor({ state: "detached" });
});

test("no name is cut on the projector or on a phone, and Submit offers the open script", async (t) => {
  const names = ["Maximiliana Featherstonehaugh-Cholmondeley de la Fuente", "勅使河原 右衛門三郎"];
  const { link } = await serve(t, scratch(t), ["--class", "class"]);
  const { teacher, slips } = await enrol(t, link, names);
  for (const slip of slips) {
    const student = await open(t, slip.link, { viewport: PHONE });
    for (const name of ["a.rhai", "z.rhai"]) await call(student, "save", { name, text: ROCK });
    await student.reload();
    await student.getByRole("combobox", { name: "Your scripts" }).selectOption("z.rhai");
    await student.waitForFunction(() => JSON.stringify(sessionStorage).includes("z.rhai"));
    await go(student, "Contest");
    assert.equal(
      await student.getByRole("combobox", { name: "Script", exact: true }).inputValue(),
      "z.rhai",
    );
    await button(student, "Submit").click();
    await student.getByText("It passed the check").waitFor();
    await student.keyboard.press("Escape");
    await student.getByRole("cell", { name: names[0] }).first().waitFor();
    assert.deepEqual(await cutTexts(student, ".standings td:nth-child(2)"), []);
    await assertFits(student);
  }
  await teacher.goto(new URL("/projector", link).href);
  await teacher.getByText(names[1]).waitFor();
  assert.deepEqual(await cutTexts(teacher, ".wall .name, .wall li"), []);
});
