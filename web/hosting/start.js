// Starts the app. The page's module has the line to itself, and the worker's follows while the page is being drawn.
import "./theme.js";
import startPage from "bindings";
import { hasTrouble, parsed, reportCrashes, showProgress, showTrouble } from "./boot-screen.js";
import { download } from "./download.js";
import { keepForOffline, replaceFailedRelease } from "./offline.js";

const workerScript = URL.createObjectURL(new Blob([WORKER_SCRIPT], { type: "text/javascript" }));
/** @type {Promise<WebAssembly.Module> | undefined} */
let workerModule;

/** Downloads the module once, unless that fails. */
function loadWorkerModule() {
  workerModule ??= download(WORKER_MODULE)
    .then((it) => it.compiled())
    .catch((error) => {
      workerModule = undefined;
      throw error;
    });
  return workerModule;
}

/** `web/src/worker/client.rs` calls this, and tells the user if it fails. */
async function startWorker() {
  const module = await loadWorkerModule();
  const worker = new Worker(workerScript);
  worker.postMessage(module);
  return worker;
}

async function start() {
  const page = await download(PAGE_MODULE, showProgress).catch(() => null);
  if (!page) return showTrouble("connection");
  // The service worker then finds both modules in the browser's cache.
  loadWorkerModule().then(keepForOffline, keepForOffline);
  const module = await page.compiled().catch(() => null);
  if (!module) return showTrouble("no-webassembly");
  await parsed;
  await startPage({ module_or_path: module });
}

if (!hasTrouble()) {
  Object.assign(window, { tantalizer: { startWorker } });
  reportCrashes();
  start().catch((error) => showTrouble("crash", error));
  replaceFailedRelease();
}
