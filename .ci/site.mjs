// Puts the static site together from the WebAssembly module and src/pages.
//
//   node .ci/site.mjs MODULE FOLDER

import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

const [modulePath, folder] = process.argv.slice(2);
const inRepository = (name) => fileURLToPath(new URL(`../${name}`, import.meta.url));
const read = (name) => fs.readFileSync(inRepository(name));
const sha256 = (bytes, encoding) => createHash("sha256").update(bytes).digest(encoding);
const digest = (bytes) => `sha256-${sha256(bytes, "base64")}`;

/** Their addresses stay the same from one version to the next. */
const AT_THE_TOP = ["icon.png", "manifest.json", "index.html", "service-worker.js"];

/** Early releases of Node 20 take a `.js` file for CommonJS. */
const evaluate = (source) => import(`data:text/javascript,${encodeURIComponent(source)}`);

/** By their paths below `assets`. */
async function readAssets() {
  const names = fs.readdirSync(inRepository("src/pages"), { recursive: true }).sort();
  const isAsset = (name) => path.extname(name) && !AT_THE_TOP.includes(path.basename(name));
  const assets = new Map(names.filter(isAsset).map((name) => [name, read(`src/pages/${name}`)]));
  const module = fs.readFileSync(modulePath);
  const { Core } = await evaluate(assets.get("static/core.js"));
  const request = { path: "generated.js", language: "en", store: new Map() };
  const generated = new Core(new WebAssembly.Module(module)).call(request).text;
  return assets.set("static/sandbox.wasm", module).set("generated.js", generated);
}

/** The modules that this one leads to, so that a slow link gets them all at once. */
function modulesFrom(name, found = new Set()) {
  if (found.has(name)) return found;
  found.add(name);
  for (const [, other] of String(assets.get(name)).matchAll(/^(?:import .*|\}) from "(.+)";$/gm)) {
    modulesFrom(path.posix.join(path.posix.dirname(name), other), found);
  }
  return found;
}

/** Those of the server's page, and then the static page's own. */
function links() {
  const base = `${version}/assets`;
  const shared = String(read("src/pages/index.html")).match(/^<link .*$/gm);
  const roots = ["static/main.js", "main.js", "studio.js"];
  const modules = new Set(roots.flatMap((root) => [...modulesFrom(root)]));
  return [
    ...shared.map((link) => link.replace("AREA", version)),
    `<link rel="stylesheet" href="${base}/static/static.css">`,
    ...[...modules].map((name) => `<link rel="modulepreload" href="${base}/${name}">`),
  ].join("\n");
}

/** A frame inherits the page's policy, which therefore names each inline script that one may run. */
function inlineScripts() {
  const frame = String(assets.get("frame.html")).match(/<script>(.*)<\/script>/s)[1];
  const replays = fs.readdirSync(inRepository("templates/replay")).sort();
  const scripts = replays.filter((name) => name.endsWith(".js"));
  return [frame, ...scripts.map((name) => `\n${read(`templates/replay/${name}`)}`)];
}

async function fillPage() {
  const { texts } = await evaluate(assets.get("generated.js"));
  const paragraphs = (id) =>
    Object.keys(texts).map((tag) => `<p lang="${tag}">${texts[tag][`static-${id}`].join("")}</p>`);
  const values = {
    version,
    links: links(),
    bytes: assets.get("static/sandbox.wasm").length,
    hashes: inlineScripts()
      .map((script) => `'${digest(script)}'`)
      .join(" "),
  };
  // Any other name is a text, which is shown before the language is known.
  const value = (_, name) => values[name] ?? paragraphs(name).join("");
  return String(top.get("index.html")).replaceAll(/\{\{([\w-]+)\}\}/g, value);
}

function write(name, contents) {
  fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
  fs.writeFileSync(path.join(folder, name), contents);
}

const assets = await readAssets();
const top = new Map(AT_THE_TOP.map((name) => [name, read(`src/pages/static/${name}`)]));
const everything = [...assets, ...top].map(([name, bytes]) => name + digest(bytes));
const version = sha256(everything.join(), "hex").slice(0, 12);
const page = await fillPage();

fs.rmSync(folder, { recursive: true, force: true });
const digests = {};
for (const [name, bytes] of assets) {
  write(`${version}/assets/${name}`, bytes);
  digests[`${version}/assets/${name}`] = digest(bytes);
}
const site = JSON.stringify({ version, page, digests });
top.set("index.html", page);
top.set("service-worker.js", `self.SITE = ${site};\n\n${top.get("service-worker.js")}`);
for (const [name, contents] of top) write(name, contents);
