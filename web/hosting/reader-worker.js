// The script of the reader's worker. The first message is the module. Each later one is a call, with a port for its result.
import { answer, decode, initSync, readMail } from "reader-bindings";

const FUNCTIONS = { answer, decode, readMail };

addEventListener("message", (/** @type {MessageEvent<WebAssembly.Module | ReaderCall>} */ { data, ports: [port] }) => {
  if ("name" in data) port.postMessage(FUNCTIONS[data.name](data.argument));
  else initSync({ module: data });
});
