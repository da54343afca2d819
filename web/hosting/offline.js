// The page's dealings with the service worker. Plain HTTP and some private windows have none.

/** Asks the service worker to keep this release. What `./dev serve` shows is not a release, and is not kept. */
export function keepForOffline() {
  if (document.querySelector("meta[name=release]")) navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}

/**
 * A new release waits for the next visit, so as not to interrupt a game. But if the kept one could
 * only show a notice, as for a link that a newer one made, there is nothing to interrupt.
 */
export function replaceFailedRelease() {
  if (!navigator.serviceWorker?.controller) return;
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    if ("trouble" in document.documentElement.dataset || document.querySelector("#app .notice")) location.reload();
  });
}
