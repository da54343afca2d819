// Serves dist/ under a sub-path, as a static host would.
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

const SUB_PATH = "/some/where";

/**
 * Starts the server on a free port of this machine.
 * @returns {Promise<{ url: string, close: () => void }>}
 */
export async function serve() {
  const files = sirv(fileURLToPath(new URL("../dist", import.meta.url)), { dev: true });
  const server = createServer((request, response) => {
    if (request.url.startsWith(`${SUB_PATH}/`)) {
      request.url = request.url.slice(SUB_PATH.length);
      files(request, response);
    } else {
      response.writeHead(404).end();
    }
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { url: `http://127.0.0.1:${server.address().port}${SUB_PATH}/`, close };
}
