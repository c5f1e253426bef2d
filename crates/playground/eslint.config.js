// ESLint is run from the folder above, so that it reaches gamesolve's scripts too.
import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    // The pages' scripts are joined into one, and each names what it takes from the others.
    files: ["playground/web/*.js", "contestkit/templates/*.js"],
    languageOptions: { sourceType: "script", globals: globals.browser },
  },
  { files: ["judge/drivers/*.cjs"], languageOptions: { globals: globals.node } },
  {
    files: ["playground/tests/**/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
