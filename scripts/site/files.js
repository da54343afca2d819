// What both steps of the site's build do to files.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";

/**
 * @param {string | Buffer} content
 * @returns {string} sixteen hexadecimal digits that change with the content
 */
export function fingerprint(content) {
  return createHash("sha256").update(content).digest("hex").slice(0, 16);
}

/**
 * @param {string} path
 * @param {(text: string) => string} change
 */
export function rewrite(path, change) {
  writeFileSync(path, change(readFileSync(path, "utf8")));
}

/**
 * Fails if there is nothing to replace, as there may be when a tool changes its output.
 * @param {string} text
 * @param {string} from
 * @param {string} to
 */
export function replaceOnce(text, from, to) {
  if (!text.includes(from)) throw new Error(`Nothing matches ${from}`);
  return text.replace(from, () => to);
}
