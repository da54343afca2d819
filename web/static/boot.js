// Shows a message if the app cannot start, or has crashed.
(() => {
  let failed = false;

  /** @param {string} id */
  function element(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
  }

  /** @param {string} message */
  function show(message) {
    element("boot-message").textContent = message;
    element("boot").hidden = element("boot-ways").hidden = false;
    element("app").remove();
    element("boot-reload").addEventListener("click", (event) => {
      event.preventDefault();
      location.reload();
    });
  }

  /** @param {string} message */
  function fail(message) {
    if (failed) return;
    failed = true;
    if (document.readyState === "loading") {
      document.addEventListener("DOMContentLoaded", () => show(message));
    } else {
      show(message);
    }
  }

  /** @param {unknown} cause */
  function crashed(cause) {
    fail(`Tantalizer has hit a bug (${cause}). Your puzzle is safe in the address bar, so reload to carry on.`);
  }

  /**
   * @param {unknown} error
   * @param {EventTarget | null} target
   */
  function caught(error, target) {
    const started = document.getElementById("app")?.hasChildNodes();
    if (!started && (error || target instanceof HTMLScriptElement)) {
      fail(`Tantalizer could not start (${error ?? "a file did not arrive"}). Check your connection, then reload.`);
    } else if (error instanceof DOMException && error.name === "NetworkError") {
      fail("A part of Tantalizer did not arrive. Check your connection, then reload: your puzzle is safe in the address bar.");
    } else if (error instanceof Error && error.stack?.includes("wasm")) {
      // Errors from elsewhere, such as a browser extension, do the app no harm.
      crashed(error.message);
    }
  }

  addEventListener("error", (event) => caught(event.error, event.target), true);
  addEventListener("unhandledrejection", (event) => caught(event.reason, null));
  addEventListener("tantalizer-panic", (event) => crashed(/** @type {CustomEvent} */ (event).detail));
  if (typeof WebAssembly !== "object") {
    fail(
      "Tantalizer needs WebAssembly, and this browser has it missing or switched off. " +
        "Open the same link in a current Firefox, Chrome, Edge or Safari.",
    );
  }
})();
