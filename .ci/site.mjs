// Puts the static site together: node site.mjs MODULE FOLDER

import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

const [modulePath, site] = process.argv.slice(2);
const pages = fileURLToPath(new URL("../src/pages", import.meta.url));
const assets = path.join(site, "assets");

const wasm = fs.readFileSync(modulePath);
const source = fs.readFileSync(path.join(pages, "static/core.js"), "utf8");
const { Core } = await import(`data:text/javascript,${encodeURIComponent(source)}`);
const core = new Core(new WebAssembly.Module(wasm));
const generated = core.call({ path: "generated.js", language: "en", store: new Map() });

fs.rmSync(site, { recursive: true, force: true });
fs.cpSync(pages, assets, { recursive: true });
fs.writeFileSync(path.join(assets, "sandbox.wasm"), wasm);
fs.writeFileSync(path.join(assets, "generated.js"), generated.text);
const index = fs.readFileSync(path.join(pages, "index.html"), "utf8");
fs.writeFileSync(path.join(site, "index.html"), index.replaceAll("AREA", "."));
