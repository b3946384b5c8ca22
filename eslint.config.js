import { readdirSync } from "node:fs";

import js from "@eslint/js";
import globals from "globals";

/** Each of these may import those before it. Any other folder is a page's, and may import them all. */
const LAYERS = ["lib", "board", "site", "table"];
const FOLDERS = readdirSync(`${import.meta.dirname}/static/js`).filter(
  (name) => !name.includes("."),
);

const TRANSLATABLE = {
  selector: [
    "CallExpression[callee.name=/^[np]?gettext$/][arguments.0.type!='Literal']",
    "CallExpression[callee.name=/^[np]gettext$/][arguments.1.type!='Literal']",
    "TemplateLiteral CallExpression[callee.name=/^[np]?gettext$/]",
  ].join(),
  message: "makemessages finds only plain strings, and none inside a template literal.",
};

/** Refuses a static or dynamic import from any folder that is not beneath this one. */
function importsOneWay(folder) {
  const beneath = LAYERS.includes(folder) ? LAYERS.slice(0, LAYERS.indexOf(folder)) : LAYERS;
  const others = FOLDERS.filter((name) => name !== folder && !beneath.includes(name));
  const path = `/^(\\.\\.\\u002F)+(${others.join("|")})\\u002F/`;
  return {
    selector: `:matches(ImportDeclaration, ImportExpression, ExportNamedDeclaration)[source.value=${path}]`,
    message: `Scripts import one way: ${LAYERS.join(" → ")} → a page's folder.`,
  };
}

export default [
  { ignores: [".venv/", ".data/", ".locale_cache/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error", "no-shadow": "error" },
  },
  { files: ["static/js/worker.js"], languageOptions: { globals: globals.serviceworker } },
  { files: ["tests/js/**"], languageOptions: { globals: globals.node } },
  ...FOLDERS.map((folder) => ({
    files: [`static/js/${folder}/**`],
    rules: { "no-restricted-syntax": ["error", TRANSLATABLE, importsOneWay(folder)] },
  })),
];
