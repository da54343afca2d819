// Splits the WebAssembly module in two, so that the first puzzle need not wait for the other
// families, the other modes or the searches. The choice of what goes where affects only speed: a call to
// the second part fetches it, if it has not yet arrived.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** The Rust modules that playing a tower does not need. */
const LATER = [
  /tantalizer\w*::(nine|happy|digit|census|homework|print|qr|search)::/,
  /tantalizer::tower::(?!puzzle|stack::|game|graph|arrows)/,
  /tantalizer_notation::.*generate/,
  /tantalizer_api::(job|tower::(?!words))/,
  /tantalizer_play::tower::(editor|plan|search_tree|lesson::(?!factors)\w+::)/,
  /tantalizer_scene::(graph|tower::(lesson|print|graph|multigraph|why|search_tree|stacking|nets))::/,
  /tantalizer_web::tower::(solve|learn|edit|homework|generate|preview|zoom|progress|census|drawings)::/,
  /tantalizer_web::shell::(import|export|picker|share|help|report|print|list|transport|screen::dialog)/,
];
/** Identical functions are merged under one of their names, so the name of a small one means little. */
const FEWEST_LINES = 250;
const FEATURES = ["--enable-bulk-memory", "--enable-nontrapping-float-to-int", "--enable-reference-types", "--enable-multivalue"];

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
  const functions = new Map(bodies.map((body) => [body.slice(0, body.search(/\s/)), body]));
  /** @param {string} name */
  const isForNow = (name) => {
    const [body, path] = [functions.get(name), name.replaceAll(/\\5b[0-9a-f]+\\5d/g, "")];
    return body !== undefined && (body.split("\n").length < FEWEST_LINES || !LATER.some((it) => it.test(path)));
  };
  const found = new Set(names((head.match(/^ \((elem|export|start) .*/gm) ?? []).join(" ")).filter(isForNow));
  for (const name of found) {
    const callees = names((functions.get(name)?.match(/call \$\S+/g) ?? []).join(" "));
    for (const callee of callees) if (!found.has(callee) && isForNow(callee)) found.add(callee);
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
    // Functions with like names have like code, and compress better side by side.
    const passes = ["--duplicate-function-elimination", "--remove-unused-module-elements", "--reorder-functions-by-name"];
    binaryen("wasm-opt", input, "-g", ...passes, "-o", input);
    writeFileSync(list, [...needed(binaryen("wasm-dis", input))].join("\n"));
    binaryen("wasm-split", input, `--keep-funcs=@${list}`, "--export-prefix=%", "-o1", first, "-o2", rest);
    for (const part of [first, rest]) binaryen("wasm-opt", part, "-Oz", "--low-memory-unused", "--strip-producers", "-o", part);
    return { first: readFileSync(first), rest: readFileSync(rest), table: filledTable(binaryen("wasm-dis", rest)) };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
