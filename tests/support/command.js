// The `tantalizer` command, which `./dev browser` builds, and the ready puzzles' text.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const COMMAND = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug/tantalizer");

/**
 * @param {string[]} words its arguments
 * @param {string} [input] its standard input
 * @returns {string} what it prints
 */
export function tantalizer(words, input) {
  return execFileSync(COMMAND, words, { input, encoding: "utf8", stdio: "pipe" });
}

/**
 * @param {string} name such as "instant-insanity"
 * @returns {string} the text of a ready tower
 */
export function ready(name) {
  return readFileSync(resolve(ROOT, `crates/notation/library/towers/${name}.txt`), "utf8");
}

/**
 * @param {string} site
 * @param {string} text
 * @returns {string} a link that opens the puzzle in Play
 */
export function linkTo(site, text) {
  return tantalizer(["link", "-", "--base", site], text).trim();
}

/**
 * @param {string} text
 * @returns {{ order: number[], sides: string[][] }} block numbers from the bottom up, and the letters that each shows
 */
export function solutionOf(text) {
  return JSON.parse(tantalizer(["solve", "-", "--json"], text));
}
