// Fills the site's own pages with words from the Fluent files in locales/en/site.
import { readFileSync, readdirSync } from "node:fs";
import { FluentBundle, FluentResource } from "@fluent/bundle";

const FOLDER = new URL("../../locales/en/site/", import.meta.url);
const PLACEHOLDER = /\{\{([a-z][a-z0-9-]*)\}\}/g;

const bundle = new FluentBundle("en", { useIsolating: false });
for (const name of readdirSync(FOLDER).filter((name) => name.endsWith(".ftl"))) {
  const [error] = bundle.addResource(new FluentResource(readFileSync(new URL(name, FOLDER), "utf8")));
  if (error) throw error;
}

/**
 * Throws if the message is missing, or refers to something that is.
 * @param {string} id
 */
function message(id) {
  const pattern = bundle.getMessage(id)?.value;
  if (!pattern) throw new Error(`locales/en/site has no message "${id}".`);
  return bundle.formatPattern(pattern).replaceAll("\n", " ");
}

/**
 * Replaces each `{{message-id}}`. A message is plain text, but for `<cite>` around the title of a work.
 * @param {string} html
 */
export function fillHtml(html) {
  return html.replace(PLACEHOLDER, (_, id) => message(id).replace(/[&"]|<(?!\/?cite>)/g, (sign) => `&#${sign.charCodeAt(0)};`));
}

/** @param {string} json with placeholders inside its strings */
export function fillJson(json) {
  return json.replace(PLACEHOLDER, (_, id) => JSON.stringify(message(id)).slice(1, -1));
}
