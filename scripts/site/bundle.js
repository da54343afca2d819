// Bundles scripts and styles, and lowers them to what the browsers in `.browserslistrc` understand.
import { fileURLToPath } from "node:url";
import browserslist from "browserslist";
import browserslistToEsbuild from "browserslist-to-esbuild";
import { buildSync } from "esbuild";
import { browserslistToTargets, bundle } from "lightningcss";

const WEB = fileURLToPath(new URL("../../web/", import.meta.url));
const BROWSERS = browserslist(undefined, { path: WEB });

/**
 * @param {string} name a file in web/hosting
 * @param {{ bindings?: string, constants?: Record<string, unknown>, target?: string }} [options]
 *   the file that "bindings" stands for, the values that `build.d.ts` declares, and an older syntax
 * @returns {string} a classic script
 */
export function bundleScript(name, { bindings, constants = {}, target } = {}) {
  const values = Object.entries(constants).map(([key, value]) => [key, JSON.stringify(value)]);
  const { outputFiles = [] } = buildSync({
    entryPoints: [`${WEB}hosting/${name}`],
    alias: bindings ? { bindings } : {},
    // The bindings read their own address only when they are given no module.
    define: { "import.meta.url": "undefined", ...Object.fromEntries(values) },
    target: target ?? browserslistToEsbuild(BROWSERS),
    bundle: true,
    format: "iife",
    minify: true,
    write: false,
  });
  return outputFiles[0].text.trim();
}

/** @param {string} name a file in web/styles */
export function bundleStyles(name) {
  const { code } = bundle({ filename: `${WEB}styles/${name}`, targets: browserslistToTargets(BROWSERS), minify: true });
  return code.toString();
}
