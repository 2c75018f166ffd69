// A person's analyses. Whatever they work on is kept with their progress, under a name if they give one.

/** @import { Progress } from "../progress/store.js" */
/** @import { FlatStudy } from "./study.js" */

import { partsOf } from "../lib/host.js";
import { recall, remember } from "../lib/storage.js";
import { isBlank } from "../local/kept.js";
import { newId, own } from "../progress/people.js";
import { studyAddress, studyAt } from "./address.js";

export const KIND = "analysis";
/** On this device: the address that was last worked on, with the place on the board. */
const LAST = "last-analysis";

/** @typedef {{ name: string, address: string }} Kept */

/** A study's address without the place on the board. @param {FlatStudy} flat */
function contentOf(flat) {
  const end = flat.game.spec.moves.length;
  return studyAddress({ ...flat, game: { ...flat.game, ply: end }, at: end });
}

/** The same for an address, or null if it is damaged. @param {string} address */
function contentAt(address) {
  try {
    const flat = studyAt(address);
    return flat && contentOf(flat);
  } catch {
    return null;
  }
}

/** An address that says which of the kept analyses it is. @type {(address: string, id: string) => string} */
export const keptAddress = (address, id) =>
  address.replace(/(?=#)|$/, `&kept=${encodeURIComponent(id)}`);

/** @param {string} address */
const idIn = (address) => partsOf(address).searchParams.get("kept") ?? "";

/** Where to go on working, if anywhere. @param {Progress} progress */
export function lastAddress(progress) {
  const last = String(recall(own(LAST)) ?? "");
  const content = contentAt(last);
  if (content && isBlank(content)) return last;
  const all = progress.all(KIND);
  const entry = (content && all.find(({ id }) => id === idIn(last))) || all.at(-1);
  if (!entry) return undefined;
  const isSame = content === contentAt(entry.value.address);
  return keptAddress(isSame ? last.replace(/&kept=[^&#]*/, "") : entry.value.address, entry.id);
}

/**
 * Keeps one analysis through its changes. It writes only over the version that it knows, so an old
 * link, Back or a second tab makes another analysis and loses none.
 * @param {Progress} progress
 * @param {string} opened The address that it was opened from.
 */
export function createKeeper(progress, opened) {
  let content = contentAt(opened) ?? "";
  /** @param {Kept | null} kept */
  const isThis = (kept) => kept !== null && contentAt(kept.address) === content;
  const unnamed = progress.all(KIND).find(({ value }) => !value.name && isThis(value));
  let id = idIn(opened) || (unnamed?.id ?? "");

  /** @returns {Kept | null} */
  const original = () => progress.get(KIND, id);
  const kept = () => (isThis(original()) ? original() : null);

  /** @type {(name: string, next?: string) => void} */
  function write(name, next = content) {
    if (!kept()) id = newId();
    progress.put(KIND, id, { name, address: (content = next) });
  }

  return {
    /** Its name: empty if it has none, or is not kept. */
    name: () => kept()?.name ?? "",
    /** The name of the analysis of which this is another version, if it is. */
    versionOf: () => (kept() ? "" : (original()?.name ?? "")),
    /** @param {string} name */
    rename: (name) => write(name),
    /**
     * Takes in the study as it stands, and gives its address.
     * @param {FlatStudy} flat
     * @param {{ review?: boolean, edited?: boolean }} how Without `edited` the user is only looking.
     */
    keep(flat, { review, edited }) {
      const [next, old] = [contentOf(flat), kept()];
      if (old ? next !== content : edited && !isBlank(next)) write(old?.name ?? "", next);
      content = next;
      const plain = studyAddress(flat, { review });
      const address = original() ? keptAddress(plain, id) : plain;
      if (edited || kept()) remember(own(LAST), address);
      return address;
    },
  };
}

/** @typedef {ReturnType<typeof createKeeper>} Keeper */
