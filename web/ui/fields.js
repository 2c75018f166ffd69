// Buttons and form fields, labelled for everyone.

import { h, setText } from "../lib/dom.js";
import { copyField } from "../lib/transfer.js";
import { t } from "../lib/words.js";
import { icon } from "./icons.js";

/** @typedef {import("../lib/dom.js").Child} Child */

let groups = 0;

/**
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {{ primary?: boolean, icon?: import("./icons.js").Icon }} [look]
 */
export function button(label, onclick, look = {}) {
  const props = { type: "button", class: look.primary ? "button primary" : "button", onclick };
  return h("button", props, look.icon && icon(look.icon), label);
}

/**
 * A button that shows only an icon.
 * @param {import("./icons.js").Icon} name
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onclick
 */
export function iconButton(name, label, onclick) {
  return h(
    "button",
    { type: "button", class: "icon-button", "aria-label": label, title: label, onclick },
    icon(name),
  );
}

/**
 * A control with its label above it.
 * @param {string} label
 * @param {HTMLElement} control
 */
export function field(label, control) {
  return h("label", { class: "field" }, h("span", {}, label), control);
}

/**
 * One choice among a few: radio buttons that look like a row of segments, or like cards.
 * @template {string | number} T
 * @param {object} group
 * @param {string} group.label
 * @param {{ value: T, label: Child | Child[], detail?: string }[]} group.options
 * @param {T} group.value
 * @param {(value: T) => void} group.onChange
 * @param {"segments" | "cards"} [group.look]
 */
export function choice({ label, options, value, onChange, look = "segments" }) {
  const name = `choice-${groups++}`;
  const items = options.map((option) =>
    h(
      "label",
      {},
      h("input", {
        type: "radio",
        class: "cover",
        name,
        value: option.value,
        checked: option.value === value,
        onchange: () => onChange(option.value),
      }),
      h("span", {}, h("b", {}, option.label), option.detail && h("small", {}, option.detail)),
    ),
  );
  return h(
    "fieldset",
    { class: "field" },
    h("legend", {}, label),
    h("div", { class: look }, items),
  );
}

/**
 * A button that copies a field's text and says that it did.
 * @param {HTMLInputElement | HTMLTextAreaElement} source
 * @param {string} [label]
 */
export function copyButton(source, label = t("frame-copy")) {
  const element = button(label, async () => {
    setText(element, (await copyField(source)) ? t("frame-copied") : t("frame-copy-by-hand"));
    setTimeout(() => setText(element, label), 2000);
  });
  element.setAttribute("aria-live", "polite");
  return element;
}

/**
 * A link to pass on, with a button that copies it.
 * @param {string} label
 * @param {string} value
 */
export function linkField(label, value) {
  /** @type {HTMLInputElement} */
  const input = h("input", { type: "text", readonly: true, value, onfocus: () => input.select() });
  return h("div", { class: "field-row" }, field(label, input), copyButton(input));
}

/**
 * A card under a heading.
 * @param {string} title
 * @param {...Child} body
 */
export function section(title, ...body) {
  return h("section", { class: "card stack" }, h("h2", {}, title), body);
}
