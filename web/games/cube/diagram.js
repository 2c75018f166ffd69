// Draws a position of Cube: all 27 small cubes, and one of them large. Both stand in three layers,
// so that a cell lies level with the cube that it sends to.

/** @import { CubeBoard, View } from "../../api-types.js" */
/** @import { Focus } from "../parts/chooser.js" */
/** @import { Box } from "../parts/drawing.js" */

import { fill, redraw, set, svg } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import {
  cellOf,
  drawCaption,
  drawFocus,
  drawFrame,
  drawGrid,
  drawSign,
  drawTile,
  grown,
  upTo,
} from "../parts/drawing.js";
import { linesThrough } from "../parts/lines.js";
import { markOf, opponentOf } from "../parts/speech.js";

/** The names of the small cubes, and of the cells of each, in the server's order. */
export const SPOTS = [..."abc"].flatMap((layer) => upTo(9).map((i) => `${layer}${i + 1}`));

/** @type {(x: number, width: number) => Box[]} */
const layersAt = (x, width) => upTo(3).map((i) => ({ x, y: 56 + i * 290, width, height: 261 }));
const [OVERVIEW, LARGE] = [layersAt(2, 573), layersAt(628, 268)];

/** @type {(layers: Box[], spot: string) => Box} */
const boxIn = (layers, spot) =>
  cellOf(layers[Math.floor(SPOTS.indexOf(spot) / 9)], 3, 3, SPOTS.indexOf(spot) % 9);

/** Where a small cube lies in the overview. @param {string} cube */
export const cubeBox = (cube) => boxIn(OVERVIEW, cube);

/** Where a cell of the large cube lies. @param {string} cell */
export const cellBox = (cell) => boxIn(LARGE, cell);

/** A small cube's layers in the overview, side by side. @param {string} cube */
function smallLayers(cube) {
  const { x, y } = cubeBox(cube);
  return upTo(3).map((i) => ({ x: x + 11 + i * 59, y: y + 18, width: 51, height: 51 }));
}

/** @param {string} move */
export const split = (move) => ({ cube: move.slice(0, 2), cell: move.slice(2) });

/** @param {View} view */
export const boardOf = (view) => /** @type {CubeBoard} */ (view.state.board);

/** @type {(board: CubeBoard, cube: string) => CubeBoard["cubes"][number]} */
export const cubeOf = (board, cube) => board.cubes[SPOTS.indexOf(cube)];

/** @type {(board: CubeBoard, cube: string) => (cell: string) => string} */
export const signsOf = (board, cube) => (cell) => cubeOf(board, cube).cells[SPOTS.indexOf(cell)];

/** @type {(board: CubeBoard) => (cube: string) => string} */
export const ownersOf = (board) => (cube) => cubeOf(board, cube).owner ?? ".";

/** A cube's name, `anywhere` or `end`. @type {(view: View, move: string) => string} */
export const sendOf = (view, move) => boardOf(view).sends[view.state.legal.indexOf(move)];

/**
 * The cube to show large, until the user picks another.
 * @param {CubeBoard} board
 */
export function cubeInPlay(board) {
  const open = ["b5", ...SPOTS].find((cube) => !cubeOf(board, cube).owner) ?? "b5";
  return board.required ?? (board.won.length > 0 && board.last ? split(board.last).cube : open);
}

/** @type {(board: CubeBoard, cube: string, fresh: string) => (Element | null)[]} */
function drawSmallCube(board, cube, fresh) {
  const [{ cells, owner }, layers] = [cubeOf(board, cube), smallLayers(cube)];
  const last = board.last?.startsWith(cube) && split(board.last).cell;
  const inside = svg(
    "g",
    { class: owner ? "mini decided" : "mini" },
    last && drawTile("last-move", grown(boxIn(layers, last), 3)),
    layers.map((box) => drawGrid(box, 3)),
    SPOTS.map((cell, i) => drawSign(cells[i], grown(boxIn(layers, cell), 3))),
  );
  return [inside, drawSign(owner, grown(cubeBox(cube), 8), fresh)];
}

/**
 * Tints the cells of the lines through a spot that one player has begun.
 * @type {(spot: string, lines: string[][], signAt: (spot: string) => string, boxOf: (spot: string) => Box) => Element[]}
 */
const drawLines = (spot, lines, signAt, boxOf) =>
  linesThrough(spot, lines, signAt)
    .filter(({ tone }) => tone === "X" || tone === "O")
    .flatMap(({ cells, tone }) =>
      cells
        .filter((it) => it !== spot)
        .map((it) => drawTile("overlay in-line", grown(boxOf(it), -5), tone)),
    );

/** @param {string} [label] */
export function createDiagram(label) {
  const grounds = SPOTS.map((cube) => drawTile("small-cube", grown(cubeBox(cube), -3)));
  const sheets = LARGE.map((box) => drawTile("layer", box));
  const [cubes, marks] = [SPOTS.map(() => svg("g")), SPOTS.map(() => svg("g"))];
  const [under, over] = [svg("g"), svg("g")];
  const element = drawFrame(
    label,
    drawCaption(t("cube-big"), 8, 24, "large"),
    LARGE.map(({ y, height }, i) => drawCaption("abc"[i], 592, y + height / 2, "large")),
    grounds,
    sheets,
    LARGE.map((box) => drawGrid(box, 3)),
    under,
    cubes,
    marks,
    over,
  );

  /** @type {View} */
  let view;
  /** The seat whose choices are lit. @type {number | null} */
  let turn = null;
  let fresh = "";
  let large = "";

  /** Call `showFocus` afterwards. @type {(next: View, look: { over?: boolean, animate?: boolean }) => void} */
  function show(next, { over, animate }) {
    const board = boardOf((view = next));
    [turn, fresh] = [over ? null : view.state.turn, animate ? "fresh" : ""];
    set(element, { class: turn === null ? "diagram" : `diagram seat-${turn}` });
    SPOTS.forEach((cube, i) => {
      const key = [board.cubes[i], board.last?.startsWith(cube) && board.last];
      const taken = board.last?.startsWith(cube) ? fresh : "";
      redraw(cubes[i], key, () => drawSmallCube(board, cube, taken));
      set(grounds[i], { "data-lit": isLit(cube) && (board.required ? "sent" : "free") });
    });
  }

  /** @param {string} cube */
  const isLit = (cube) => turn !== null && view.state.legal.some((move) => move.startsWith(cube));

  /**
   * @param {string} cube The one to show large.
   * @param {Focus} focus A place is a move, or a cube of the overview.
   */
  function showFocus(cube, focus) {
    const board = boardOf(view);
    const [signAt, mover] = [signsOf(board, cube), markOf(view.state.turn)];
    /** @type {(move?: string | null) => string | undefined} */
    const here = (move) => (move?.startsWith(cube) && split(move).cell) || undefined;
    SPOTS.forEach((cell, i) =>
      redraw(marks[i], signAt(cell), () =>
        drawSign(signAt(cell), cellBox(cell), cube === large ? fresh : ""),
      ),
    );
    [large, fresh] = [cube, ""];
    sheets.forEach((sheet) => set(sheet, { "data-lit": isLit(cube) }));

    const { owner, won } = cubeOf(board, cube);
    const [last, pointed, layer] = [
      here(board.last),
      here(focus.pointed),
      focus.keyed?.match(/[abc]$/)?.[0],
    ];
    const winner = board.won.length > 0 ? ownersOf(board)(board.won[0][0]) : undefined;
    fill(
      under,
      won.flat().map((cell) => drawTile("overlay in-line", grown(cellBox(cell), -5), owner ?? "")),
      board.won.flat().map((it) => drawTile("overlay highlight", grown(cubeBox(it), -4), winner)),
      last && !owner && drawTile("last-move", grown(cellBox(last), -5)),
      pointed && !owner && drawLines(pointed, board.lines, signAt, cellBox),
      focus.pointed?.length === 2 &&
        !winner &&
        drawLines(focus.pointed, board.lines, ownersOf(board), cubeBox),
    );

    const sends = focus.ghost ? sendOf(view, focus.ghost) : "end";
    const target =
      sends === "anywhere"
        ? { ...OVERVIEW[0], y: 52, height: 846 }
        : sends !== "end" && cubeBox(sends);
    const keyedIn = focus.keyed?.length === 1 ? OVERVIEW : LARGE;
    fill(
      over,
      drawCaption(t("cube-name", { cube }), LARGE[0].x + 6, 24, "large strong"),
      !winner && drawTile("shown-large", grown(cubeBox(cube), -3)),
      layer && drawTile("overlay highlight", keyedIn["abc".indexOf(layer)], mover),
      target && drawTile("overlay target", target, opponentOf(mover)),
      drawFocus(
        { hint: here(focus.hint), tapped: here(focus.tapped), ghost: here(focus.ghost) },
        mover,
        cellBox,
      ),
    );
  }

  return { element, show, showFocus };
}
