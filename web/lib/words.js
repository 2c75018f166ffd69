// Puts the sentences of `locales/` into words. `crates/words` has parsed them.

/** @import { Sentence } from "../api-types.js" */

import { fileUrl } from "./host.js";

/** @typedef {string | number | Sentence | Values} Value */
/** @typedef {Value[]} Values */
/** @typedef {Record<string, Value | undefined>} Args */
/**
 * @typedef {string | number | Patterns | { arg: string } | { message: string, args?: Args }
 *   | { number: Pattern, options: Intl.NumberFormatOptions }
 *   | { select: Pattern, cases: Record<string, Pattern | undefined> }} Pattern
 */
/** @typedef {Pattern[]} Patterns */

const LANGUAGES = ["en", "en-XA"];

/** The language that `?lang=` has last asked for in this tab. */
export const language = LANGUAGES.find((it) => it === askedLanguage()) ?? "en";

function askedLanguage() {
  const asked = new URLSearchParams(location.search).get("lang");
  try {
    if (asked) sessionStorage.setItem("ninefold.language", asked);
    return sessionStorage.getItem("ninefold.language");
  } catch {
    return asked; // The browser's settings forbid storage.
  }
}

/** @type {Record<string, Pattern | undefined>} */
let messages = {};

/** Fetches the catalogue. No module that speaks is run before this is done. */
export async function loadWords() {
  messages = await (await fetch(fileUrl(`/locales/${language}.json`))).json();
}

/**
 * A sentence of the catalogue. `code` is a literal, so that the linter can check it and `args`.
 * @param {string} code
 * @param {Args} [args]
 */
export const t = (code, args) => say({ code, args });

/**
 * A sentence that came as data.
 * @param {{ code: string, args?: Args }} sentence
 * @returns {string}
 */
export function say({ code, args = {} }) {
  return text(resolve(messages[code] ?? code, args));
}

/**
 * @param {Value} value
 * @returns {string}
 */
function text(value) {
  if (typeof value !== "object") return String(value);
  if (!Array.isArray(value)) return say(value);
  const [first = "", ...rest] = value;
  if (rest.length > 1) return t("list-more", { first, rest });
  return rest.length ? t("list-and", { first, last: rest[0] }) : text(first);
}

/**
 * @param {Pattern} pattern
 * @param {Args} args
 * @returns {Value}
 */
function resolve(pattern, args) {
  if (typeof pattern !== "object") return pattern;
  if (Array.isArray(pattern)) return pattern.map((part) => text(resolve(part, args))).join("");
  if ("arg" in pattern) return args[pattern.arg] ?? "";
  if ("message" in pattern) return say({ code: pattern.message, args: pattern.args ?? args });
  if ("number" in pattern) {
    return Number(resolve(pattern.number, args)).toLocaleString(language, pattern.options);
  }
  const { select, cases } = pattern;
  const numeric = typeof select === "object" && "number" in select ? select : null;
  const key = resolve(numeric?.number ?? select, args);
  const exact = text(key);
  if (Object.hasOwn(cases, exact)) return resolve(cases[exact] ?? "", args);
  // Plural rules are slow to make, and most sentences, such as the names of cells, need none.
  const rules = /** @type {Intl.PluralRulesOptions | undefined} */ (numeric?.options);
  const plural = typeof key === "number" ? new Intl.PluralRules(language, rules).select(key) : "*";
  return resolve(cases[plural] ?? cases["*"] ?? "", args);
}
