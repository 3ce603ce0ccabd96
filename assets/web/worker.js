// Keeps one whole release for offline play.
//
// A release's code lies in a folder named after it, so a page can never load another release's.
// Whatever a host may edit is taken from the network first.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const RELEASE = "{{release}}";
const FILES = "{{files}}".split(" ");
// Caches are shared by a whole origin, which may hold several copies of the game.
const FAMILY = `surefoot ${worker.registration.scope} `;
const CACHE = FAMILY + RELEASE;
const PATIENCE_MS = 4000;

/**
 * @param {Cache} cache
 * @param {string} folder
 */
async function keepMods(cache, folder) {
  /** @param {string} name */
  const address = (name) => `assets/${folder}/${name.trim()}?${RELEASE}`;
  await cache.add(address("index.txt"));
  const index = await (await cache.match(address("index.txt")))?.text();
  await Promise.allSettled((index?.match(/^[^#\s].*/gm) ?? []).map((name) => cache.add(address(name))));
}

async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  const page = (await (await cache.match("index.html"))?.text()) ?? "";
  // A host that is midway through an update may still serve the old page.
  if (!page.includes(RELEASE)) throw new Error("mixed releases");
  // Some hosts redirect `index.html` to its folder, and a redirected response cannot answer a navigation.
  await cache.put("index.html", new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  await Promise.allSettled(["presets", "themes"].map((folder) => keepMods(cache, folder)));
  await worker.skipWaiting();
}

async function activate() {
  const stale = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const [cache, url] = [await caches.open(CACHE), new URL(request.url)];
  const isPage = request.mode === "navigate" && /\/(index\.html)?$/.test(url.pathname);
  const kept = await cache.match(isPage ? "index.html" : request);
  if (kept && url.pathname.includes(`/${RELEASE}/`)) return kept;

  const fresh = fetch(request, { cache: "no-cache" }).then(async (response) => {
    if (response.ok && url.search === `?${RELEASE}`) await cache.put(request, response.clone());
    return kept && response.status >= 500 ? kept : response;
  });
  if (!kept) return fresh;
  /** @type {Promise<Response>} */
  const impatient = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([fresh.catch(() => kept), impatient]);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});
