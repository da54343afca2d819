/** What some browser in `.browserslistrc` lacks, and may be used all the same. The ids are MDN's. */
const ALLOWED = [
  // Lightning CSS lowers it.
  "at-rules.media.range_syntax",
  // A browser that ignores these loses only polish.
  "properties.-webkit-tap-highlight-color",
  "properties.resize",
  "properties.scrollbar-width",
  "properties.text-wrap",
  // Each engine has its own.
  "selectors.-moz-progress-bar",
  "selectors.-webkit-progress-bar",
  "selectors.-webkit-progress-value",
  // Safari before 18.2 prints with its own paper and margins.
  "at-rules.page",
  "at-rules.page.size",
];

export default {
  extends: "stylelint-config-recommended",
  plugins: ["stylelint-browser-compat"],
  rules: {
    "no-descending-specificity": null,
    "plugin/browser-compat": [true, { allow: { features: ALLOWED, partialImplementation: true } }],
  },
};
