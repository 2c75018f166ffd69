// The best reply to every move of classic tic-tac-toe: `/maths/classic?side=O&moves=1-9`.

/** @import { ClassicMaps, ReplyMap } from "../api-types.js" */

import { announce } from "../lib/announce.js";
import { request } from "../lib/api.js";
import { fill, h, set, setText } from "../lib/dom.js";
import { setAddress } from "../lib/router.js";
import { t } from "../lib/words.js";
import { createExplorer } from "../maths/explorer.js";
import { drawMap, drawSample } from "../maths/map.js";
import { LEVELS } from "../local/local-game.js";
import { button, choice } from "../ui/fields.js";
import { listenToKeys } from "../ui/keys.js";

export const title = t("map-title");
export const styles = ["classic-map"];

const SIDES = ["X", "O"];

/** @param {string} you */
const opponent = (you) => (you === "X" ? "O" : "X");

/** @type {(map: ReplyMap) => ReplyMap[]} */
const endings = (map) => (map.next.length ? map.next.flatMap(endings) : [map]);

/** @type {(you: string, map: ReplyMap) => string} */
function summary(you, map) {
  const all = endings(map);
  const won = all.filter(({ winning }) => winning).length;
  const lost = all.filter(({ winning, line }) => line && !winning).length;
  return t("map-ends", { you, all: all.length, won, lost, drawn: all.length - won - lost });
}

/** @type {(you: string, map: ReplyMap) => string} */
function outlook(you, { winning, next }) {
  if (!next.length) return winning ? t("map-won") : t("map-drawn");
  const safe = next.filter((child) => !child.winning).length;
  const [them, all] = [opponent(you), next.length];
  if (winning) return t("map-winning", { them });
  return safe === all ? t("map-all-hold", { them, all }) : t("map-some-hold", { them, safe, all });
}

/** @type {(them: string, map: ReplyMap) => string} */
function step(them, { after: cell, reply }) {
  if (!cell) return reply ? t("map-you-open", { reply }) : t("map-they-open", { them });
  const move = t("map-they-play", { them, cell });
  return reply ? `${move} ${t("map-you-reply", { reply })}` : move;
}

/** @param {string} you */
function drawKey(you) {
  const looks = /** @type {const} */ (["reply", "earlier", "winning", "level"]);
  return looks.map((look) =>
    h("li", {}, drawSample(you, `map-${look}`), t("map-legend", { look })),
  );
}

/** @type {(you: string, map: ReplyMap) => HTMLElement} */
const drawPoster = (you, map) =>
  h(
    "section",
    { class: "map-poster" },
    h("h2", {}, t("map-heading", { you })),
    h("p", {}, t("map-lead")),
    drawMap(map, you, t("map-picture", { you })),
    h("ul", { class: "map-key" }, drawKey(you)),
    h("p", {}, `${summary(you, map)} ${t("map-credit")}`),
  );

/** @param {import("../lib/router.js").PageContext} context */
export async function show({ root, query, signal }) {
  /** @type {ClassicMaps} */
  const maps = await request("/api/maths/classic", { signal });
  const mapOf = (/** @type {string} */ side) => (side === "X" ? maps.x : maps.o);
  let you = query.get("side")?.toUpperCase() === "O" ? "O" : "X";
  let trail = [mapOf(you)];

  /** @param {number} cell */
  const follow = (cell) => trail[trail.length - 1].next.filter(({ after }) => after === cell);
  /** @param {number} cell */
  const pick = (cell) => follow(cell).length && go([...trail, ...follow(cell)]);
  const back = () => trail.length > 1 && go(trail.slice(0, -1));

  const explorer = createExplorer(pick);
  const steps = h("ol", { class: "map-steps" });
  const verdict = h("p", { class: "map-verdict" });
  const key = h("ul", { class: "map-key" });
  const outward = [button(t("map-zoom-out"), back), button(t("map-whole"), () => go([trail[0]]))];
  const play = h("a", { class: "button primary" }, t("map-play"));

  function draw() {
    explorer.show(you, trail);
    const told = trail.map((map) => step(opponent(you), map));
    fill(
      steps,
      told.map((text) => h("li", {}, text)),
    );
    setText(verdict, outlook(you, trail[trail.length - 1]));
    fill(key, drawKey(you));
    outward.forEach((element) => set(element, { "aria-disabled": trail.length === 1 || null }));
    const levels = SIDES.map((side) => (side === you ? 0 : LEVELS.length)).join("-");
    set(play, { href: `/?game=classic&levels=${levels}` });
    return `${told[told.length - 1]} ${verdict.textContent}`;
  }

  /** @param {ReplyMap[]} next */
  function go(next) {
    trail = next;
    announce(draw());
    const moves = trail
      .slice(1)
      .map(({ after }) => after)
      .join("-");
    setAddress(`/maths/classic?side=${you}${moves && `&moves=${moves}`}`);
  }

  for (const text of query.get("moves")?.split("-") ?? []) {
    const [child] = follow(Number(text));
    if (!child) break;
    trail.push(child);
  }
  draw();
  listenToKeys(({ key, square }) => {
    const cell = Number(/^Digit([1-9])$/.exec(key)?.[1] ?? square);
    if (key === "Backspace" || key === "Escape") return back() !== false;
    return Boolean(cell) && pick(cell) !== 0;
  }, signal);

  const sides = choice({
    label: t("map-side"),
    options: SIDES.map((value) => ({ value, label: value })),
    value: you,
    onChange: (side) => go([mapOf((you = side))]),
  });
  const panel = h(
    "div",
    { class: "stack map-panel" },
    h("div", { class: "buttons" }, outward),
    h("div", {}, verdict, steps),
    key,
    h("p", { class: "meaning" }, t("map-keys")),
  );
  const why = h(
    "section",
    { class: "stack map-why" },
    h("h2", {}, t("map-why-title")),
    SIDES.map((side) => h("p", {}, summary(side, mapOf(side)))),
    h("p", {}, h("b", {}, t("map-why"))),
    h(
      "div",
      { class: "buttons" },
      play,
      button(t("map-print"), () => window.print(), { icon: "print" }),
      h("a", { class: "button", href: "/maths" }, t("map-more")),
    ),
    h("p", { class: "meaning" }, t("map-credit")),
  );
  const head = h(
    "div",
    { class: "stack map-head" },
    h("h1", {}, title),
    h("p", { class: "soft" }, t("map-lead")),
    sides,
  );
  root.append(
    h("div", { class: "page map-page" }, head, explorer.element, panel, why),
    ...SIDES.map((side) => drawPoster(side, mapOf(side))),
  );
}
