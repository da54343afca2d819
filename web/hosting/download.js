// Fetches a WebAssembly module, and compiles it as it arrives.

/** A connection that sends nothing for this long is taken to be dead. */
const PATIENCE_MS = 20_000;

/** Something else came in the file's place: an error page, a Wi-Fi sign-in page, or only a part of it. */
class WrongReply extends Error {}

/**
 * @param {ModuleFile} file
 * @param {RequestCache} cache
 * @param {(fraction: number) => void} onProgress
 */
async function attempt(file, cache, onProgress) {
  const request = new AbortController();
  let timer = setTimeout(() => request.abort(), PATIENCE_MS);
  try {
    const response = await fetch(file.name, { cache, signal: request.signal });
    if (!response.ok || !response.body) throw new WrongReply();
    // The browser keeps compiled code for the next visit only if it is given the response itself.
    const streamed = WebAssembly.compileStreaming(response.clone()).catch(() => null);
    const reader = response.body.getReader();
    /** @type {Uint8Array<ArrayBuffer>[]} */
    const chunks = [];
    let received = 0;
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      clearTimeout(timer);
      timer = setTimeout(() => request.abort(), PATIENCE_MS);
      chunks.push(next.value);
      received += next.value.length;
      onProgress(received / file.bytes);
    }
    if (received !== file.bytes) throw new WrongReply();
    // Streaming is refused if the host sends the wrong media type.
    return { compiled: async () => (await streamed) ?? WebAssembly.compile(await new Blob(chunks).arrayBuffer()) };
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Settles as soon as the last byte has arrived. It rejects only for a fault of the connection, and
 * `compiled` only for a fault of the browser.
 * @param {ModuleFile} file
 * @param {(fraction: number) => void} [onProgress]
 * @returns {Promise<{ compiled: () => Promise<WebAssembly.Module> }>}
 */
export async function download(file, onProgress = () => {}) {
  try {
    return await attempt(file, "default", onProgress);
  } catch (error) {
    if (!(error instanceof WrongReply)) throw error;
    // The wrong reply may be an old one, from the browser's cache.
    return attempt(file, "reload", onProgress);
  }
}
