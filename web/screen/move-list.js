// The moves so far, a round to a row.

/** @import { Played } from "../api-types.js" */

import { h, redraw, set } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { pointing } from "./pointing.js";

/**
 * Groups moves, numbered from 1, into rounds. A round ends when play comes back to an earlier seat.
 * @param {Played[]} history
 */
function rounds(history) {
  /** @type {(Played & { ply: number })[][]} */
  const all = [];
  history.forEach((move, i) => {
    if (i === 0 || move.seat < history[i - 1].seat) all.push([]);
    all[all.length - 1].push({ ...move, ply: i + 1 });
  });
  return all;
}

/** @type {Record<string, number | undefined>} */
const STEPS = {
  ArrowLeft: -1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
  Home: -Infinity,
  End: Infinity,
};

/**
 * @param {(move: Played | null) => void} onPoint
 * @param {(ply: number) => void} [onSelect] Called with the number of moves to show.
 */
export function createMoveList(onPoint, onSelect) {
  const list = h("ol", { "data-empty": t("screen-no-moves") });
  const element = h(
    "section",
    { class: "moves", "aria-label": t("screen-moves"), tabindex: 0, onkeydown },
    list,
  );

  /** The arrows travel over the moves, starting at the one on the board. @param {KeyboardEvent} event */
  function onkeydown(event) {
    const step = STEPS[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    const moves = [...list.querySelectorAll(".move")];
    const from = moves.findIndex((move) => move === event.target);
    const to =
      from < 0 ? moves.findIndex((move) => move.hasAttribute("aria-current")) : from + step;
    const move = moves[Math.max(0, Math.min(to, moves.length - 1))];
    if (move instanceof HTMLElement) move.focus();
  }

  /** @type {(move: Played & { ply: number }, seats: string[]) => HTMLElement} */
  function drawMove({ seat, text, ply }, seats) {
    const props = {
      class: `move seat-${seat}`,
      "data-ply": ply,
      tabindex: -1,
      ...pointing((pointed) => onPoint(pointed ? { seat, text } : null)),
    };
    if (!onSelect) return h("span", props, text);
    const label = t("screen-move", { ply, seat: seats[seat], move: text });
    return h("button", { ...props, "aria-label": label, onclick: () => onSelect(ply) }, text);
  }

  /** @type {(history: Played[], ply: number, seats: string[]) => void} */
  function show(history, ply, seats) {
    redraw(list, history, () => {
      // A move that is removed does not say that the pointer has left it.
      onPoint(null);
      return rounds(history).map((round) =>
        h(
          "li",
          {},
          round.map((move) => drawMove(move, seats)),
        ),
      );
    });
    const moves = [...list.querySelectorAll(".move")];
    moves.forEach((move, i) =>
      set(move, { "aria-current": i + 1 === ply || null, "data-undone": i >= ply }),
    );
    requestAnimationFrame(() => {
      const current = moves[Math.max(0, ply - 1)];
      if (!(current instanceof HTMLElement) || list.querySelector(":focus-visible")) return;
      element.scrollTo(
        current.offsetLeft - element.clientWidth / 2,
        current.offsetTop - element.clientHeight / 2,
      );
    });
  }

  return { element, show };
}
