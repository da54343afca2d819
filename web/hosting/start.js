// Starts the app, and offers it what takes a script of its own.
import "./theme.js";
import { hasTrouble, parsed, reportCrashes, showProgress, showTrouble } from "./boot-screen.js";
import { decode } from "./decoder.js";
import { download } from "./download.js";
import { keepForOffline, replaceFailedRelease } from "./offline.js";

/**
 * The worker runs the page's own bindings and its module, already compiled. So it needs no request,
 * and cannot be of another release.
 * @param {WebAssembly.Module} module
 */
function workerStarter(module) {
  const source = [document.getElementById("bindings")?.textContent ?? "", WORKER_SCRIPT];
  const script = URL.createObjectURL(new Blob(source, { type: "text/javascript" }));
  return () => {
    const worker = new Worker(script);
    worker.postMessage(module);
    return worker;
  };
}

async function start() {
  const app = await download(APP_MODULE, showProgress).catch(() => null);
  if (!app) return showTrouble("connection");
  const module = await app.compiled().catch(() => null);
  if (!module) return showTrouble("no-webassembly");
  await parsed;
  // `worker/client.rs` and `browser/files.rs` call these.
  Object.assign(window, { tantalizer: { startWorker: workerStarter(module), decode } });
  await appBindings.default({ module_or_path: module });
  keepForOffline();
}

if (!hasTrouble()) {
  reportCrashes();
  start().catch((error) => showTrouble("crash", error));
  replaceFailedRelease();
}
