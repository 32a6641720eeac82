// What the tests of the editor share.

import fs from "node:fs";
import path from "node:path";

import { database, goOffline, hostSite, storedScripts } from "./site.js";
import { open, scratch, serve } from "./support.js";

export const editorOf = (page) => page.locator(".editor textarea");
export const selectorOf = (page) => page.getByRole("combobox", { name: "Your scripts" });
export const saved = (page) => page.locator("[data-state=saved]").waitFor();
export const shows = (page, text) =>
  page.waitForFunction((it) => {
    const input = document.querySelector(".editor textarea");
    return input?.value === it && !input.readOnly;
  }, text);

/** HOST=static tests the static site in place of the server, and HOST=offline that with no network. */
const HOST = process.env.HOST ?? "server";

/** The options of a test that needs files on a disk, flags, a class or a bad connection. */
export const ON_SERVER = { skip: HOST !== "server" };

/**
 * Opens the studio with these scripts, on the host that is under test. Await what `read`, `all` and
 * `remove` return. The option `view` is the address's fragment, and the others are the browser's.
 */
export async function studio(t, files, options = {}, flags = []) {
  if (HOST === "server") return servedStudio(t, files, options, flags);
  const found = await staticStudio(t, files, options);
  if (HOST === "offline") await goOffline(found.page, found.host);
  return found;
}

async function servedStudio(t, files, { view = "", ...options }, flags) {
  const folder = scratch(t, files);
  const server = await serve(t, folder, flags);
  const page = await open(t, server.link + view, options);
  const file = (name) => path.join(folder, name);
  const read = (name) => fs.readFileSync(file(name), "utf8");
  const found = () => fs.readdirSync(folder, { recursive: true });
  const names = () => found().filter((name) => name.endsWith(".rhai"));
  const all = () => Object.fromEntries(names().map((name) => [name, read(name)]));
  const remove = (name) => fs.rmSync(file(name));
  return { page, server, folder, file, read, all, remove, editor: editorOf(page) };
}

export async function staticStudio(t, files = {}, { view = "", ...options } = {}) {
  const host = await hostSite(t);
  const page = await open(t, host.blank, options);
  const texts = Object.entries(files).map(([name, text]) => [`script/${name}`, text]);
  await database(page, Object.fromEntries(texts));
  await page.goto(host.link + view);
  await page.locator("main").waitFor();
  const all = () => storedScripts(page);
  const read = async (name) => (await all())[name];
  const remove = (name) => database(page, { [`script/${name}`]: null });
  return { page, host, read, all, remove, editor: editorOf(page) };
}

/** Does something, and waits until the element has been busy with it and is no longer. */
export async function whileBusy(element, action) {
  const handle = await element.elementHandle();
  await handle.evaluate((it) => {
    it.wasBusy = false;
    const note = (changes) => (it.wasBusy ||= changes.some(({ oldValue }) => oldValue === "true"));
    new MutationObserver(note).observe(it, {
      attributeFilter: ["aria-busy"],
      attributeOldValue: true,
    });
  });
  await action();
  await element.page().waitForFunction((it) => it.wasBusy && it.ariaBusy === "false", handle);
}

/** Calls a function of one of the page's modules, such as "write/scripts". */
export function callModule(page, file, name) {
  const inPage = async (it) => {
    const icon = document.querySelector("link[rel=icon]").href;
    return (await import(new URL(`${it.file}.js`, icon)))[it.name]();
  };
  return page.evaluate(inPage, { file, name });
}

export async function anotherTab(page, address = page.url()) {
  const tab = await page.context().newPage();
  await tab.goto(address);
  return tab;
}

/** Chooses an item of the File menu, and returns its dialog. */
export async function fileMenu(page, item) {
  await page.getByText("File", { exact: true }).click();
  await page.locator(".menu").getByRole("button", { name: item }).click();
  return page.getByRole("dialog");
}

export const draftCount = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("draft ")).length);
