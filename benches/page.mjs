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
const TRIES = 5;

/** Runs in the page, and asks as its Try button does. */
async function timeTry(game) {
  const assets = document.querySelector("link[rel=icon][href$=svg]").href;
  const { get, post, run } = await import(new URL("common/server.js", assets).href);
  const name = `${game}.rhai`;
  if (!(await get("scripts")).scripts.includes(name)) {
    await post("save", { name, text: (await get("starter", { name: `template/${game}` })).text });
  }
  const started = performance.now();
  const { rungs, standings, fuel } = await run("try", { scripts: [name], options: { game } });
  const means = (rungs ?? standings).map((row) => row.mean);
  return { seconds: (performance.now() - started) / 1000, results: { means, fuel } };
}

const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

test("the static site beside the server", async (t) => {
  const files = fs.readdirSync(SITE, { recursive: true }).map((name) => path.join(SITE, name));
  const compressed = (file) =>
    fs.statSync(file).isFile() ? gzipSync(fs.readFileSync(file)).length : 0;
  const bytes = files.reduce((sum, file) => sum + compressed(file), 0);
  console.log(`The site is ${(bytes / 1e6).toFixed(2)} MB with gzip.\n`);

  const hosts = [await hostSite(t), await serve(t, scratch(t), ["--jobs", "1"])];
  const pages = await Promise.all(hosts.map(({ link }) => open(t, link)));
  await Promise.all(pages.map((page) => page.waitForSelector("nav")));
  await isKeptOffline(pages[0]);
  console.log("| Template | Try | Page | Server | Times as long |\n|---|---|--:|--:|--:|");
  for (const game of GAMES) {
    const times = [[], []];
    for (let count = 0; count <= TRIES; count += 1) {
      const tried = [
        await pages[0].evaluate(timeTry, game),
        await pages[1].evaluate(timeTry, game),
      ];
      assert.deepEqual(tried[0].results, tried[1].results);
      tried.forEach(({ seconds }, host) => times[host].push(seconds));
    }
    const rows = {
      First: times.map(([first]) => first),
      Later: times.map(([, ...later]) => median(later)),
    };
    for (const [which, [page, server]] of Object.entries(rows)) {
      const figures = `${page.toFixed(2)} s | ${server.toFixed(2)} s | ${(page / server).toFixed(1)}`;
      console.log(`| ${game} | ${which} | ${figures} |`);
    }
  }
});
