// The tarball that `scripts/package.sh module` makes, installed in a new project outside the checkout.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const project = mkdtempSync(join(tmpdir(), "tantalizer-"));
process.on("exit", () => rmSync(project, { recursive: true }));

/**
 * Writes a file in the project.
 * @param {string} name
 * @param {string} text
 * @returns {string} its path
 */
export function write(name, text) {
  writeFileSync(join(project, name), text);
  return join(project, name);
}

const [, version] = readFileSync(join(ROOT, "Cargo.toml"), "utf8").match(/^version = "(.*)"/m);
const tarball = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", `package/tantalizer-${version}.tgz`);
write("package.json", '{ "type": "module" }');
execFileSync("npm", ["install", "--offline", "--no-audit", "--no-fund", tarball], { cwd: project });

/** What `import * from "tantalizer"` gives there. */
export const solver = await import(pathToFileURL(write("all.js", 'export * from "tantalizer";')));
