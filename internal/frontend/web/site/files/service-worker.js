// Keeps one whole release of the site, for use offline. A newer one is fetched in
// the background and takes over once every tab has closed, so files never mix.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (globalThis));
const ROOT = worker.registration.scope;
/** Caches belong to the whole origin, which may hold other sites and other copies of this one. */
const FAMILY = `cubecoach ${ROOT} `;
const CACHE = FAMILY + RELEASE.hash;

worker.addEventListener("install", (event) => event.waitUntil(store()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  const file = address.startsWith(ROOT) && (address.slice(ROOT.length) || "index.html");
  if (file && RELEASE.files.includes(file)) event.respondWith(recall(file));
});

async function store() {
  const cache = await caches.open(CACHE);
  await cache.addAll(RELEASE.files.map((file) => new Request(file, { cache: "no-cache" })));
}

async function takeOver() {
  const stale = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {string} file */
async function recall(file) {
  const response = (await caches.match(file, { cacheName: CACHE, ignoreVary: true })) ?? (await fetch(file));
  // Many hosts redirect index.html to its folder, and a browser refuses a page that was redirected.
  return response.redirected ? new Response(response.body, response) : response;
}
