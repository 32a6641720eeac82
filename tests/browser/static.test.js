// What only the static site has: its start, its workers, links, and working offline.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { deflateSync } from "node:zlib";

import { button, go } from "./class.js";
import {
  anotherTab,
  fileMenu,
  saved,
  selectorOf,
  shows,
  staticStudio,
  whileBusy,
} from "./editor.js";
import { SITE, goOffline, hostSite, isKeptOffline, siteVersion } from "./site.js";
import { open, scratch } from "./support.js";

const ROCK = "fn play(game) { ROCK }";
const VERSION = siteVersion();

/** Opens a tool, and gives it short matches. */
async function tool(page, name) {
  await page.getByRole("tab", { name }).click();
  const panel = page.getByRole("tabpanel", { name });
  await panel.locator("form details").evaluate((more) => (more.open = true));
  await panel.getByLabel("Rounds a match").fill("5");
  const start = () => panel.locator("form").evaluate((form) => form.requestSubmit());
  return Object.assign(panel, { start, run: () => whileBusy(panel.locator(".output"), start) });
}

/** A try works, and so do the scripts in its replay. */
async function assertTries(page) {
  const panel = await tool(page, "Try");
  await panel.run();
  const replay = panel.frameLocator(".report iframe");
  await replay.locator(".seat.p1[data-hands=ggggg]").waitFor();
  await replay.locator("#back").click();
  assert.equal(await replay.locator("#seek").inputValue(), "4");
}

test("the page says that it is loading, and why it cannot start", async (t) => {
  const says = (page, text) => page.getByRole("alert").getByText(text).waitFor();
  const page = await open(t, pathToFileURL(path.join(SITE, "index.html")).href);
  await says(page, "cannot run from a file");

  let arrive;
  const arrived = new Promise((resolve) => (arrive = resolve));
  await page.route("**/*.wasm", (route) => arrive(route));
  await page.goto((await hostSite(t)).link);
  await page.getByText("読み込み中").waitFor();
  await (await arrived).abort();
  await says(page, "could not be loaded");
  // A module that cannot be compiled is what a browser without SIMD sees.
  await page.route("**/*.wasm", (route) => route.fulfill({ body: "\0asm?" }));
  await page.reload();
  await says(page, "WebAssembly with SIMD");
});

test("Stop ends a run, beside which scripts are saved and inspected, and workers are reused", async (t) => {
  const { page, host, editor, read } = await staticStudio(
    t,
    { "a.rhai": ROCK },
    { serviceWorkers: "block" },
  );
  await shows(page, ROCK);
  const panel = await tool(page, "Tournament");
  await panel.getByLabel("Games or matches").fill("1000000");
  await panel.start();
  await panel.locator("progress[value]").waitFor();
  await editor.fill("fn play(game) {");
  await page.locator(".line.bad").waitFor();
  assert.equal(await read("a.rhai"), "fn play(game) {");
  const ended = Promise.any(
    page.workers().map((worker) => new Promise((resolve) => worker.on("close", resolve))),
  );
  await button(panel, "Stop").click();
  await panel.getByText("Stopped.").waitFor();
  await ended;

  // As over plain HTTP, there is no service worker. The tab needs nothing more from its host.
  host.stop();
  await editor.fill(ROCK);
  await assertTries(page);
  const workers = page.workers();
  await assertTries(page);
  assert.ok(page.workers().every((worker) => workers.includes(worker)));
  assert.equal(host.asked.filter((name) => name.endsWith(".wasm")).length, 1);
});

test("an endless loop, deep recursion and a huge allocation are blamed on their scripts", async (t) => {
  const broken = {
    endless: ["fn play(game) { loop {} }", /fuel/],
    deep: ["fn down(n) { 1 + down(n + 1) }\nfn play(game) { down(0) }", /deep/],
    huge: ['fn play(game) { let text = "x"; loop { text += text; } }', /memory/],
  };
  const files = Object.entries(broken).map(([name, [text]]) => [`${name}.rhai`, text]);
  const { page } = await staticStudio(t, { "a.rhai": ROCK, ...Object.fromEntries(files) });
  await shows(page, ROCK);
  const tournament = await tool(page, "Tournament");
  for (const [name] of files) await tournament.getByLabel(name).first().check();
  await tournament.run();
  assert.equal(await tournament.locator(".notice.bad").count(), files.length);
  await tournament.getByRole("cell", { name: "a", exact: true }).waitFor();

  for (const [name, [text, reason]] of Object.entries(broken)) {
    const failure = page
      .getByRole("tabpanel", { name: "Tournament", includeHidden: true })
      .locator(".notice.bad", { hasText: `${name}.rhai` });
    assert.match(await failure.locator("p").nth(1).textContent(), reason);
    await selectorOf(page).selectOption(`${name}.rhai`);
    await shows(page, text);
    const panel = await tool(page, "Try");
    await panel.run();
    assert.match(await panel.locator(".notice.bad").first().innerText(), reason);
    await panel
      .locator(".notice.bad")
      .getByRole("button", { name: `${name}.rhai, line` })
      .first()
      .waitFor();
  }
  await selectorOf(page).selectOption("a.rhai");
  await shows(page, ROCK);
  await assertTries(page);
});

test("a link opens as a new script each time, and one that is damaged changes nothing", async (t) => {
  const text = `// 作戦 <b>\n${ROCK}\n`;
  const sender = await staticStudio(
    t,
    { "作戦.rhai": text },
    { permissions: ["clipboard-read", "clipboard-write"] },
  );
  await shows(sender.page, text);
  await button(await fileMenu(sender.page, "Share as a link"), "Copy").click();
  await sender.page.getByText("The link is copied.").waitFor();
  const link = new URL(await sender.page.evaluate(() => navigator.clipboard.readText()));
  assert.equal(link.origin + link.pathname, sender.host.link);

  const { page, host, all } = await staticStudio(t, { "作戦.rhai": "// own" }, { view: link.hash });
  await shows(page, text);
  await page.reload();
  await shows(page, text);
  await go(page, "Play");
  await page.goto(`${host.link}${link.hash}).`);
  await page.getByText("as 作戦_3.rhai").waitFor();
  const scripts = { "作戦.rhai": "// own", "作戦_2.rhai": text, "作戦_3.rhai": text };
  assert.deepEqual(await all(), scripts);

  const packed = (plain) => `#script1=${deflateSync(plain).toString("base64url")}`;
  for (const [hash, reason] of [
    [link.hash.slice(0, -3), "cut short"],
    [link.hash.slice(0, 8), "cut short"],
    [packed(`a.rhai\n${" ".repeat(20_000_000)}`), "damaged"],
    [packed("../a.rhai\n1"), "A script's name"],
    [link.hash.replace("script1", "script2"), "newer version"],
  ]) {
    await page.goto(host.link + hash);
    await page.getByRole("dialog").getByText(reason).waitFor();
    await button(page.getByRole("dialog"), "Close").click();
  }
  assert.deepEqual(await all(), scripts);

  await sender.editor.fill(
    `// ${fs.readFileSync(path.join(SITE, VERSION, "assets/generated.js")).toString("base64")}`.slice(
      0,
      250_000,
    ),
  );
  await fileMenu(sender.page, "Share as a link");
  await sender.page.getByText("too long for a link").waitFor();
});

test("the page can be installed, asks no other site, and outlasts the clearing of its cache", async (t) => {
  const { page, host } = await staticStudio(t, { "a.rhai": ROCK });
  await isKeptOffline(page);
  const tools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await tools.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );

  const asked = [];
  page.context().on("request", (request) => asked.push(request.url()));
  await page.evaluate(async () =>
    Promise.all((await caches.keys()).map((name) => caches.delete(name))),
  );
  await page.reload();
  await shows(page, ROCK);
  await assertTries(page);
  assert.deepEqual(
    asked.filter((url) => url.startsWith("http") && !url.startsWith(host.link)),
    [],
  );
  const isKept = (file) => caches.match(file).then(Boolean);
  while (!(await page.evaluate(isKept, `${VERSION}/assets/main.js`)))
    await page.waitForTimeout(100);
  await goOffline(page, host);
  await shows(page, ROCK);
  await assertTries(page);
});

test("an update is whole or nothing, is offered to an open tab, and loses no script and no game", async (t) => {
  const { page, host, editor, all } = await staticStudio(
    t,
    { "a.rhai": ROCK },
    { view: "#play/janken" },
  );
  await page.getByRole("combobox", { name: "Opponent" }).selectOption("a.rhai");
  await whileBusy(page.locator(".board"), () => button(page, "New game").click());
  await page.keyboard.type("pp");
  await page.getByText("2 rounds, 0 ties").waitFor();
  await go(page, "Write");
  await shows(page, ROCK);
  await editor.fill("fn play(game) { SCISSORS }");
  await saved(page);
  await isKeptOffline(page);

  const [next, folder] = ["0123456789ab", scratch(t)];
  for (const name of ["index.html", "service-worker.js"]) {
    const text = fs.readFileSync(path.join(SITE, name), "utf8");
    fs.writeFileSync(path.join(folder, name), text.replaceAll(VERSION, next));
  }
  fs.cpSync(path.join(SITE, VERSION), path.join(folder, next), { recursive: true });
  const versionsIn = (tab) =>
    tab.evaluate(() => [
      ...new Set(
        performance
          .getEntriesByType("resource")
          .flatMap(({ name }) => name.match(/\w{12}(?=\/assets)/) ?? []),
      ),
    ]);

  // The host has only a part of the module yet.
  const module = path.join(folder, next, "assets/static/sandbox.wasm");
  fs.truncateSync(module, 1000);
  host.folder = folder;
  await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((resolve) => installing.addEventListener("statechange", resolve));
  });
  const second = await anotherTab(page);
  await shows(second, "fn play(game) { SCISSORS }");
  assert.deepEqual(await versionsIn(second), [VERSION]);
  await second.close();

  fs.copyFileSync(path.join(SITE, VERSION, "assets/static/sandbox.wasm"), module);
  const offer = page.getByText("A new version is ready.");
  // A check that began before the host had everything may still be under way.
  for (let look = 0; look < 100 && !(await offer.isVisible()); look += 1) {
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await page.waitForTimeout(500);
  }
  host.stop();
  await editor.fill(ROCK + " // edited");
  await assertTries(page);
  assert.deepEqual(await versionsIn(page), [VERSION]);

  await editor.fill("fn play(game) { SCISSORS } // not saved yet");
  await Promise.all([page.waitForEvent("load"), button(page, "Reload").click()]);
  await saved(page);
  assert.deepEqual(await versionsIn(page), [next]);
  assert.deepEqual(await all(), { "a.rhai": "fn play(game) { SCISSORS } // not saved yet" });
  await go(page, "Play");
  await button(page, "Paper").click();
  await page.getByText("3 rounds, 0 ties").waitFor();
  assert.deepEqual(await page.locator(".match .corner > b").allInnerTexts(), ["3", "0"]);
  assert.equal(await offer.count(), 0);
});
