// Turns a file's bytes into text, with a module that is fetched when it is first needed.
import start, { decode as decodeNow } from "decoder-bindings";
import { download } from "./download.js";

/** @type {Promise<unknown> | undefined} */
let started;

/**
 * Rejects if the module does not arrive. The next call then tries again.
 * @param {Uint8Array} bytes
 */
export async function decode(bytes) {
  started ??= download(DECODER_MODULE).then(async (it) => start({ module_or_path: await it.compiled() }));
  await started.catch((error) => {
    started = undefined;
    throw error;
  });
  return decodeNow(bytes);
}
