// Starts the app, and offers it what takes a script of its own.
import "./theme.js";
import { hasTrouble, parsed, reportCrashes, showProgress, showTrouble } from "./boot-screen.js";
import { fetchCatalogue, firstCatalogue, languages } from "./catalogue.js";
import { downloadModule } from "./download.js";
import { keepForOffline, replaceFailedRelease } from "./offline.js";
import { callReader } from "./reader.js";
import { prepareWorkers } from "./workers.js";

async function start() {
  const workers = parsed.then(prepareWorkers);
  const words = firstCatalogue();
  const app = await downloadModule(APP_MODULE, showProgress).catch(() => null);
  if (!app) return showTrouble("connection");
  const module = await app.compiled().catch(() => null);
  if (!module) return showTrouble("no-webassembly");
  const [startWorker, catalogue] = await Promise.all([workers, words]);
  // `worker/client.rs`, `browser/reader.rs` and `browser/language.rs` use these.
  Object.assign(window, { tantalizer: { startWorker: () => startWorker(module), callReader, catalogue, fetchCatalogue, languages } });
  await appBindings.default({ module_or_path: module });
  keepForOffline();
}

if (!hasTrouble()) {
  reportCrashes();
  start().catch((error) => showTrouble("crash", error));
  replaceFailedRelease();
}
