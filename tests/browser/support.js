// What the browser tests share: the binary, scratch folders and the system's Chromium.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import readline from "node:readline";
import { after } from "node:test";
import { fileURLToPath } from "node:url";

import { chromium } from "playwright-core";

export const BINARY =
  process.env.SANDBOX ?? fileURLToPath(new URL("../../target/debug/sandbox", import.meta.url));

export const DESKTOP = { width: 1366, height: 768 };
export const PHONE = { width: 390, height: 844 };
export const PROJECTOR = { width: 1920, height: 1080 };

/** A folder with these files in it, which is removed when the test ends. */
export function scratch(t, files = {}) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "sandbox-"));
  t.after(() => fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), text);
  }
  return folder;
}

/** Runs a command that must succeed, and returns its standard output. */
export function sandbox(folder, words, input = "") {
  return execFileSync(BINARY, words, { cwd: folder, input, encoding: "utf8", stdio: "pipe" });
}

/** Starts `sandbox serve` on a free port of loopback, until the test ends. */
export async function serve(t, folder, words = [], port = 0) {
  const server = spawn(BINARY, ["serve", ...words, "--listen", `127.0.0.1:${port}`], {
    cwd: folder,
    stdio: ["ignore", "pipe", "ignore"],
  });
  const exited = once(server, "exit");
  const stop = () => {
    server.kill();
    return exited;
  };
  t.after(stop);
  const [line] = await Promise.race([
    once(readline.createInterface(server.stdout), "line"),
    exited,
  ]);
  return { link: line.match(/http\S+/)[0], stop };
}

export function findChromium() {
  const folders = process.env.PATH.split(path.delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const places = names.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  const found = process.env.CHROMIUM ?? places.find((place) => fs.existsSync(place));
  assert.ok(found, "install Chromium, or name it in the variable CHROMIUM");
  return found;
}

let browser;
after(async () => (await browser)?.close());

/** Opens an address with cookies of its own. An uncaught error in the page fails the test. */
export async function open(t, address, options = {}) {
  browser ??= chromium.launch({ executablePath: findChromium(), args: ["--disable-gpu"] });
  const context = await (await browser).newContext({ viewport: DESKTOP, locale: "en", ...options });
  const errors = [];
  context.on("weberror", (error) => errors.push(error.error().message));
  t.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  // Only keeps a broken page from hanging the tests.
  context.setDefaultTimeout(60_000);
  const page = await context.newPage();
  await page.goto(address);
  return page;
}

/** Nothing may stick out so far that the whole page scrolls sideways. */
export async function assertFits(page) {
  const excess = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  assert.ok(excess <= 0, `the page is ${excess} px too wide`);
}
