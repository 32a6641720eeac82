// Keeps one whole version of the site for use without a network.
//
// Each version has a folder of its own, which its page names, so no tab can get a mix of two.

/** The build puts this line before the script. @type {{version: string, page: string, digests: Record<string, string>}} */
const { version, page, digests } = Reflect.get(self, "SITE");

/** The types of a page and of a service worker cannot be loaded together. @type {any} */
const worker = self;
const { scope } = worker.registration;
/** Other sites may share the origin, and so its caches. */
const OURS = `strategy-sandbox ${scope} `;
const CACHE = OURS + version;

/** It keeps all or nothing. The digests refuse what a half-updated host or a sign-in portal sends. */
async function keepFiles() {
  const requests = Object.entries(digests).map(
    ([file, integrity]) => new Request(file, { integrity }),
  );
  try {
    await (await caches.open(CACHE)).addAll(requests);
  } catch (error) {
    if (!(await isKept())) await caches.delete(CACHE);
    throw error;
  }
}

function isKept() {
  return caches.match(Object.keys(digests)[0], { cacheName: CACHE, ignoreVary: true });
}

async function takeOver() {
  const older = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  // A tab may be in the middle of loading the last version.
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {any} event */
async function pageFor(event) {
  if (await isKept()) return new Response(page, { headers: { "Content-Type": "text/html" } });
  // Another site of this origin may have cleared every cache.
  event.waitUntil(keepFiles().catch(() => {}));
  return fetch(event.request);
}

/** @param {Request} request */
async function fileFor(request) {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (/** @type {any} */ event) =>
  event.waitUntil(keepFiles().then(() => worker.skipWaiting())),
);
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(takeOver()));
worker.addEventListener("message", (/** @type {any} */ event) =>
  event.source.postMessage({ sandboxVersion: version }, []),
);
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { url, method } = event.request;
  if (method !== "GET" || !url.startsWith(scope)) return;
  const path = url.slice(scope.length).split(/[?#]/)[0];
  if (path === "" || path === "index.html") event.respondWith(pageFor(event));
  else if (/^[0-9a-f]{12}\/assets\//.test(path)) event.respondWith(fileFor(event.request));
});
