// Measures the static site's size, and times a Try of each template there and in a server with one job.
// It needs `.ci/page`, the tools that `.ci/browser` installs, and a release build.
//
//   SANDBOX=target/release/sandbox node benches/page.mjs

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { gzipSync } from "node:zlib";

import { SITE, hostSite, isKeptOffline } from "../tests/browser/site.js";
import { open, scratch, serve } from "../tests/browser/support.js";

const GAMES = ["janken", "hit-and-blow", "duel"];
const VISITS = 5;

/** Runs in the page. It opens the template as the editor does, and then presses Try twice. */
async function timeTries(game) {
  const assets = document.querySelector("link[rel=icon][href$=svg]").href;
  const { get, post, run } = await import(new URL("common/server.js", assets).href);
  const name = `${game}.rhai`;
  await post("save", { name, text: (await get("starter", { name: `template/${game}` })).text });
  await run("inspect", { scripts: [name] });
  const timeTry = async () => {
    const started = performance.now();
    const { rungs, standings, fuel } = await run("try", { scripts: [name], options: { game } });
    const means = (rungs ?? standings).map((row) => row.mean);
    return { seconds: (performance.now() - started) / 1000, results: { means, fuel } };
  };
  return { First: await timeTry(), Second: await timeTry() };
}

/** In a new profile, so that the browser has compiled nothing. */
async function visit(t, host, game, isReady = (page) => page.waitForSelector("nav")) {
  const page = await open(t, host.link);
  await isReady(page);
  const tries = await page.evaluate(timeTries, game);
  await Promise.all([page.context().close(), host.stop()]);
  return tries;
}

const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

test("the static site beside the server", async (t) => {
  const files = fs.readdirSync(SITE, { recursive: true }).map((name) => path.join(SITE, name));
  const compressed = (file) =>
    fs.statSync(file).isFile() ? gzipSync(fs.readFileSync(file)).length : 0;
  const bytes = files.reduce((sum, file) => sum + compressed(file), 0);
  console.log(`The site is ${(bytes / 1e6).toFixed(2)} MB with gzip.\n`);

  console.log("| Template | Try | Page | Server | Times as long |\n|---|---|--:|--:|--:|");
  for (const game of GAMES) {
    const visits = [[], []];
    for (let count = 0; count < VISITS; count += 1) {
      visits[0].push(await visit(t, await hostSite(t), game, isKeptOffline));
      visits[1].push(await visit(t, await serve(t, scratch(t), ["--jobs", "1"]), game));
      assert.deepEqual(...visits.map((ofHost) => ofHost[count].First.results));
    }
    for (const which of ["First", "Second"]) {
      const [page, server] = visits.map((all) => median(all.map((one) => one[which].seconds)));
      const figures = `${page.toFixed(2)} s | ${server.toFixed(2)} s | ${(page / server).toFixed(1)}`;
      console.log(`| ${game} | ${which} | ${figures} |`);
    }
  }
});
