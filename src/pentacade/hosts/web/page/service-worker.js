// Keeps one whole build for offline play. The builder fills in BUILD.
//
// Every file but the page has its content's hash in its address, so a cached copy is never
// stale. The page itself comes from the network while there is one, and names its own files.

/** @type {{id: string, urls: string[]}} */
const BUILD = JSON.parse("{{build}}");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Other sites may share this origin, and with it the list of caches. */
const FAMILY = `pentacade ${worker.registration.scope} `;
const CACHE = FAMILY + BUILD.id;
const PAGE = new URL("index.html", worker.registration.scope).href;
const KEPT = new Set(BUILD.urls.map((url) => new URL(url, PAGE).href));
/** On a connection slower than this, the cached page is the better one. */
const MAX_PAGE_WAIT_MS = 3000;
/** Few enough that a game which the player opens meanwhile still gets its share. */
const DOWNLOADS_AT_ONCE = 3;

worker.addEventListener("install", (event) => event.waitUntil(keepBuild()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherBuilds()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.replace(/[?#].*/, "");
  if (request.mode === "navigate" && [PAGE, worker.registration.scope].includes(address)) {
    event.respondWith(newestPage(request));
  } else if (request.method === "GET" && KEPT.has(request.url)) {
    event.respondWith(kept(request.url).then((response) => response ?? fetch(request)));
  }
});

/** If this fails, the build before stays in use, and the next visit carries on from here. */
async function keepBuild() {
  const cache = await caches.open(CACHE);
  const queue = [...KEPT];
  async function work() {
    for (let url = queue.shift(); url; url = queue.shift()) {
      if (await kept(url)) continue;
      await cache.put(url, (await caches.match(url)) ?? (await download(url)));
    }
  }
  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, work));

  const page = await download(PAGE, { cache: "no-cache" });
  const html = await page.text();
  if (!html.includes(BUILD.id)) throw new Error("The page is of another build.");
  // A new response, because one that was redirected may not answer a navigation.
  await cache.put(PAGE, new Response(html, { headers: { "Content-Type": "text/html" } }));
  await worker.skipWaiting();
}

async function dropOtherBuilds() {
  for (const name of await caches.keys()) {
    if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** @param {Request} request */
async function newestPage(request) {
  const fresh = fetch(request, { cache: "no-cache" });
  /** @type {Promise<undefined>} */
  const patience = new Promise((resolve) => setTimeout(resolve, MAX_PAGE_WAIT_MS));
  const response = await Promise.race([fresh.catch(() => undefined), patience]);
  return response && response.status < 500 ? response : ((await kept(PAGE)) ?? fresh);
}

/** @param {string} url */
function kept(url) {
  return caches.match(url, { cacheName: CACHE, ignoreVary: true });
}

/**
 * @param {string} url
 * @param {RequestInit} [options]
 */
async function download(url, options) {
  const response = await fetch(url, options);
  if (!response.ok) throw new Error(`The server answered ${response.status} for ${url}.`);
  return response;
}
