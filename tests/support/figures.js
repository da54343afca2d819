// Prints a benchmark's figures beside their targets. A miss is printed, and is not a failure.
import { cpus, loadavg } from "node:os";

/** @param {string} conditions */
export function heading(conditions) {
  console.log(`\n${cpus().length} × ${cpus()[0].model}, load ${loadavg()[0].toFixed(1)}`);
  row(conditions, "Measured", "Target");
}

/**
 * @param {string} what
 * @param {number} figure
 * @param {string} unit
 * @param {{ under: number } | { reaches: number }} target
 */
export function report(what, figure, unit, target) {
  const [met, goal] =
    "under" in target
      ? [figure < target.under, `< ${target.under}`]
      : [Math.round(figure) >= target.reaches, target.reaches];
  row(what, `${figure.toFixed(1)} ${unit}`, `${goal} ${unit}`, met ? "met" : "MISSED");
}

/** @type {(what: string, measured: string, target?: string, verdict?: string) => void} */
export function row(what, measured, target = "", verdict = "") {
  console.log(`${what.padEnd(64)}${measured.padStart(12)}${target.padStart(14)}  ${verdict}`.trimEnd());
}

/** @param {number[]} figures */
export function median(figures) {
  return figures.toSorted((a, b) => a - b)[figures.length >> 1];
}
