// The people who share this device, and which of them is at this tab. The first board needs only this.

import { forget, recall, remember } from "../lib/storage.js";

/**
 * @typedef {object} Person
 * @property {string} id Means nothing on another device.
 * @property {string} name Empty until somebody else joins.
 * @property {{ id: string, name: string }} [account] The one that their progress follows.
 */

/** Whoever used the device before it knew people. */
export const FIRST = "first";
/** What the first release stored is theirs, under the same keys. */
const RELEASED = /^(earlier:)?(game|game:.*|analysis|lessons|puzzles)$/;

export const newId = () =>
  [...crypto.getRandomValues(new Uint32Array(2))].map((n) => n.toString(36)).join("");

/** Stands in for storage that is full or blocked. @type {Person[] | null} */
let unsaved = null;
let chosen = recall("person", "tab") ?? recall("person");

/** Everybody, in the order in which they came. There is always somebody. @returns {Person[]} */
export function people() {
  const stored = [unsaved ?? recall("people")].flat().map((it) => Object(it));
  const sound = stored.filter(({ id, name }) => typeof id === "string" && typeof name === "string");
  return sound.length > 0 ? sound : [{ id: FIRST, name: "" }];
}

/** @param {Person[]} all */
export function setPeople(all) {
  unsaved = remember("people", all) ? null : all;
}

export const currentPerson = () => people().find(({ id }) => id === chosen) ?? people()[0];

/** Other tabs stay with their person, who may be in the middle of a game. @param {string} id */
export function choosePerson(id) {
  chosen = id;
  remember("person", id);
  remember("person", id, "tab");
}

/** Adds somebody, and makes them the current person. @param {Omit<Person, "id">} person */
export function addPerson(person) {
  const id = newId();
  setPeople([...people(), { ...person, id }]);
  choosePerson(id);
}

/** @type {(id: string, change: Partial<Person>) => void} */
export const changePerson = (id, change) =>
  setPeople(people().map((it) => (it.id === id ? { ...it, ...change } : it)));

/** A key for `recall` and `remember` that is one person's own, on this device only. */
export const own = (/** @type {string} */ key, id = currentPerson().id) =>
  id === FIRST && RELEASED.test(key) ? key : `${id}/${key}`;

/** Forgets every key that is a person's own. @param {string} id */
export const forgetOwn = (id) =>
  forget((key) => key.startsWith(`${id}/`) || (id === FIRST && RELEASED.test(key)));

remember("person", (chosen = currentPerson().id), "tab");
