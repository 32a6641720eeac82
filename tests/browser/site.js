// The static site, as `.ci/page` builds it, on a host that does nothing for it.

import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const SITE = fileURLToPath(new URL("../../target/site", import.meta.url));

/** The name of the folder that has all but the site's first files. */
export const siteVersion = () => fs.readdirSync(SITE).find((name) => /^[0-9a-f]{12}$/.test(name));

const BASE = "/some/where/";
/** The module's type is left out, as older hosts do. */
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** Until the test ends. Its `folder` can be changed, and `asked` has the paths of the requests. */
export async function hostSite(t, folder = SITE) {
  fs.accessSync(path.join(folder, "index.html"));
  const host = { folder, asked: [] };
  const server = http.createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://host");
    host.asked.push(pathname);
    const name = pathname.slice(BASE.length) || "index.html";
    const found =
      pathname.startsWith(BASE) &&
      (await fs.promises.readFile(path.join(host.folder, name)).catch(() => null));
    const type = found ? TYPES[path.extname(name)] : "text/html";
    response.writeHead(found ? 200 : 404, { "Content-Type": type ?? "application/octet-stream" });
    response.end(found || "Not found");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  t.after(stop);
  const { origin } = new URL(`http://127.0.0.1:${server.address().port}`);
  return Object.assign(host, { link: origin + BASE, blank: `${origin}/another-project`, stop });
}

/** Puts texts into the page's database, where null removes one, and returns all that it has. */
export function database(page, added = {}, version = 1) {
  const inPage = async ([texts, format]) => {
    const opening = indexedDB.open("strategy-sandbox", format);
    const resultOf = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    opening.addEventListener("upgradeneeded", ({ oldVersion }) => {
      if (oldVersion === 0) opening.result.createObjectStore("texts");
    });
    const transaction = (await resultOf(opening)).transaction("texts", "readwrite");
    const table = transaction.objectStore("texts");
    for (const [key, text] of Object.entries(texts)) {
      if (text === null) table.delete(key);
      else table.put(text, key);
    }
    const [keys, values] = [table.getAllKeys(), table.getAll()];
    await new Promise((resolve) => transaction.addEventListener("complete", resolve));
    opening.result.close();
    return Object.fromEntries(keys.result.map((key, index) => [key, values.result[index]]));
  };
  return page.evaluate(inPage, [added, version]);
}

/** By their names. */
export async function storedScripts(page) {
  const entries = Object.entries(await database(page));
  const scripts = entries.filter(([key]) => key.startsWith("script/"));
  return Object.fromEntries(scripts.map(([key, text]) => [key.slice("script/".length), text]));
}

export const isKeptOffline = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller);

/** Ends the visit, takes the network away, and comes back. */
export async function goOffline(page, host) {
  await isKeptOffline(page);
  const address = page.url();
  await page.goto("about:blank");
  host.stop();
  await page.context().setOffline(true);
  await page.goto(address);
}
