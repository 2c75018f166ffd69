// What progress is made of, and how two copies of it merge.

/**
 * @typedef {object} Entry
 * @property {string} kind
 * @property {string} id
 * @property {number} at When it was written, or later: always after the entry that it replaces.
 * @property {any} value Null if it was deleted, so that an older copy cannot bring it back.
 * @property {Record<string, number>} [edits] Of a document: each device's last write that it includes.
 * @property {string} [sent] Says that the account has it. It never leaves the device.
 */

/** @param {unknown} value */
const isText = (value) => typeof value === "string";
/** @type {(value: unknown, most?: number) => boolean} */
const isCount = (value, most = 2 ** 16) =>
  Number.isInteger(value) && Number(value) >= 0 && Number(value) <= most;
/** The last moment that a `Date` can hold. @param {unknown} value */
const isTime = (value) => isCount(value, 8.64e15);
/** @param {unknown} value */
const isShare = (value) => typeof value === "number" && value >= 0 && value <= 1;
/** @type {(value: unknown, fits: (item: any) => boolean) => boolean} */
const isList = (value, fits) => Array.isArray(value) && value.every((it) => fits(it ?? {}));
/** Only one of ours, since it becomes a link. @param {unknown} value */
const isAddress = (value) => isText(value) && /^\/\w*\?/.test(value);

/**
 * The shape of each kind's values. Any other kind, which a later version may know, is kept unread.
 * @type {Map<string, (value: any) => boolean>}
 */
const SHAPES = new Map(
  Object.entries({
    analysis: (/** @type {any} */ it) => isAddress(it.address) && isText(it.name),
    game: (/** @type {any} */ it) =>
      isAddress(it.address) &&
      isTime(it.when) &&
      [it.game, it.rules].every(isText) &&
      [it.seat ?? 0, it.winner ?? 0, it.level].every((n) => isCount(n, 8)) &&
      isCount(it.from) &&
      isList(it.help, isText),
    review: (it) =>
      isShare(it.accuracy ?? 0) &&
      isList(it.mistakes, (at) => isCount(at.ply) && isText(at.best) && isShare(at.points)),
    missed: isTime,
    puzzle: (it) =>
      isTime(it.when) &&
      [it.number, it.rating].every((n) => isCount(n)) &&
      ["solved", "helped", "failed"].includes(it.result),
    solver: (it) =>
      [it.rating, it.streak, it.best, it.day, it.days].every((n) => isCount(n)) &&
      isList(it.seen, isCount),
  }),
);

/** The kinds that people edit. If two devices do so at once, both versions stay. */
export const DOCUMENTS = ["analysis"];

/** @type {(entry: any) => entry is Entry} */
export function isEntry(entry) {
  const { kind, id, at, value, edits = {} } = Object(entry);
  return (
    [kind, id].every(isText) &&
    /^[a-z-]{1,20}$/.test(kind) &&
    /^[!-~]{1,100}$/.test(id) &&
    isList([at, ...Object.values(Object(edits))], Number.isSafeInteger) &&
    value !== undefined &&
    (value === null || (SHAPES.get(kind)?.(value) ?? true))
  );
}

/** @param {Pick<Entry, "kind" | "id">} entry */
export const keyOf = ({ kind, id }) => `${kind}/${id}`;

/** All but the note of how far this device has read an account. @param {Entry} entry */
export const isShared = ({ kind }) => kind !== "sync";

/** An entry as it leaves the device. @type {(entry: Entry) => Entry} */
export const bare = ({ kind, id, at, value, edits }) => ({ kind, id, at, value, edits });

/** Above 0 if `a` replaces `b`, and 0 if they are the same. @type {(a: Entry, b: Entry) => number} */
export function compare(a, b) {
  if (a.at !== b.at) return a.at - b.at;
  const [first, second] = [a, b].map(({ value }) => JSON.stringify(value));
  return Number(first > second) - Number(first < second);
}

/**
 * Whether `theirs` takes the place of `ours`, and a copy of the loser if it holds edits that the
 * winner's writer had not seen.
 * @param {Entry | undefined} ours
 * @param {Entry} theirs
 * @returns {{ wins: boolean, copy?: Entry }}
 */
export function merge(ours, theirs) {
  if (!ours) return { wins: true };
  const order = compare(theirs, ours);
  if (order === 0) return { wins: Boolean(theirs.sent) && theirs.sent !== ours.sent };
  const wins = order > 0;
  const [winner, loser] = wins ? [theirs, ours] : [ours, theirs];
  const edits = Object.entries(loser.edits ?? {});
  const unseen = edits.some(([device, at]) => at > (winner.edits?.[device] ?? 0));
  if (!unseen || !loser.value || compare(loser, { ...winner, at: loser.at }) === 0) return { wins };
  // Every device gives the copy the same id, so that there is only one.
  return { wins, copy: { ...bare(loser), id: `${loser.id.slice(0, 80)}~${loser.at.toString(36)}` } };
}
