// Sharing a game as a link or a record, and opening a record.

/** @import { GameRecord } from "../api-types.js" */
/** @import { LocalGame } from "./local-game.js" */
/** @import { Session } from "./session.js" */

import { fetchView, messageOf, readRecord, writeRecord } from "../lib/api.js";
import { h, setText } from "../lib/dom.js";
import { download, isOwnComputer } from "../lib/transfer.js";
import { openDialog, submitButton } from "../ui/dialog.js";
import { button, copyButton, field, linkField } from "../ui/fields.js";
import { words } from "../words/play.js";
import { addressOf } from "./address.js";
import { defeatIn, LEVELS, newGame, randomSeed } from "./local-game.js";

const RECORD_LIMIT = 1024 * 1024;
const DRAW = "1/2-1/2";

/**
 * A win as records write it: by the seat's name, unless that is X or O.
 * @param {string} seat
 */
const winFor = (seat) => ({ X: "1-0", O: "0-1" })[seat] ?? seat;

/** The local date, as records write it. */
function today() {
  const now = new Date();
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()]
    .map((n) => String(n).padStart(2, "0"))
    .join(".");
}

/**
 * @param {LocalGame} game
 * @param {string[]} seatNames
 * @returns {GameRecord}
 */
export function recordOf({ spec, seats, ending, tags }, seatNames) {
  const all = new Map();
  seats.forEach(
    ({ name, level }, seat) =>
      (level || name) && all.set(seatNames[seat], level ? words.level(level) : name),
  );
  all.set("Date", today());
  for (const [name, value] of tags) if (ending || name !== "Termination") all.set(name, value);
  if (ending?.by) all.set("Termination", ending.by === "time" ? "time forfeit" : ending.by);
  const result = ending && (ending.winner === null ? DRAW : winFor(seatNames[ending.winner]));
  return { game: spec, tags: [...all], result };
}

/**
 * A record as a game, shown at its end. A player called "Level 4" is the computer again.
 * @param {GameRecord} record
 * @returns {Promise<LocalGame>}
 */
export async function gameOf({ game: spec, tags, result }) {
  const { seats } = (await fetchView(spec)).rules;
  const tag = new Map(tags);
  const players = seats.map((seat) => {
    const name = tag.get(seat);
    const level = LEVELS.find((known) => words.level(known) === name);
    return level ? { level } : { name };
  });
  const game = newGame({ ...spec, seed: randomSeed() }, players);
  const winner = seats.map(winFor).indexOf(result ?? "");
  // Among more than two, a record does not say who resigned.
  const by = winner >= 0 && seats.length === 2 ? defeatIn(tag.get("Termination")) : null;
  const ending = result === null ? null : { winner: winner < 0 ? null : winner, by };
  return { ...game, ending, tags: tags.filter(([name]) => !seats.includes(name)) };
}

/**
 * @param {Session} session
 * @param {unknown} _start
 * @param {AbortSignal} signal
 */
export async function openShare(session, _start, signal) {
  const game = session.game();
  const { text } = await writeRecord(recordOf(game, session.seatNames), signal);
  const seats = game.seats.map((seat) => ({ ...seat, score: 0 }));
  showShare(addressOf({ ...game, seats }), text);
}

/**
 * Offers a link and a record, to copy or save.
 * @param {string} address
 * @param {string} text
 */
export function showShare(address, text) {
  if (document.querySelector("dialog[open]")) return;
  const link = location.origin + address;
  const record = h("textarea", { readonly: true, rows: 7 }, text);
  const save = button(
    words.saveRecord,
    () => download(`ninefold-${today().replaceAll(".", "-")}.txt`, text),
    { primary: true, icon: "download" },
  );
  openDialog({
    title: words.shareTitle,
    body: [
      h(
        "div",
        {},
        linkField(words.link, link),
        isOwnComputer(location) && h("p", { class: "meaning" }, words.localLink),
      ),
      field(words.record, record),
    ],
    actions: [copyButton(record, words.copyRecord), save],
  });
}

/**
 * @param {Session | null} session The game on screen, which a bare list of moves is taken to be of.
 * @param {(game: LocalGame) => void} start
 */
export async function openRecord(session, start) {
  const game = session?.game().spec.game;
  const example = session?.screen.game.guide?.cover.moves?.split(" ", 4).join(" ");
  askForRecord({ read: async (file) => gameOf(await readRecord(file, game)), start, example });
}

/**
 * Asks for a record that is pasted, chosen as a file or dropped on the dialog.
 * @template T
 * @param {object} options
 * @param {(file: Blob) => Promise<T>} options.read What it throws is shown in the dialog.
 * @param {(found: T) => void} options.start Called once the dialog has closed.
 * @param {string} [options.label]
 * @param {string} [options.example]
 * @param {HTMLElement} [options.extra] Shown below the text.
 */
export function askForRecord({
  read,
  start,
  label = words.paste,
  example = words.pasteExample,
  extra,
}) {
  const pasted = h("textarea", {
    rows: 7,
    placeholder: example,
    spellcheck: "false",
    autofocus: true,
  });
  const problem = h("p", { class: "error", role: "alert" });
  /** @type {HTMLInputElement} */
  const chooser = h("input", {
    type: "file",
    hidden: true,
    onchange: () => open(chooser.files?.[0]),
  });

  /** @param {Blob | undefined} file */
  async function open(file) {
    if (!file) return;
    try {
      if (file.size > RECORD_LIMIT) throw new Error(words.tooLarge);
      // Read first: a file that cannot be read would otherwise look like a server that is away.
      const bytes = await file
        .arrayBuffer()
        .catch(() => Promise.reject(new Error(words.unreadable)));
      const found = await read(new Blob([bytes]));
      if (!dialog.open) return;
      dialog.close();
      start(found);
    } catch (error) {
      setText(problem, messageOf(error));
      chooser.value = "";
    }
  }

  const dialog = openDialog({
    title: words.openTitle,
    body: [field(label, pasted), extra, problem, chooser],
    actions: [
      button(words.chooseFile, () => chooser.click(), { icon: "open" }),
      submitButton(words.open),
    ],
    onSubmit: () =>
      pasted.value.trim() ? open(new Blob([pasted.value])) : setText(problem, words.nothingToOpen),
  });
  dialog.addEventListener("dragover", (event) => event.preventDefault());
  dialog.addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    void open(event.dataTransfer.files[0]);
  });
}
