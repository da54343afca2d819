// Makes the app's workers. Each runs the page's own bindings and its module, already compiled, so it
// needs no request and cannot be of another release.

/**
 * Starts a thread while the module is still on its way. Later the page is too busy drawing to start one promptly.
 * @returns {(module: WebAssembly.Module) => Worker} gives a worker that orders can be sent to at once
 */
export function prepareWorkers() {
  const source = [document.getElementById("bindings")?.textContent ?? "", WORKER_SCRIPT];
  const script = URL.createObjectURL(new Blob(source, { type: "text/javascript" }));
  /** @type {Worker | undefined} */
  let early;
  // If this one fails, the app asks for another and hears of that failure itself.
  try {
    early = new Worker(script);
    early.addEventListener("error", () => (early = undefined));
  } catch {
    early = undefined;
  }
  return (module) => {
    const worker = early ?? new Worker(script);
    early = undefined;
    worker.postMessage(module);
    return worker;
  };
}
