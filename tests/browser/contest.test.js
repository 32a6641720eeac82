import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { PHONE, PROJECTOR, assertFits, open, sandbox, scratch, serve } from "./support.js";

const ROSTER = "\ufeff3年2組,\r\n番号,氏名\r\n1,山田 花子\r\n2,<b>Ren</b>\r\n3,Cy\r\n";

const button = (scope, name) => scope.getByRole("button", { name, exact: true });
const go = (page, name) => page.getByRole("link", { name, exact: true }).click();

async function submit(page, label, script, answer) {
  await page.locator(".editor textarea").fill(script);
  await button(page, label).click();
  await page.getByText(answer).waitFor();
  await page.keyboard.press("Escape");
}

test("a contest runs from its roster to its marks", async (t) => {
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

  const ren = await open(t, new URL(link).origin);
  await ren.getByLabel("Your code").fill("00000-00000");
  await ren.keyboard.press("Enter");
  await ren.getByText("That code or link is not right").waitFor();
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

  await go(teacher, "Results");
  await teacher.getByRole("row", { name: /^1 山田 花子/ }).waitFor();
  await button(teacher, "On another computer").click();
  const wall = await open(t, await teacher.locator("dialog pre").innerText(), {
    viewport: PROJECTOR,
  });
  await teacher.keyboard.press("Escape");
  await button(teacher, "Run the final").click();
  await button(teacher.getByRole("dialog"), "Run the final").click();
  await wall.getByText("Final standings").waitFor();
  const names = () => wall.locator(".wall .name").allInnerTexts();
  assert.deepEqual(await names(), ["?", "?"]);
  await wall.keyboard.press("Space");
  assert.deepEqual(await names(), ["?", "<b>Ren</b>"]);
  await wall.keyboard.press("Space");
  await wall.keyboard.press("Space");
  await wall.frameLocator("dialog iframe").getByText("山田 花子").first().waitFor();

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

  await button(ren, "Sign out").click();
  await ren.getByLabel("Your code").waitFor();
});
