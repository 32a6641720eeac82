import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";

import { button } from "./class.js";
import { ON_SERVER, shows, studio } from "./editor.js";

const EXAMPLES = new URL("../../examples/by_hand/", import.meta.url);

const wasteful = (count) =>
  `fn play(game) {\n    let total = 0;\n    for i in 0..${count} { total += i; }\n    ROCK\n}`;

test("every teaching script is offered with a line on it, and opens as a new script", async (t) => {
  const { page, read } = await studio(t, { "a.rhai": "" });
  await button(page, "New").click();
  const offered = await page.locator("option[value^='example/']").allTextContents();
  const names = offered.map((label) => `${label.match(/^(\w+): [A-Z]\w* \w+ /)[1]}.rhai`);
  assert.deepEqual(names.sort(), fs.readdirSync(EXAMPLES).sort());

  await page.getByLabel("Start from").selectOption("example/knuth");
  await button(page, "Create").click();
  const knuth = fs.readFileSync(new URL("knuth.rhai", EXAMPLES), "utf8");
  await shows(page, knuth);
  assert.equal(await read("mine.rhai"), knuth);
});

test(
  "a try shows the dearest line first, also when the fuel runs out, and leads to it",
  ON_SERVER,
  async (t) => {
    const { page, editor } = await studio(t, { "a.rhai": wasteful(50) }, {}, ["--fuel", "200000"]);
    await shows(page, wasteful(50));
    await page.getByText("More options").click();
    await page.getByLabel("Rounds a match").fill("5");
    for (const [count, outcome] of [
      [50, "The check passed"],
      [1_000_000_000, "The whole message"],
    ]) {
      await editor.fill(wasteful(count));
      await button(page, "Try").click();
      await page.getByText(outcome).waitFor();
      const dearest = page.locator(".fuel tbody tr").first();
      assert.match(await dearest.innerText(), /^(9\d|100)%\s+a\.rhai, line 3\s+for i in/);
      await dearest.getByRole("button").click();
      const caret = await editor.evaluate((input) => input.selectionStart);
      assert.equal(caret, wasteful(count).indexOf("    for"));
    }
  },
);

test("a page whose first request fails says so, and asks again", ON_SERVER, async (t) => {
  const { page } = await studio(t, { "a.rhai": "// kept" });
  await page.route("**/api/session*", (route) => route.abort());
  await page.reload();
  await page.getByText("The server cannot be reached.").waitFor();
  await page.unroute("**/api/session*");
  await shows(page, "// kept");
  assert.equal(await page.getByText("The server cannot be reached.").count(), 0);
});
