import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv/", ".data/", ".locale_cache/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error", "no-shadow": "error" },
  },
  { files: ["static/js/worker.js"], languageOptions: { globals: globals.serviceworker } },
  { files: ["tests/js/**"], languageOptions: { globals: globals.node } },
  {
    files: ["static/js/**"],
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector: [
            "CallExpression[callee.name=/^[np]?gettext$/][arguments.0.type!='Literal']",
            "CallExpression[callee.name=/^[np]gettext$/][arguments.1.type!='Literal']",
            "TemplateLiteral CallExpression[callee.name=/^[np]?gettext$/]",
          ].join(),
          message: "makemessages finds only plain strings, and none inside a template literal.",
        },
      ],
    },
  },
];
