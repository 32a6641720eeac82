import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { PHONE, PROJECTOR, assertFits, open, sandbox, scratch } from "./support.js";

/** Plays the command with `--html`, and opens the page with its clock stopped. */
async function replay(t, command, { files, viewport = PROJECTOR } = {}) {
  const folder = scratch(t, files);
  const output = sandbox(folder, [...command, "--seed", "1", "--html", "replay.html"]);
  const page = await open(t, pathToFileURL(path.join(folder, "replay.html")).href, { viewport });
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  return { page, output };
}

const texts = (page, selector) => page.locator(selector).filter({ visible: true }).allInnerTexts();

test("a janken replay steps through the hands that were thrown", async (t) => {
  const { page } = await replay(t, ["janken", "rock", "sequential", "--rounds", "30"]);
  await page.getByRole("button", { name: "Step forward" }).click();
  await page.keyboard.press("ArrowRight");
  assert.deepEqual(await texts(page, ".thrown figcaption"), ["rock", "scissors"]);
  assert.deepEqual(await texts(page, ".wins"), ["1", "0"]);
  assert.equal(await page.locator(".p1 .thrown .won svg").count(), 1);
  await page.keyboard.press("End");
  assert.deepEqual(await texts(page, ".wins"), ["10", "10"]);
  await page.keyboard.press("ArrowLeft");
  assert.deepEqual(await texts(page, "#round, #ties"), ["29", "10"]);
  assert.match(await page.locator("#review").innerText(), /rock threw rock 30 times in 30/);
  const controls = await page.locator("nav").boundingBox();
  assert.ok(controls.y + controls.height <= PROJECTOR.height, "the controls need scrolling to");
  const heading = await page.locator("#review h2").boundingBox();
  assert.ok(heading.y + heading.height <= PROJECTOR.height, "nothing shows that a review follows");
});

test("a replay plays at the chosen speed, pauses, and stops at its end", async (t) => {
  const { page } = await replay(t, ["janken", "markov", "weighted", "--rounds", "1000"]);
  const round = () => page.locator("#round").innerText();
  await page.keyboard.press("Space");
  await page.clock.runFor(3000);
  assert.equal(await round(), "4");
  await page.getByLabel("Speed").selectOption("100");
  await page.clock.runFor(1000);
  await page.getByRole("button", { name: "Pause" }).click();
  await page.clock.runFor(1000);
  assert.equal(await round(), "104");
  await page.getByRole("button", { name: "Play" }).click();
  await page.clock.runFor(10_000);
  assert.equal(await round(), "1000");
  assert.ok(await page.getByRole("button", { name: "Play" }).isVisible());
});

test("names stay text, and a Japanese page fits a phone", async (t) => {
  const name = `&lt;b&gt;'${"long".repeat(20)}`;
  const files = { [`${name}.rhai`]: "fn play(game) { PAPER }" };
  const command = ["janken", `${name}.rhai`, "rock", "--rounds", "20", "--language", "ja"];
  const { page } = await replay(t, command, { files, viewport: PHONE });
  await page.getByRole("button", { name: "最後へ" }).click();
  assert.equal(await page.locator(".name").first().textContent(), name);
  assert.deepEqual(await texts(page, ".thrown figcaption"), ["パー", "グー"]);
  await assertFits(page);
});

test("a duel's replay reveals the moves of its transcript, items included", async (t) => {
  const command = ["duel", "tactician", "tactician", "--rules", "numer0n", "--items", "all"];
  const { page, output } = await replay(t, command, { viewport: PHONE });
  assert.deepEqual(await texts(page, ".moves li, .winner"), []);
  await page.keyboard.press("End");
  const guesses = [...output.matchAll(/^\[\d+\] P1 \S+: (\d+)/gm)].map((match) => match[1]);
  const pegs = await texts(page, ".p1 .moves .pegs");
  assert.deepEqual(
    pegs.map((text) => text.replaceAll(/\s/g, "")),
    guesses,
  );
  const items = [...output.matchAll(/P2 \S+ uses ([^:]+):/g)].map((match) => match[1]);
  assert.ok(items.length > 0);
  assert.deepEqual(await texts(page, ".p2 .item b"), items);
  const winner = output.match(/P(\d) \S+ wins/)[1];
  assert.equal(await page.locator(`.p${winner} .winner:visible`).count(), 1);
  await assertFits(page);
});

test("a series of duels shows coloured pegs and the games won", async (t) => {
  const command = ["duel", "minimax", "random", "--rules", "clubhouse", "--games", "3", "--json"];
  const { page, output } = await replay(t, command);
  await page.keyboard.press("End");
  assert.deepEqual((await texts(page, ".wins")).map(Number), JSON.parse(output).wins);
  const blue = page.locator(".peg:visible", { hasText: "B" }).first();
  const fill = await blue.evaluate((peg) => getComputedStyle(peg).backgroundColor);
  assert.equal(fill, "rgb(43, 111, 227)");
});
