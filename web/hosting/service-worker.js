// Keeps one whole release, and answers from it without waiting for the network. The browser looks
// for a new version of this file on each visit, and so finds a new release.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Another copy of the app may be on the same origin, under another path. */
const PREFIX = `tantalizer ${worker.registration.scope} `;
const CACHE = PREFIX + RELEASE.id;

/**
 * Rejects unless the reply is this release's file, and not, say, a Wi-Fi sign-in page.
 * @param {{ name: string, integrity?: string }} file
 */
async function fetchFile({ name, integrity }) {
  if (integrity) return fetch(name, { integrity, cache: "force-cache" }).catch(() => fetch(name, { integrity, cache: "reload" }));
  // Some hosts alter pages and pictures, so these are not held to a digest.
  const response = await fetch(name, { cache: "no-cache" });
  const body = await response.blob();
  const isPage = name === "./" || body.type.includes("html");
  if (!response.ok || (isPage && !(await body.text()).includes(RELEASE.id))) throw new Error(`${name} is not of this release.`);
  // A response that was redirected may not answer a navigation, but a copy may.
  return new Response(body);
}

/** Fails, and so leaves the last release in charge, unless every file of this one arrives. */
async function keepRelease() {
  const responses = await Promise.all(RELEASE.files.map(fetchFile));
  const cache = await caches.open(CACHE);
  await Promise.all(RELEASE.files.map(({ name }, at) => cache.put(name, responses[at])));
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
  // A query, such as a chat app adds to a link, never chooses another file.
  const path = new URL(request.url).pathname.replace(/\/index\.html$/, "/");
  const kept = await caches.match(path, { cacheName: CACHE, ignoreVary: true });
  return kept ?? (await caches.match(path, { ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOldReleases()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});
