// An ESLint rule: all that a style sheet uses outside `@supports` is in each browser that we support.

import { complaint, mdn } from "./browsers.js";

const { properties, selectors, types, "at-rules": atRules } = mdn.css;

/** A browser that lacks one of these ignores it, and the page is as good to use. */
const OPTIONAL = [
  "cursor",
  "field-sizing",
  "forced-color-adjust",
  "forced-colors",
  "overscroll-behavior",
  "print-color-adjust",
  "resize",
  "scrollbar-color",
  "scrollbar-width",
  "text-size-adjust",
  // Safari has it with a prefix.
  "user-select",
];

/** The units that MDN lists by family. */
const UNITS = {
  viewport_percentage_units_dynamic: /^[dsl]v(w|h|i|b|min|max)$/,
  container_query_length_units: /^cq/,
};

const unit = (name) =>
  types.length[Object.keys(UNITS).find((family) => UNITS[family].test(name)) ?? name];

const { color, gradient, image, "basic-shape": shape, "easing-function": easing } = types;
const call = (name) =>
  [types, color, gradient, image, shape, easing].find((it) => it[name])?.[name];

export default {
  create(context) {
    const { sourceCode } = context;
    const around = (node) => sourceCode.getAncestors(node);

    function check(node, name, feature) {
      const message = !OPTIONAL.includes(name) && complaint(name, feature);
      const guarded = () =>
        around(node).some((it) => it.type === "Atrule" && it.name === "supports");
      if (message && !guarded()) context.report({ node, message });
    }

    return {
      Declaration(node) {
        const { property } = node;
        if (property.startsWith("-") && !property.startsWith("--")) return;
        check(node, property, properties[property]);
        if (OPTIONAL.includes(property)) return;
        // Read as text, because the parser leaves the value of a custom property as it is.
        const value = sourceCode.getText(node.value).replace(/"[^"]*"|#\w+|--[\w-]+/g, "");
        for (const [, number, word, bracket] of value.matchAll(/(\d)?([a-z][a-z-]*)(\()?/g)) {
          if (number) check(node, word, unit(word));
          else if (bracket) check(node, `${word}()`, call(word));
          else check(node, `${property}: ${word}`, properties[property]?.[word]);
        }
      },
      "PseudoClassSelector, PseudoElementSelector"(node) {
        if (!node.name.startsWith("-")) check(node, `:${node.name}`, selectors[node.name]);
      },
      "Nth[selector]": (node) => check(node, "`of`", selectors["nth-child"].of_syntax),
      "Rule :matches(Rule, Atrule)": (node) => check(node, "Nesting", selectors.nesting),
      Atrule: (node) => check(node, `@${node.name}`, atRules[node.name]),
      Feature: (node) => check(node, node.name, atRules.media[node.name]),
      FeatureRange: (node) => check(node, "A range", atRules.media.range_syntax),
    };
  },
};
