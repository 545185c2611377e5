// For the page's script and these tests. It is CommonJS so that NODE_PATH finds the packages.
const js = require("@eslint/js");
const globals = require("globals");
const typescript = require("typescript-eslint");

module.exports = [
  js.configs.recommended,
  ...typescript.configs.strictTypeChecked.map((config) => ({ ...config, files: ["**/*.ts"] })),
  { files: ["**/*.ts"], languageOptions: { parserOptions: { projectService: true } } },
  // Some of a test's functions run in the page.
  { files: ["**/*.mjs", "**/*.cjs"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
