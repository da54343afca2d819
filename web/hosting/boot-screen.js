// The screen that is shown until the app starts, and again if it cannot go on. Its words are in `index.html`.

const root = document.documentElement;

/** The scripts are in the head, so that the download starts before the body has been read. */
export const parsed = new Promise((done) => document.addEventListener("DOMContentLoaded", done));

/** @param {number} fraction */
export function showProgress(fraction) {
  document.getElementById("boot-progress")?.setAttribute("value", String(fraction));
}

export function hasTrouble() {
  return "trouble" in root.dataset;
}

/**
 * Puts a message in place of the app. The first one stays, as later ones are its consequences.
 * @param {"connection" | "no-webassembly" | "crash"} trouble
 * @param {unknown} [cause] for a bug report
 */
export async function showTrouble(trouble, cause = "") {
  if (hasTrouble()) return;
  root.dataset.trouble = trouble;
  await parsed;
  document.getElementById("app")?.remove();
  document.getElementById("boot")?.removeAttribute("hidden");
  document.getElementById("boot-cause")?.append(String(cause));
  for (const link of document.querySelectorAll(".boot-reload")) {
    link.addEventListener("click", (event) => {
      // Following the link would drop the fragment, which holds the puzzle.
      event.preventDefault();
      location.reload();
    });
  }
}

export function reportCrashes() {
  /** @param {unknown} error */
  const caught = (error) => {
    // Errors from elsewhere, such as a browser extension, do the app no harm.
    if (error instanceof Error && error.stack?.includes("wasm")) showTrouble("crash", error.message);
  };
  addEventListener("error", (event) => caught(event.error));
  addEventListener("unhandledrejection", (event) => caught(event.reason));
  addEventListener("tantalizer-panic", (event) => showTrouble("crash", /** @type {CustomEvent} */ (event).detail));
}
