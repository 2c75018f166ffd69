// Pupils who ask for their place from another device.

/** @import { TeacherView } from "../../api-types.js" */
/** @import { Console } from "./console.js" */

import { h, redraw } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { button } from "../../ui/fields.js";

/** @param {Console} teacher */
export function createClaims(teacher) {
  const element = h("div", { class: "console-claims", role: "status" });

  /** @param {{ claim: number, name: string }} asking */
  function draw({ claim, name }) {
    // The second click of two would answer whoever is next.
    const answer = (/** @type {boolean} */ granted) => (/** @type {MouseEvent} */ event) =>
      event.detail > 1 || teacher.run({ type: "admit", claim, granted });
    const buttons = [
      button(t("teacher-claim-grant"), answer(true), { primary: true }),
      button(t("teacher-claim-refuse"), answer(false)),
    ];
    return h(
      "div",
      { class: "console-banner", role: "group", "aria-label": name },
      h("p", {}, t("teacher-claim", { name })),
      h("div", { class: "buttons" }, buttons),
    );
  }

  /** @param {TeacherView} classroom */
  function show({ claims, pupils }) {
    const asking = claims.map(({ number: claim, pupil }) => ({
      claim,
      name: pupils.find(({ number }) => number === pupil)?.name ?? "",
    }));
    redraw(element, asking, () => asking.map(draw));
  }

  return { element, show };
}
