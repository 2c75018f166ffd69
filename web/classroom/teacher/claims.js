// Pupils who ask for their place from another device.

/** @import { TeacherView } from "../../api-types.js" */
/** @import { Console } from "./console.js" */

import { h, redraw } from "../../lib/dom.js";
import { button } from "../../ui/fields.js";
import { words as all } from "../../words/class.js";

const words = all.claims;

/** @param {Console} desk */
export function createClaims(desk) {
  const element = h("div", { class: "console-claims", role: "status" });

  /** @param {{ claim: number, name: string }} asking */
  function draw({ claim, name }) {
    // The second click of two would answer whoever is next.
    const answer = (/** @type {boolean} */ granted) => (/** @type {MouseEvent} */ event) =>
      event.detail > 1 || desk.run({ type: "admit", claim, granted });
    const buttons = [
      button(words.grant, answer(true), { primary: true }),
      button(words.refuse, answer(false)),
    ];
    return h(
      "div",
      { class: "console-banner", role: "group", "aria-label": name },
      h("p", {}, words.asks(name)),
      h("div", { class: "buttons" }, buttons),
    );
  }

  /** @param {TeacherView} room */
  function show({ claims, pupils }) {
    const asking = claims.map(({ number: claim, pupil }) => ({
      claim,
      name: pupils.find(({ number }) => number === pupil)?.name ?? "",
    }));
    redraw(element, asking, () => asking.map(draw));
  }

  return { element, show };
}
