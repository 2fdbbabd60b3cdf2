// Serves the offline copy that js/offline.js keeps.
//
// Every file but the page has its content's hash in its address, so a kept copy is never stale.
// The page itself comes from the network while there is one, and names its own files.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PAGE = new URL("index.html", worker.registration.scope).href;
/** On a connection slower than this, the kept page is the better one. */
const MAX_PAGE_WAIT_MS = 3000;

worker.addEventListener("install", (event) => event.waitUntil(worker.skipWaiting()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const isPage = [PAGE, worker.registration.scope].includes(request.url.replace(/[?#].*/, ""));
  if (request.mode === "navigate") {
    if (isPage) event.respondWith(newestPage(request));
  } else if (request.method === "GET" && !isPage) {
    event.respondWith(kept(request.url).then((response) => response ?? fetch(request)));
  }
});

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
  return caches.match(url, { ignoreVary: true });
}
