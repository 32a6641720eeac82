import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";

import { button } from "./class.js";
import { fileMenu, shows, studio } from "./editor.js";

const IMPORTER = 'import "tools/手" as hand;\nfn play(game) { hand::choose() }';
const FILES = { "a.rhai": IMPORTER, "tools/手.rhai": "fn choose() { PAPER }" };

const file = (name, contents) => ({ name, mimeType: "", buffer: Buffer.from(contents) });
const upload = (page, ...files) => page.locator("input[type=file]").first().setInputFiles(files);

async function download(page, item) {
  const [made] = await Promise.all([page.waitForEvent("download"), fileMenu(page, item)]);
  return file(made.suggestedFilename(), fs.readFileSync(await made.path()));
}

test("scripts are downloaded singly and all together, and open elsewhere with their imports", async (t) => {
  const { page, editor } = await studio(t, { ...FILES, "a.rhai": "" });
  await shows(page, "");
  await editor.fill(IMPORTER);
  const archive = await download(page, "Download all");
  // Deflate, with which other programs' archives come too.
  assert.equal(archive.buffer.readUInt16LE(8), 8);
  assert.deepEqual(await download(page, /^Download$/), file("a.rhai", IMPORTER));

  const other = await studio(t, {});
  await upload(other.page, archive);
  await shows(other.page, IMPORTER);
  assert.deepEqual(await other.all(), FILES);
  await other.page.getByText("More options").click();
  await other.page.getByLabel("Rounds a match").fill("5");
  await button(other.page, "Try").click();
  assert.match(await other.page.locator(".standings tbody tr").first().innerText(), /rock\s+\+5/);
});

test("opening replaces nothing, copies nothing twice, and names each file that it refuses", async (t) => {
  const own = { "a.rhai": "// own", "same.rhai": "// same" };
  const { page, all } = await studio(t, own);
  await shows(page, "// own");
  await upload(
    page,
    file("a.rhai", "// other"),
    file("cut.zip", "PK\x03\x04"),
    file("a_2.rhai.txt", "// imported as a_2"),
    file("same.rhai", "// same"),
    file("old.rhai", Buffer.from("2f2f2082b682e182f182af82f10d0a", "hex")),
  );
  const dialog = page.getByRole("dialog", { name: "4 scripts were opened." });
  assert.match(await dialog.innerText(), /cut\.zip\s+The ZIP file cannot be read/);
  await dialog.getByText("a.rhai was taken, so this one is a_3.rhai.").waitFor();
  const added = {
    "a_2.rhai": "// imported as a_2",
    "a_3.rhai": "// other",
    "old.rhai": "// じゃんけん\n",
  };
  assert.deepEqual(await all(), { ...own, ...added });
});
