// The catalogues, so that a test can find a control by its message in any language.
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { readFiles } from "../../scripts/site/locales.js";

/** The app shows no Romanian word broken at its hyphen. */
const bindHyphens = (text) => text.replace(/(?<![ -])-(?=\p{L})/gu, "\u2011");

/**
 * @param {string} tag
 * @returns {(id: string, values?: Record<string, string | number>) => string} gives a message as it is shown
 */
export function wordsOf(tag) {
  const bundle = new FluentBundle(tag, { useIsolating: false, transform: tag === "ro" ? bindHyphens : undefined });
  for (const { text } of [tag, `${tag}/site`].flatMap(readFiles)) bundle.addResource(new FluentResource(text));
  return (id, values) => bundle.formatPattern(bundle.getMessage(id).value, values).replace(/<\/?b>/g, "");
}
