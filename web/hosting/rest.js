// The module comes in two parts: what the first puzzle needs, and the rest. This is joined to the
// script that loads the first part, in the page and in the worker alike.
/* global wasm */

const REST = new URL("RELEASE_REST", import.meta.url);
let joined = false;

/** @param {WebAssembly.Module} rest */
function joinRest(rest) {
  // Instantiating it puts its functions in the first part's table, in place of the stand-ins.
  if (!joined) new WebAssembly.Instance(rest, { primary: wasm });
  joined = true;
}

export async function fetchRest() {
  const response = await fetch(REST);
  if (response.ok) joinRest(await WebAssembly.compile(await response.arrayBuffer()));
}

/** A call cannot wait for a promise, so one that comes too early has to block. */
function fetchRestNow() {
  const request = new XMLHttpRequest();
  request.open("GET", REST, false);
  // A page may block only for text, and this encoding keeps each byte in a character's low bits.
  request.overrideMimeType("text/plain; charset=x-user-defined");
  request.send();
  if (request.status !== 200) throw new DOMException("a file did not arrive", "NetworkError");
  const text = request.responseText;
  joinRest(new WebAssembly.Module(new Uint8Array(text.length).map((_, at) => text.charCodeAt(at))));
}

/** The first part imports a stand-in for each function of the rest, named by its slot in the table. */
export const placeholder = new Proxy(
  {},
  {
    get:
      (_, slot) =>
      (/** @type {unknown[]} */ ...values) => {
        if (!joined) fetchRestNow();
        return /** @type {WebAssembly.Table} */ (wasm.RELEASE_TABLE).get(Number(slot))(...values);
      },
  },
);
