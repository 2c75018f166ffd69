// The playable boards of Party Four, and the sign of which disc of the turn is next.

/** @import { View } from "../../api-types.js" */
/** @import { BoardHost, GameBoard, GameModule } from "../index.js" */

import { fill, h, redraw } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { createCells } from "../parts/cells.js";
import { createChooser } from "../parts/chooser.js";
import { SMALL_SCREEN, upTo } from "../parts/drawing.js";
import { listFacts } from "../parts/speech.js";
import { boardOf, columnBox, createDiagram, rowsOf, stackOf } from "./diagram.js";
import { colourOf, seatIcon } from "./discs.js";

/** @param {string} move */
const placeOf = ([board, column]) => t("party-place", { board, column });

/** @type {(view: View, move: string) => string} */
function explainRefusal(view, move) {
  const home = Number(move[0]) - 1 === view.state.turn;
  if (boardOf(view).half === "home") return home ? t("party-column-full") : t("party-home-first");
  if (home) return t("party-away-now");
  return move.length > 1 ? t("party-column-full") : t("party-board-full");
}

/** The two discs of the turn, for the eye: the status says it in words. @param {View} view */
function drawHalves(view) {
  const halves = /** @type {const} */ (["home", "away"]).map((half) =>
    h(
      "li",
      { "data-now": half === boardOf(view).half },
      seatIcon(view.state.turn ?? 0),
      t("party-half", { half }),
    ),
  );
  return h("ol", { class: "halves", "aria-hidden": true }, halves);
}

/**
 * @param {BoardHost} host
 * @param {number} players
 * @param {Element} element Filled with the boards.
 * @returns {Omit<GameBoard, "element">}
 */
function createTable(host, players, element) {
  const diagram = createDiagram(players);
  /** @type {View} */
  let view;
  /** @type {number | null} */
  let enlarged = null;

  const chooser = createChooser(host, {
    onFocus: diagram.showFocus,
    whyNot: (move) => explainRefusal(view, move),
    preview: () => t("games-tap-again"),
  });
  const grid = createCells({
    label: t("party-boards"),
    rows: rowsOf(players).map((row) =>
      row.flatMap((board) => upTo(7).map((i) => `${board}${i + 1}`)),
    ),
    cursor: "14",
    onPoint: chooser.point,
    onChoose: choose,
  });

  /** @param {number | null} board */
  function enlarge(board) {
    diagram.enlarge((enlarged = board));
    grid.place((move) => columnBox(players, move, board));
  }

  /** The boards that the next disc may go in. */
  const openBoards = () => [...new Set(view.state.legal.map((move) => move[0]))];

  /** @type {(move: string, byTouch: boolean) => boolean} */
  function choose(move, byTouch) {
    const board = Number(move[0]);
    // Columns are too narrow for a finger here, so a first tap brings its board closer.
    if (byTouch && players > 4 && SMALL_SCREEN.matches && board !== enlarged) {
      const wasEnlarged = enlarged !== null;
      const open = upTo(7).some((i) => chooser.moveAt(`${board}${i + 1}`));
      enlarge(open && !wasEnlarged ? board : null);
      if (enlarged) chooser.begin({}, t("party-pick-column"));
      else if (wasEnlarged) chooser.cancel();
      else chooser.refuse(move);
      return false;
    }
    return chooser.choose(move, byTouch);
  }

  /** @param {number} digit A column; or first a board, where there is a choice of them. */
  function type(digit) {
    if (!chooser.ready()) return;
    const open = openBoards();
    const board = open.length === 1 ? open[0] : chooser.begun().keyed;
    if (digit > (board ? 7 : players))
      host.refuse(board ? t("party-no-column") : t("party-no-board", { count: players }));
    else if (board) chooser.choose(`${board}${digit}`);
    else if (open.includes(`${digit}`))
      chooser.begin({ keyed: `${digit}` }, t("party-keyed", { board: digit }));
    else chooser.refuse(`${digit}`);
  }

  /** Brings the keyboard's cursor into a board where it can play. */
  function guideCursor() {
    const [board, column] = grid.cursor();
    const open = openBoards();
    if (!open.includes(board))
      grid.moveCursor(`${open.find((it) => it > board) ?? open[0]}${column}`);
  }

  enlarge(null);
  fill(element, diagram.element, grid.element);
  return {
    show(next, mode) {
      const moved = chooser.take((view = next), mode);
      const { last } = boardOf(view);
      diagram.show(view, mode);
      if (enlarged && (moved || !mode.movable)) enlarge(null);
      grid.describe((move) => {
        const legal = Boolean(chooser.moveAt(move));
        const isLast = move === `${last?.board}${last?.column}`;
        const colours = listFacts(stackOf(view, move).map(colourOf));
        const facts = [
          colours ? t("party-stack", { colours }) : t("games-empty"),
          isLast && t("games-last-move"),
          legal && t("games-playable"),
        ];
        return {
          legal,
          label: t("games-cell", { place: placeOf(move), facts: listFacts(facts, true) }),
        };
      });
      if (moved && mode.movable) guideCursor();
      chooser.draw();
    },
    press({ key, digit }) {
      if (digit) type(digit);
      else if (key === "Escape") chooser.cancel();
      else return grid.press(key);
      return true;
    },
    point: (move) => grid.outline(move?.text),
    suggest(move) {
      if (enlarged) enlarge(null);
      grid.moveCursor(move);
      chooser.suggest(move);
      return placeOf(move);
    },
  };
}

/** @type {GameModule["createBoard"]} */
export function createBoard(host) {
  const [element, tray] = [h("div", { class: "board" }), h("div")];
  /** Only the first view tells how many play. @type {ReturnType<typeof createTable>} */
  let table;
  return {
    element,
    tray,
    show(view, mode) {
      table ??= createTable(host, view.rules.seats.length, element);
      table.show(view, mode);
      const turn = mode.over ? null : view.state.turn;
      redraw(tray, [turn, boardOf(view).half], () => turn !== null && drawHalves(view));
    },
    press: (press) => table.press(press),
    point: (move) => table.point(move),
    suggest: (move) => table.suggest(move),
  };
}
