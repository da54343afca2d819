// Turns a file's bytes into text, with a module that is fetched when it is first needed.
import start, { decode as decodeNow, readMail as readMailNow } from "decoder-bindings";
import { download } from "./download.js";

/** @type {Promise<unknown> | undefined} */
let started;

/** Rejects if the module does not arrive. The next call then tries again. */
async function arrival() {
  started ??= download(DECODER_MODULE).then(async (it) => start({ module_or_path: await it.compiled() }));
  await started.catch((error) => {
    started = undefined;
    throw error;
  });
}

/** @param {Uint8Array} bytes */
export const decode = (bytes) => arrival().then(() => decodeNow(bytes));

/** @param {Uint8Array} bytes */
export const readMail = (bytes) => arrival().then(() => readMailNow(bytes));
