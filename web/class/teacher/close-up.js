// One game of the wall, enlarged, with what a teacher can do about it.

/** @import { LiveGame, RoomResult } from "../../api-types.js" */
/** @import { Console } from "./console.js" */

import { h, redraw, setText } from "../../lib/dom.js";
import { reviewAddress } from "../../live/links.js";
import { nameOf } from "../../live/seats.js";
import { openDialog } from "../../ui/dialog.js";
import { button } from "../../ui/fields.js";
import { words as all } from "../../words/class.js";
import { createTile, standingOf } from "./tile.js";

const words = all.wall;

/**
 * @param {Console} desk
 * @param {string} id
 * @param {AbortSignal} signal
 */
export function openCloseUp(desk, id, signal) {
  if (document.querySelector("dialog[open]")) return;
  const open = new AbortController();
  /** @type {LiveGame} */
  let latest;
  const [standing, choices] = [h("p", { role: "status" }), h("div", { class: "stack" })];

  /** @type {(label: string, run: () => unknown, primary?: boolean) => Element} */
  const closing = (label, run, primary) =>
    button(label, () => (dialog.close(), run()), { primary });

  function drawChoices() {
    const [x, o] = latest.seats.map(nameOf);
    if (latest.ending) {
      const href = reviewAddress(latest);
      return href && h("a", { class: "button", href, target: "_blank" }, words.review);
    }
    /** @type {[RoomResult, string][]} */
    const results = [
      ["X", words.wins(x)],
      ["O", words.wins(o)],
      ["draw", words.draw],
      ["calledOff", words.callOff],
    ];
    const endings = results.map(([result, label]) =>
      closing(label, () => desk.run({ type: "decide", game: id, result })),
    );
    return [
      closing(words.ask, () => desk.ask(latest.view.game), true),
      h("fieldset", { class: "field" }, h("legend", {}, words.decide), endings),
    ];
  }

  const tile = createTile(id, open.signal, (game) => {
    const names = (latest = game).seats.map(nameOf);
    setText(title, words.versus(names));
    setText(standing, game.view.state.outcome?.reason ?? standingOf(game));
    redraw(choices, [names, game.ending], drawChoices);
  });
  const side = h("div", { class: "stack" }, standing, choices);
  const dialog = openDialog({
    title: "",
    size: "large",
    body: [h("div", { class: "close-up" }, tile, side)],
  });
  const title = /** @type {Element} */ (dialog.querySelector("h2"));
  dialog.addEventListener("close", () => open.abort());
  signal.addEventListener("abort", () => dialog.close(), { signal: open.signal });
}
