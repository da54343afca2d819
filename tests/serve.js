// Serves dist/ under a sub-path, as a static host would.
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

/** @typedef {(request: import("node:http").IncomingMessage, response: import("node:http").ServerResponse, pass: () => void) => void} Fault */

export const DIST = fileURLToPath(new URL("../dist", import.meta.url));
const SUB_PATH = "/some/where";

/**
 * What a poor connection does to every request.
 * @satisfies {Record<string, Fault>}
 */
export const FAULTS = {
  offline: (request) => request.destroy(),
  stalled: () => {},
  signInPage: (_, response) => response.writeHead(200, { "Content-Type": "text/html", "Cache-Control": "max-age=3600" }).end("<h1>Sign in to Wi-Fi</h1>"),
};

/**
 * Starts the server on a free port of this machine. Its files are stale as soon as they arrive, so
 * the browser's own cache never makes a test pass. A file with a `.gz` beside it is sent compressed.
 * @param {() => string} [folder] what to serve, asked at each request
 * @returns {Promise<{ url: string, close: () => void, setFault: (fault: Fault | null) => void }>}
 */
export async function serve(folder = () => DIST) {
  /** @type {Fault | null} */
  let fault = null;
  const server = createServer((request, response) => {
    const pass = () => {
      if (!request.url.startsWith(`${SUB_PATH}/`)) return response.writeHead(404).end();
      request.url = request.url.slice(SUB_PATH.length);
      sirv(folder(), { dev: true, etag: true, gzip: true })(request, response);
    };
    if (fault) fault(request, response, pass);
    else pass();
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { url: `http://127.0.0.1:${server.address().port}${SUB_PATH}/`, close, setFault: (next) => (fault = next) };
}
