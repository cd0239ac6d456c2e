import js from "@eslint/js";
import globals from "globals";

export default [
  // Fixtures and examples imitate learners' programs, faults and all.
  { ignores: ["build*/", "**/fixtures/", "examples/"] },
  js.configs.recommended,
  {
    rules: { curly: "error", eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
  {
    ignores: ["web/**", "tests/web/**", "bench/**", "**/*.mjs"],
    languageOptions: { sourceType: "commonjs", globals: globals.node },
  },
  { files: ["packaging/**/*.mjs"], languageOptions: { globals: globals.nodeBuiltin } },
  {
    // Parts of each test run in the browser.
    files: ["tests/web/**", "bench/**"],
    languageOptions: { globals: { ...globals.nodeBuiltin, ...globals.browser } },
  },
  {
    files: ["web/**/*.js"],
    languageOptions: { globals: globals.browser },
    rules: {
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Users' text must stay text. Build elements with dom.js.",
        })),
      ],
      "no-restricted-syntax": [
        "error",
        {
          selector: String.raw`CallExpression[callee.name="_"]:not([arguments.0.raw=/^"[^\\]+"$/])`,
          message: "src/view/page.c finds only a double-quoted literal without escapes.",
        },
      ],
    },
  },
];
