// The classes that pupils have joined on this device, whose codes need not be typed again.

import { recall, remember } from "../lib/storage.js";

/** @typedef {{ id: string, title: string, code: string }} Remembered */

const MOST = 12;

/** The last used first. @returns {Remembered[]} */
export function rememberedClasses() {
  const stored = recall("classes");
  const isWhole = (/** @type {any} */ it) =>
    [it?.id, it?.title, it?.code].every((text) => typeof text === "string");
  return Array.isArray(stored) ? stored.filter(isWhole) : [];
}

/** @param {string} id */
const others = (id) => rememberedClasses().filter((it) => it.id !== id);

/** @param {Remembered} joined */
export const rememberClass = (joined) =>
  remember("classes", [joined, ...others(joined.id)].slice(0, MOST));

/** @param {string} id */
export const forgetClass = (id) => remember("classes", others(id));
