// Runs the module that `.ci/page` has built, under Node.

import fs from "node:fs";

import { SITE, siteVersion } from "./site.js";

/** Gives a function that starts an instance over a storage, and returns the way to ask it. */
export async function loadCore() {
  // Node would not take a file there for an ES module.
  const source = fs.readFileSync(
    new URL("../../src/pages/static/core.js", import.meta.url),
    "utf8",
  );
  const { Core } = await import(`data:text/javascript,${encodeURIComponent(source)}`);
  const file = `${SITE}/${siteVersion()}/assets/static/sandbox.wasm`;
  const module = new WebAssembly.Module(fs.readFileSync(file));
  return (store) => {
    const core = new Core(module);
    return (path, request) => {
      const body = new TextEncoder().encode(JSON.stringify(request));
      const { status, text } = core.call({ path, language: "en", body, store });
      if (status !== 200) throw new Error(JSON.parse(text).error);
      return JSON.parse(text);
    };
  };
}
