// Serves dist/ under a sub-path, as a static host would.
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import compression from "compression";
import sirv from "sirv";

export const DIST = fileURLToPath(new URL("../dist", import.meta.url));
const SUB_PATH = "/some/where";

/**
 * Starts the server on a free port of this machine.
 * @param {() => string} [folder] what to serve, asked at each request
 * @param {{ gzip?: boolean }} [options]
 * @returns {Promise<{ url: string, close: () => void, unplug: (off: boolean) => void }>}
 */
export async function serve(folder = () => DIST, { gzip = false } = {}) {
  const compress = compression({ filter: () => gzip });
  let unplugged = false;
  const server = createServer((request, response) => {
    if (unplugged) {
      request.destroy();
    } else if (request.url.startsWith(`${SUB_PATH}/`)) {
      request.url = request.url.slice(SUB_PATH.length);
      request.headers["accept-encoding"] = "gzip";
      compress(request, response, () => sirv(folder(), { dev: true, etag: gzip })(request, response));
    } else {
      response.writeHead(404).end();
    }
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { url: `http://127.0.0.1:${server.address().port}${SUB_PATH}/`, close, unplug: (off) => (unplugged = off) };
}
