// Starts the app, and offers it what takes a script of its own.
import "./theme.js";
import { hasTrouble, parsed, reportCrashes, showProgress, showTrouble } from "./boot-screen.js";
import { download } from "./download.js";
import { keepForOffline, replaceFailedRelease } from "./offline.js";
import { reader } from "./reader.js";
import { prepareWorkers } from "./workers.js";

async function start() {
  const workers = parsed.then(prepareWorkers);
  const app = await download(APP_MODULE, showProgress).catch(() => null);
  if (!app) return showTrouble("connection");
  const module = await app.compiled().catch(() => null);
  if (!module) return showTrouble("no-webassembly");
  const startWorker = await workers;
  // `worker/client.rs` and `browser/files.rs` call these.
  Object.assign(window, { tantalizer: { startWorker: () => startWorker(module), ...reader } });
  await appBindings.default({ module_or_path: module });
  keepForOffline();
}

if (!hasTrouble()) {
  reportCrashes();
  start().catch((error) => showTrouble("crash", error));
  replaceFailedRelease();
}
