// The choices under Settings, kept in this browser.

import { recall, remember } from "./storage.js";

/** Each setting's values. The first is the default. */
export const SETTINGS = /** @type {const} */ ({
  theme: ["auto", "light", "dark"],
  coordinates: ["off", "on"],
  sound: ["on", "off"],
  touch: ["preview", "direct"],
  letterKeys: ["on", "off"],
  reactions: ["on", "off"],
});

/** @typedef {keyof typeof SETTINGS} Setting */

/** @type {Map<Setting, string>} */
const chosen = new Map();

/**
 * @template {Setting} Name
 * @param {Name} name
 * @returns {(typeof SETTINGS)[Name][number]}
 */
export function setting(name) {
  const value = chosen.get(name) ?? recall(name);
  return SETTINGS[name].find((known) => known === value) ?? SETTINGS[name][0];
}

/**
 * @param {Setting} name
 * @param {string} value
 */
export function changeSetting(name, value) {
  chosen.set(name, value);
  remember(name, value);
  applyLook();
}

/** Tells the style sheets how the page and its boards should look. */
export function applyLook() {
  document.documentElement.dataset.theme = setting("theme");
  document.documentElement.dataset.coordinates = setting("coordinates");
}
