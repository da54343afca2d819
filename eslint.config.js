import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target", "tests/test-results"] },
  js.configs.recommended,
  { files: ["web/**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["scripts/**/*.js"], languageOptions: { globals: globals.node } },
  // Tests run in Node, and send some of their functions into the page.
  { files: ["tests/**/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
