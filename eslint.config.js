import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv/", "output/"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser }, rules: { eqeqeq: "error", "prefer-const": "error" } },
  { files: ["**/service-worker.js"], languageOptions: { globals: globals.serviceworker } },
];
