import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv/", ".data/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error", "no-shadow": "error" },
  },
  { files: ["static/js/worker.js"], languageOptions: { globals: globals.serviceworker } },
];
