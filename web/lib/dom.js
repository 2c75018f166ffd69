// Builds elements. Text is only ever set as text, so nothing that a user types becomes markup.

import { hrefOf } from "./host.js";

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {string | number | boolean | null | undefined} Value */
/** @typedef {Record<string, Value | ((event: any) => unknown)>} Props */

/**
 * Sets attributes, touching only those that differ. `true` sets an empty attribute; `false`, `null`
 * and `undefined` remove it (but `aria-*` attributes spell booleans out). A link's `href` may be an
 * address of the app.
 * @param {Element} element
 * @param {Record<string, Value>} attributes
 */
export function set(element, attributes) {
  for (const [name, given] of Object.entries(attributes)) {
    const value = typeof given === "boolean" && name.startsWith("aria-") ? String(given) : given;
    if (value === false || value === null || value === undefined) {
      element.removeAttribute(name);
    } else {
      const plain = value === true ? "" : String(value);
      const isAddress = name === "href" && element.localName === "a" && plain.startsWith("/");
      const text = isAddress ? hrefOf(plain) : plain;
      if (element.getAttribute(name) !== text) element.setAttribute(name, text);
    }
  }
}

/**
 * Sets an element's text unless it already has it: a live region would announce it again.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Replaces an element's children, leaving out `false`, `null` and `undefined`.
 * @param {Element} element
 * @param {...(Child | Child[])} children
 */
export function fill(element, ...children) {
  const kept = children
    .flat()
    .filter((child) => child !== false && child !== null && child !== undefined);
  element.replaceChildren(...kept.map((child) => (child instanceof Node ? child : String(child))));
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Props} props
 * @param {(Child | Child[])[]} children
 */
function build(element, props, children) {
  for (const [name, value] of Object.entries(props)) {
    if (typeof value === "function") element.addEventListener(name.slice("on".length), value);
    else set(element, { [name]: value });
  }
  fill(element, ...children);
  return element;
}

/**
 * An HTML element: `h("button", { class: "primary", onclick: start }, "Start")`.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Props} [props]
 * @param {...(Child | Child[])} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, props = {}, ...children) {
  return build(document.createElement(tag), props, children);
}

/**
 * An SVG element, built as by {@link h}.
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Props} [props]
 * @param {...(Child | Child[])} children
 * @returns {SVGElementTagNameMap[Tag]}
 */
export function svg(tag, props = {}, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), props, children);
}

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * Refills an element only when `key` differs from the last call's, so that what is unchanged keeps
 * its focus and does not animate again.
 * @param {Element} element
 * @param {unknown} key Anything that JSON can write.
 * @param {() => Child | Child[]} draw
 */
export function redraw(element, key, draw) {
  const text = JSON.stringify(key ?? null);
  if (drawn.get(element) === text) return;
  drawn.set(element, text);
  fill(element, draw());
}
