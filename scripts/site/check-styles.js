// Prints each class that has a style, and that no code names. Its rule is dead, or its element has lost it.
import { readFileSync, readdirSync } from "node:fs";

const ROOT = new URL("../../", import.meta.url);

/** @param {string} path */
const read = (path) => readFileSync(new URL(path, ROOT), "utf8");

/**
 * @param {string} folder
 * @param {RegExp} ending
 */
function filesIn(folder, ending) {
  const names = readdirSync(new URL(folder, ROOT), { recursive: true, encoding: "utf8" });
  return names.filter((name) => ending.test(name)).map((name) => `${folder}/${name}`);
}

const code = ["index.html", ...["web/src", "web/hosting", "web/static", "crates/scene/src"].flatMap((it) => filesIn(it, /\.(rs|js|html)$/))];
// A class is named in a string. A variable of the same name sets nothing.
const strings = code.flatMap((path) => read(path).match(/"[^"\n]*"/g) ?? []);
const named = new Set(strings.join(" ").match(/[\w-]+/g));

for (const path of filesIn("web/styles", /\.css$/)) {
  const rules = read(path).replace(/\/\*.*?\*\/|".*?"/gs, "");
  for (const name of new Set(rules.match(/(?<=\.)[a-z][\w-]*/g))) {
    if (named.has(name)) continue;
    console.error(`${path}: nothing has the class ${name}.`);
    process.exitCode = 1;
  }
}
