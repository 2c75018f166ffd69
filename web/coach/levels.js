// The levels as a ladder to climb, with a medal for each that is beaten.

/** @import { Finished, Help, Rung, Variant } from "./games.js" */

import { fetchView } from "../lib/api.js";
import { fill, h, set } from "../lib/dom.js";
import { say, t } from "../lib/words.js";
import { addressOf } from "../local/address.js";
import { newGame } from "../local/local-game.js";
import { field } from "../ui/fields.js";
import { ladderOf } from "./games.js";

/** @type {Variant} */
const USUAL = { game: "ultimate", rules: "standard" };

/** @type {(level: number, beaten: Rung["beaten"]) => HTMLElement} */
export const drawMedal = (level, beaten) =>
  h("span", { class: "medal", "data-beaten": beaten, "aria-hidden": true }, level);

/** @param {Help[]} help */
export const describeHelp = (help) => help.map((kind) => t("level-help", { kind }));

/** @type {(variant: Variant, level: number) => string} */
const addressAgainst = (variant, level) => addressOf(newGame(variant, [{}, { level }]));

/** @type {(variant: Variant, rung: Rung) => HTMLElement} */
function drawRung(variant, { level, won, drawn, lost, beaten }) {
  const text = h(
    "span",
    {},
    h("span", { class: "unseen" }, t("local-level", { level }), " "),
    h("b", {}, t("strength-title", { level })),
    " ",
    h("small", { class: "verdict" }, t("level-state", { beaten, games: won + drawn + lost })),
    " ",
    won + drawn + lost > 0 && h("small", {}, t("level-record", { won, drawn, lost })),
  );
  const props = { href: addressAgainst(variant, level), "data-beaten": beaten };
  return h("li", {}, h("a", props, drawMedal(level, beaten), text));
}

/** @type {(variant: Variant, signal: AbortSignal) => Promise<string>} */
async function titleOf(variant, signal) {
  const view = await fetchView(variant, signal).catch(() => null);
  return view ? say(view.rules.titleWorded) : variant.rules;
}

/** @param {AbortSignal} signal */
export function createLadder(signal) {
  const picker = h("select", { onchange: draw });
  const choice = field(t("level-variant"), picker);
  const [list, next] = [h("ol", { class: "ladder" }), h("a", { class: "button primary" })];
  /** @type {Variant[]} */
  const variants = [];
  /** @type {Finished[]} */
  let games = [];

  /** @param {Variant} variant */
  function offer({ game, rules }) {
    if (variants.some((it) => it.game === game && it.rules === rules)) return;
    const option = picker.appendChild(h("option"));
    variants.push({ game, rules });
    void titleOf({ game, rules }, signal).then((title) => (option.label = title));
  }

  function draw() {
    const variant = variants[picker.selectedIndex];
    const ladder = ladderOf(games, variant);
    const top = Math.max(0, ...ladder.map(({ level, beaten }) => (beaten === "alone" ? level : 0)));
    const { level } = ladder[top] ?? ladder[top - 1];
    fill(
      list,
      ladder.map((rung) => drawRung(variant, rung)),
    );
    // Before any game, the first screen is the gentle way in.
    set(next, { href: games.length > 0 ? addressAgainst(variant, level) : "/" });
    fill(next, games.length > 0 ? t("level-play", { level }) : t("learn-play"));
  }

  return {
    element: h("div", { class: "stack" }, h("div", { class: "field-row" }, next, choice), list),
    /** @param {Finished[]} given */
    show(given) {
      games = given;
      [USUAL, ...games.filter(({ level }) => level)].forEach(offer);
      choice.hidden = variants.length < 2;
      draw();
    },
  };
}
