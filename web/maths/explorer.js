// A map of replies to zoom into, a move at a time.

/** @import { ReplyMap } from "../api-types.js" */
/** @import { Box } from "./map.js" */

import { columnOf, NINE, rowOf } from "../games/ultimate/geometry.js";
import { fill, h, set } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { drawMap, inside, viewOf, WHOLE } from "./map.js";

const ZOOM_MS = 380;
/** Columns and rows to go by. @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {(cell: number) => void} onPick Called with any square that is pressed. */
export function createExplorer(onPick) {
  const window = h("div", {});
  /** @type {SVGSVGElement} */
  let picture;
  /** @type {ReplyMap | undefined} */
  let drawn;
  let [shown, frame] = [WHOLE, 0];

  /** @type {(cell: number, event: KeyboardEvent) => void} */
  function travel(cell, event) {
    if (!ARROWS[event.key] || event.altKey) return;
    event.preventDefault();
    const [across, down] = ARROWS[event.key];
    squares[((rowOf(cell) + down + 3) % 3) * 3 + ((columnOf(cell) + across + 3) % 3)].focus();
  }

  /** @type {HTMLButtonElement[]} */
  const squares = NINE.map((cell) =>
    h("button", {
      type: "button",
      tabindex: cell === 5 ? 0 : -1,
      onclick: () => onPick(cell),
      onkeydown: (event) => travel(cell, event),
      onfocus: () =>
        squares.forEach((other, i) => set(other, { tabindex: i + 1 === cell ? 0 : -1 })),
    }),
  );

  /** @type {(to: Box, smoothly: boolean) => void} */
  function zoom(to, smoothly) {
    cancelAnimationFrame(frame);
    const [from, start] = [shown, performance.now()];
    (function step() {
      const time = smoothly ? Math.min(1, (performance.now() - start) / ZOOM_MS) : 1;
      const part = time * time * (3 - 2 * time);
      const between = (/** @type {keyof Box} */ key) => from[key] + (to[key] - from[key]) * part;
      shown = { x: between("x"), y: between("y"), size: between("size") };
      set(picture, { viewBox: viewOf(shown) });
      if (time < 1) frame = requestAnimationFrame(step);
    })();
  }

  /**
   * @param {string} you
   * @param {ReplyMap[]} trail From the whole map down to the board to show.
   */
  function show(you, trail) {
    const same = drawn === trail[0];
    if (!same)
      fill(window, (picture = drawMap((drawn = trail[0]), you, t("map-picture", { you }))));
    const box = trail.slice(1).reduce((board, { after }) => inside(board, after ?? 0), WHOLE);
    zoom(box, same && !matchMedia("(prefers-reduced-motion: reduce)").matches);

    const { cells, next } = trail[trail.length - 1];
    for (const cell of NINE) {
      const child = next.find(({ after }) => after === cell);
      const mark = cells[cell - 1];
      const idle = mark === "." ? t("map-empty", { cell }) : t("map-taken", { cell, mark });
      const result = child?.winning ? "win" : "draw";
      const label = child ? t("map-square", { cell, reply: child.reply ?? 0, result }) : idle;
      set(squares[cell - 1], { "aria-label": label, "aria-disabled": !child || null });
    }
  }

  const group = h(
    "div",
    { class: "map-squares", role: "group", "aria-label": t("map-squares") },
    squares,
  );
  return { element: h("div", { class: "card map-explorer" }, window, group), show };
}
