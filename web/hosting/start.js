// Starts the app, and only then fetches the rest of it and prepares for working offline.
import start, { fetchRest } from "RELEASE_GLUE";

await start({ module_or_path: new URL("RELEASE_MODULE", import.meta.url) });
// Either may fail without harm: the rest is fetched again when it is needed, and plain HTTP and
// private windows have no service worker.
await fetchRest().catch(() => {});
await navigator.serviceWorker?.register("service-worker.js").catch(() => {});
