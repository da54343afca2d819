// Keeps one whole release for use offline. Pages come from the network when it answers, so a new
// release shows on the next visit. They name their scripts, styles and modules by content, so files
// of two releases never meet.

/** @type {{ id: string, start: string, files: string[] }} */
const RELEASE = JSON.parse("RELEASE_JSON");
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Another copy of the app may be on the same origin, under another path. */
const PREFIX = `tantalizer ${worker.registration.scope} `;
const CACHE = PREFIX + RELEASE.id;
const NAMED_BY_CONTENT = /-[0-9a-f]{16}\.\w+$/;
/** How long a poor connection gets, before the kept copy is used. */
const PATIENCE_MS = 3000;

/** Fails, and so leaves the last release in charge, unless every file of this one arrives. */
async function keepRelease() {
  const page = await fetch("./", { cache: "no-cache" });
  if (!(await page.clone().text()).includes(RELEASE.start)) throw new Error("The page is of another release.");
  const cache = await caches.open(CACHE);
  await cache.addAll(RELEASE.files.map((file) => new Request(file, { cache: NAMED_BY_CONTENT.test(file) ? "default" : "no-cache" })));
  await cache.put("./", page);
  await worker.skipWaiting();
}

/** The release before this one stays, for the tabs that are still running it. */
async function dropOldReleases() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const path = new URL(request.url).pathname;
  if (NAMED_BY_CONTENT.test(path)) return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
  const kept = await caches.match(path.replace(/\/index\.html$/, "/"), { cacheName: CACHE, ignoreVary: true });
  if (!kept) return fetch(request);
  const fresh = fetch(request, { cache: "no-cache" }).then(
    (response) => (response.ok || response.type === "opaqueredirect" ? response : kept),
    () => kept,
  );
  return Promise.race([fresh, new Promise((done) => setTimeout(done, PATIENCE_MS, kept))]);
}

worker.addEventListener("install", (event) => event.waitUntil(keepRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOldReleases()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});
