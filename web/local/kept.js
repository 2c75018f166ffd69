// The games that this browser keeps for a person, as addresses: the last of each kind, and those
// that it replaced. Only what the user has made or changed comes to the top.

/** @import { GameName } from "../api-types.js" */

import { recall, remember } from "../lib/storage.js";
import { own } from "../progress/people.js";

/** @typedef {GameName} Kind */

const MOST_EARLIER = 12;

/** The keys of the last, and of the earlier ones. @type {(kind: Kind) => string[]} */
function keysOf(kind) {
  const key = kind === "ultimate" ? "game" : `game:${kind}`;
  return [key, `earlier:${key}`].map((it) => own(it));
}

/** Whether it holds nothing that would be missed. @param {string} address */
export const isBlank = (address) => !/[?&](moves|start|name|score)=|#/.test(address);

/**
 * The addresses that are kept, the last first.
 * @param {Kind} kind
 * @returns {string[]}
 */
export function keptAddresses(kind) {
  const stored = keysOf(kind).flatMap((key) => recall(key));
  return stored.flatMap((it) => (typeof it === "string" && /^\/\w*\?/.test(it) ? [it] : []));
}

/**
 * Keeps one game through its changes, and leaves the others alone.
 * @param {Kind} kind
 * @param {string} [mine] The address that it was opened from.
 */
export function createKeeper(kind, mine) {
  const [lastKey, earlierKey] = keysOf(kind);
  /**
   * @param {string} address
   * @param {boolean} changed False if the user is only looking.
   */
  return function keep(address, changed) {
    const kept = keptAddresses(kind);
    const rises = changed || isBlank(kept[0] ?? "");
    if (!rises && !kept.some((it) => it === mine)) return;
    const [last, ...earlier] = new Set(
      rises
        ? [address, ...kept.filter((it) => it !== mine && !isBlank(it))]
        : kept.map((it) => (it === mine ? address : it)),
    );
    mine = address;
    remember(lastKey, last);
    remember(earlierKey, earlier.slice(0, MOST_EARLIER));
  };
}

/** @typedef {ReturnType<typeof createKeeper>} Keeper */
