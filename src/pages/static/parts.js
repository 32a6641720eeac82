// Loads all that the page needs later, and holds it in memory. So a tab goes on in its own version
// when the network goes or the site is replaced, even without a service worker.

/** @typedef {Awaited<ReturnType<typeof loadParts>>} Parts */

/** @param {string} name */
async function load(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  return response;
}

/** @param {string} name */
async function loadScript(name) {
  const text = await (await load(name)).text();
  return URL.createObjectURL(new Blob([text], { type: "text/javascript" }));
}

/** A sandboxed frame gets nothing from a service worker. */
async function loadFrame() {
  return `data:text/html,${encodeURIComponent(await (await load("../frame.html")).text())}`;
}

/** @param {HTMLProgressElement | null} bar */
async function loadModule(bar) {
  const counter = new TransformStream({
    transform(chunk, stream) {
      if (bar) bar.value += chunk.length;
      stream.enqueue(chunk);
    },
  });
  const body = (await load("sandbox.wasm")).body?.pipeThrough(counter);
  // The host may not know the type.
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(body, { headers }));
}

/** @param {HTMLProgressElement | null} bar */
export async function loadParts(bar) {
  const [module, core, worker, frame] = await Promise.all([
    loadModule(bar),
    loadScript("core.js"),
    loadScript("worker.js"),
    loadFrame(),
  ]);
  return { module, core, worker, frame };
}
