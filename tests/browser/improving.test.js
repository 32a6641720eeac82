import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { PHONE, assertFits, open, sandbox, scratch } from "./support.js";

/** Runs a command with `--html`, and opens its page on a phone. */
async function pageOf(t, command) {
  const folder = scratch(t);
  const output = sandbox(folder, `${command} --seed 1 --json --html page.html`.split(" "));
  const address = pathToFileURL(path.join(folder, "page.html")).href;
  return { page: await open(t, address, { viewport: PHONE }), result: JSON.parse(output) };
}

test("a decision tree shows its total, unfolds by key and fits a phone", async (t) => {
  const { page, result } = await pageOf(t, "tree minimax --rules numer0n");
  assert.match(await page.locator(".totals").innerText(), new RegExp(`\\b${result.total}\\b`));
  const shown = () => page.locator("summary:visible").count();
  const before = await shown();
  await page.locator("details:not([open]):has(details) > summary:visible").first().press("Enter");
  assert.ok((await shown()) > before);
  await assertFits(page);
});

test("a tuning page plots every trial for each parameter and fits a phone", async (t) => {
  const command = "tune markov ORDER=1..3 DECAY=0.5..1 --against imitate --rounds 50 --trials 12";
  const { page, result } = await pageOf(t, command);
  assert.ok((await page.locator("body").innerText()).includes(result.best));
  for (const name of ["ORDER", "DECAY"]) {
    const plot = page.locator("figure", { hasText: name });
    assert.ok((await plot.locator("circle").count()) >= result.trials.length, name);
  }
  await assertFits(page);
});
