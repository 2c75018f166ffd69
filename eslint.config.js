import css from "@eslint/css";
import js from "@eslint/js";
import globals from "globals";
import scriptSupport from "./lint/script-support.js";
import styleSupport from "./lint/style-support.js";

const ninefold = { rules: { "script-support": scriptSupport, "style-support": styleSupport } };

/** @param {Record<string, string>} messages By selector. */
const forbid = (messages) => [
  "error",
  ...Object.entries(messages).map(([selector, message]) => ({ selector, message })),
];

/** Selects the strings and regular expressions that hold a match of `pattern`. */
const holding = (pattern) =>
  `[regex.pattern=${pattern}], Literal[value=${pattern}], TemplateElement[value.raw=${pattern}]`;

/** Only left and right change places with the language. */
const VERTICAL = [
  ...["top", "bottom"].flatMap((side) => [
    side,
    ...["margin", "padding", "border", "scroll-margin", "scroll-padding"].map(
      (it) => `${it}-${side}`,
    ),
    ...["color", "style", "width"].map((it) => `border-${side}-${it}`),
  ]),
  ...["width", "height"].flatMap((size) => [size, `min-${size}`, `max-${size}`]),
  "overflow-x",
  "overflow-y",
];

export default [
  { ignores: ["target/", "test-results/"] },
  {
    files: ["**/*.js"],
    rules: {
      ...js.configs.recommended.rules,
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  {
    files: ["web/**/*.js"],
    plugins: { ninefold },
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    rules: {
      // What people type must stay text.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
        // Scripts keep to ES2022, which `tsc` can check only where it knows the type.
        ...["findLast", "findLastIndex"].map((property) => ({ property })),
      ],
      "ninefold/script-support": "error",
      "no-restricted-syntax": forbid({
        StaticBlock: "Safari 15.4 has no static blocks.",
        [holding(/\(\?<[=!]/)]: "Safari 15.4 has no lookbehind.",
        [holding(/:has\(/)]: "Firefox 115 and Chrome 100 have no :has().",
        ":matches(AwaitExpression, ForOfStatement[await=true]):not(:function *)":
          "Safari 15.4 does not always wait for a module that awaits at its top level.",
      }),
    },
  },
  {
    // It runs in the browsers that it turns away.
    files: ["web/browser-check.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script" },
    rules: { "no-var": "off", "no-unused-vars": ["error", { caughtErrors: "none" }] },
  },
  {
    files: ["web/**/*.css"],
    language: "css/css",
    plugins: { css, ninefold },
    rules: {
      "ninefold/style-support": "error",
      "css/prefer-logical-properties": [
        "error",
        { allowProperties: VERTICAL, allowUnits: ["vw", "vh", "dvh"] },
      ],
      "no-restricted-syntax": forbid({
        "Declaration[property=/^(margin|padding|inset|border-(width|style|color))$/][value.children.length=4]":
          "Four values name the left and the right: use the -block and -inline properties.",
        "Declaration[property=border-radius][value.children.length>1]":
          "These corners are on the left and the right: use border-start-end-radius and its like.",
      }),
    },
  },
  {
    files: ["*.js", "lint/*.js", "tests/**/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
