// Splits the WebAssembly module in two, so that the first puzzle need not wait for the other
// families, the lessons or the printer. The choice of what goes where affects only speed: a call to
// the second part fetches it, if it has not yet arrived.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** The Rust modules that neither Play nor Solve needs for a tower. */
const LATER = ["nine", "happy", "digit", "census", "homework", "print", "lesson", "learn", "import", "export", "picker", "share", "help", "dialog", "report", "qr", "generate", "edit", "editor", "proof", "obstacle", "nearest"];
const FEATURES = ["--enable-bulk-memory", "--enable-nontrapping-float-to-int", "--enable-reference-types", "--enable-multivalue"];

/** In a mangled name, each part of a path follows its length. */
const IS_LATER = new RegExp(`tantalizer.*(${LATER.map((name) => `${name.length}${name}`).join("|")})`);

/**
 * @param {string} tool
 * @param {string[]} words
 */
function binaryen(tool, ...words) {
  return execFileSync(tool, [...words, ...FEATURES], { encoding: "utf8", maxBuffer: 1 << 28 });
}

/**
 * The functions that can be reached without passing through one that is for later.
 * @param {string} text the module, in the text format
 * @returns {Set<string>}
 */
function needed(text) {
  const [head, ...bodies] = text.split("\n (func $");
  /** @type {(part: string) => string[]} */
  const names = (part) => [...part.matchAll(/\$([^\s()]+)/g)].map(([, name]) => name);
  const mentions = new Map(bodies.map((body) => [body.slice(0, body.search(/\s/)), names((body.match(/call \$\S+/g) ?? []).join(" "))]));
  const found = new Set(names((head.match(/^ \((elem|export|start) .*/gm) ?? []).join(" ")).filter((name) => mentions.has(name) && !IS_LATER.test(name)));
  for (const name of found) {
    for (const callee of mentions.get(name) ?? []) if (mentions.has(callee) && !IS_LATER.test(callee)) found.add(callee);
  }
  return found;
}

/**
 * The table that the second part puts its functions in.
 * @param {string} text that part, in the text format
 */
function filledTable(text) {
  const [, alias] = text.match(/^ \(elem \S+ \(table (\S+)\)/m) ?? [];
  const line = text.match(/^ \(import .*/gm)?.find((it) => it.includes(`(table ${alias} `));
  if (!line) throw new Error("The second part fills no table.");
  return line.split('"')[3];
}

/**
 * @param {Buffer} whole a module that still has its functions' names
 * @returns {{ first: Buffer, rest: Buffer, table: string }} its parts, and the name of the table that they share
 */
export function split(whole) {
  const folder = mkdtempSync(join(tmpdir(), "tantalizer-"));
  const [input, list, first, rest] = ["whole.wasm", "needed.txt", "first.wasm", "rest.wasm"].map((name) => join(folder, name));
  try {
    writeFileSync(input, whole);
    // Inlining would fold what is for later into its callers, so it waits until the parts are apart.
    binaryen("wasm-opt", input, "-g", "--duplicate-function-elimination", "--remove-unused-module-elements", "-o", input);
    writeFileSync(list, [...needed(binaryen("wasm-dis", input))].join("\n"));
    binaryen("wasm-split", input, `--keep-funcs=@${list}`, "--export-prefix=%", "-o1", first, "-o2", rest);
    for (const part of [first, rest]) binaryen("wasm-opt", part, "-Oz", "--low-memory-unused", "--strip-producers", "-o", part);
    return { first: readFileSync(first), rest: readFileSync(rest), table: filledTable(binaryen("wasm-dis", rest)) };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
