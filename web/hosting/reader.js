// Calls the functions of `web/src/reader.rs`, in a worker that is started when it is first needed.
import { downloadModule } from "./download.js";

/** @type {Promise<Worker> | undefined} */
let started;

async function start() {
  const module = await (await downloadModule(READER_MODULE)).compiled();
  const worker = new Worker(URL.createObjectURL(new Blob([READER_SCRIPT], { type: "text/javascript" })));
  worker.postMessage(module);
  return worker;
}

/**
 * @param {Worker} worker
 * @param {ReaderCall} call
 */
function ask(worker, call) {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve, reject) => {
    const crashed = (/** @type {Event} */ event) => {
      // Otherwise the error goes on to the window, and passes for a crash of the page.
      event.preventDefault();
      worker.terminate();
      reject(new Error("The reader has stopped."));
    };
    worker.addEventListener("error", crashed);
    port1.onmessage = ({ data }) => {
      worker.removeEventListener("error", crashed);
      port1.close();
      resolve(data);
    };
    worker.postMessage(call, [port2]);
  });
}

/**
 * @param {ReaderCall["name"]} name
 * @param {Uint8Array} argument
 * @returns {Promise<Uint8Array>} rejects if the module does not arrive or has crashed. The next call then starts again.
 */
export async function callReader(name, argument) {
  try {
    return await ask(await (started ??= start()), { name, argument });
  } catch (error) {
    started = undefined;
    throw error;
  }
}
