// The page runs in Safari 14 and the other browsers of 2020, and these checks hold that floor.
// package.json lists those browsers, and tsconfig.json keeps to that year's standard library.

import css from "@eslint/css";
import js from "@eslint/js";
import compat from "eslint-plugin-compat";

const YEAR = 2020;

const scripts = {
  files: ["**/*.js"],
  languageOptions: { ecmaVersion: YEAR },
  plugins: { compat },
  rules: {
    ...js.configs.recommended.rules,
    "compat/compat": "error",
    curly: "error",
    eqeqeq: "error",
    "no-shadow": "error",
    "no-var": "error",
    "prefer-const": "error",
    // The type checker finds unknown names, and knows those of the browser.
    "no-undef": "off",
    "no-restricted-properties": [
      "error",
      ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
        property,
        message: "Names and prompts stay text: use textContent.",
      })),
      // The plugin sees only what hangs on a global name, and not the members of an element.
      ...["checkVisibility", "inert", "requestSubmit", "showModal", "showPopover"].map(
        (property) => ({ property, message: "Safari 14 does not have this." }),
      ),
    ],
  },
};

const scriptForAnyBrowser = {
  files: ["**/too_old.js"],
  languageOptions: { ecmaVersion: 5, sourceType: "script" },
  rules: { "no-var": "off" },
};

const styles = {
  files: ["**/*.css"],
  language: "css/css",
  plugins: { css },
  rules: {
    "css/use-baseline": [
      "error",
      {
        available: YEAR,
        // A browser that passes over one of these still plays.
        allowProperties: ["color-scheme", "hyphens", "outline", "overscroll-behavior", "user-select"],
        allowSelectors: ["focus-visible"],
      },
    ],
    "no-restricted-syntax": [
      "error",
      {
        selector: "Block:not(:has(Identifier[name=grid])) > Declaration[property=/^(row-|column-)?gap$/]",
        message: "Safari 14 has gaps only in a grid, so say `display: grid` beside this.",
      },
      {
        selector: "Dimension[unit=/^[dls]v/]:not(Atrule[name=supports] *)",
        message: "Safari 14 does not have this unit: put it under @supports.",
      },
    ],
  },
};

export default [scripts, scriptForAnyBrowser, styles];
