import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { PHONE, assertFits, open, sandbox, scratch } from "./support.js";

test("a tournament's report shows its entrants and fits a phone", async (t) => {
  const folder = scratch(t);
  sandbox(folder, ["tournament", "rock", "beat_last", "--seed", "1", "--html", "report.html"]);
  const address = pathToFileURL(path.join(folder, "report.html")).href;
  const page = await open(t, address, { viewport: PHONE });
  assert.match(await page.locator("table").first().innerText(), /beat_last[^]*rock/);
  await assertFits(page);
});
