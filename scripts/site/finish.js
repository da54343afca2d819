// Turns Trunk's output into a release: a split module, one style sheet, no inline script, a strict
// policy, and a service worker that knows every file.
//
// Usage: node scripts/site/finish.js FROM TO
// TANTALIZER_SITE_URL is the site's public address, which previews of shared links need.
import { createHash } from "node:crypto";
import { cpSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { extname, join } from "node:path";
import { transformSync } from "esbuild";
import { split } from "./split.js";

const POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self'",
  // A PNG is saved by drawing an SVG that is held in a blob.
  "img-src 'self' blob:",
  "connect-src 'self'",
  "worker-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");
/** Only other sites' link previews ask for these. */
const NOT_KEPT_OFFLINE = ["index.html", "preview.png"];

const [source, folder] = process.argv.slice(2);

/** @param {(string | Buffer)[]} contents */
function digest(...contents) {
  return contents.reduce((hash, content) => hash.update(content), createHash("sha256")).digest("hex").slice(0, 16);
}

/**
 * Removes the one file whose name matches.
 * @param {RegExp} pattern
 * @returns {Buffer} its content
 */
function take(pattern) {
  const names = readdirSync(folder).filter((name) => pattern.test(name));
  if (names.length !== 1) throw new Error(`${names.length} files in ${folder} match ${pattern}`);
  const content = readFileSync(join(folder, names[0]));
  rmSync(join(folder, names[0]));
  return content;
}

/**
 * @param {string} name such as "app.css"
 * @param {string | Buffer} content
 * @returns {string} the name that it was written under, minified, which changes with its content
 */
function put(name, content) {
  const ending = extname(name);
  const loader = ending === ".css" ? "css" : "js";
  const small = ending === ".wasm" ? content : transformSync(content, { loader, minify: true }).code;
  const named = name.replace(ending, `-${digest(small)}${ending}`);
  writeFileSync(join(folder, named), small);
  return named;
}

/**
 * Makes replacements, and fails if one finds nothing, as it may when a tool changes its output.
 * @param {string} text
 * @param {[string | RegExp, string][]} changes
 */
function change(text, ...changes) {
  return changes.reduce((text, [from, to]) => {
    const changed = text.replace(from, () => to);
    if (changed === text) throw new Error(`Nothing matches ${from}`);
    return changed;
  }, text);
}

/** @param {string} name */
function template(name) {
  return readFileSync(new URL(`../../web/hosting/${name}`, import.meta.url), "utf8");
}

/** @returns {{ start: string, glue: string, module: string }} the names of the files that start the app */
function finishScripts() {
  const { first, rest, table } = split(take(/_bg\.wasm$/));
  const module = put("first.wasm", first);
  const joiner = change(template("rest.js"), ["RELEASE_REST", put("rest.wasm", rest)], [".RELEASE_TABLE", `[${JSON.stringify(table)}]`]);
  const bindings = change(take(/^tantalizer-web.*\.js$/).toString(), [/(?<=__proto__: ?null,\s*)(?=["'`]\.\/)/, "placeholder,"]);
  const glue = put("bindings.js", `${bindings}\n${joiner}`);
  return { start: put("start.js", change(template("start.js"), ["RELEASE_GLUE", `./${glue}`], ["RELEASE_MODULE", module])), glue, module };
}

/** @param {{ start: string, glue: string, module: string }} scripts */
function finishPages({ start, glue, module }) {
  const [index, about] = [/^index\.html$/, /^about\.html$/].map((name) => take(name).toString());
  const sheets = [...index.matchAll(/(?<=href="?\.\/)[\w-]+(?=\.css)/g)].map(([name]) => take(new RegExp(`^${name}\\.css$`)));
  const [theme, boot] = [/^theme\.js$/, /^boot\.js$/].map(take);
  /** @type {[RegExp, string]} */
  const policy = [/(?<=<meta charset=[^>]*>)/, `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`];
  const head = [
    `<link rel="preload" href="${module}" as="fetch" type="application/wasm" crossorigin>`,
    `<link rel="modulepreload" href="${glue}">`,
    `<link rel="stylesheet" href="${put("app.css", sheets.join("\n"))}">`,
    `<script src="${put("boot.js", `${theme}${boot}`)}"></script>`,
    `<script type="module" src="${start}"></script>`,
  ];
  const site = process.env.TANTALIZER_SITE_URL?.replace(/\/*$/, "/");
  const page = change(
    site ? change(index, [/"?preview\.png"?/, `"${new URL("preview.png", site)}"`]) : index,
    policy,
    [/<script[^]*?<\/script>|<link[^>]*rel="?(stylesheet|modulepreload|preload)[^>]*>/g, ""],
    [/(?<=<\/title>)/, head.join("")],
  );
  writeFileSync(join(folder, "index.html"), page.replace(/\s*\n\s*/g, "\n"));
  const sheet = put("about.css", `${take(/^base\.css$/)}${take(/^about\.css$/)}`);
  writeFileSync(
    join(folder, "about.html"),
    change(about, policy, [/<link[^>]*base\.css[^>]*>/, ""], ["about.css", sheet], ["theme.js", put("theme.js", theme)]),
  );
}

rmSync(folder, { recursive: true, force: true });
cpSync(source, folder, { recursive: true });
const scripts = finishScripts();
finishPages(scripts);
const names = readdirSync(folder).sort();
const release = {
  id: digest(...names.map((name) => readFileSync(join(folder, name)))),
  start: scripts.start,
  files: names.filter((name) => !NOT_KEPT_OFFLINE.includes(name)),
};
writeFileSync(join(folder, "service-worker.js"), change(template("service-worker.js"), ['"RELEASE_JSON"', JSON.stringify(JSON.stringify(release))]));
