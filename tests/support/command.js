// The `tantalizer` command, which `./dev browser` builds, and the project's files that tests read.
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

/** @param {string} path from the top of the repository */
export function projectFile(path) {
  return readFileSync(resolve(ROOT, path), "utf8");
}

/**
 * @param {string} name such as "instant-insanity"
 * @param {string} [folder] its family's, in the library
 * @returns {string} the text of a ready puzzle
 */
export function ready(name, folder = "towers") {
  return projectFile(`crates/notation/library/${folder}/${name}.txt`);
}

/** @param {string} name the file's */
export function frozenSample(name) {
  return projectFile(`crates/notation/tests/samples/${name}`);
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
 * @returns {any} its solution as JSON. A tower's has `order`, the block numbers from the bottom up, and `sides`, the letters that each shows.
 */
export function solutionOf(text) {
  return JSON.parse(tantalizer(["solve", "-", "--json"], text));
}
