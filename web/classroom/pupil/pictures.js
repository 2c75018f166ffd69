// Secret pictures, by which a child who cannot type yet shows that a name is theirs.

/** @import { Picture, PupilView } from "../../api-types.js" */
/** @import { Send } from "./desk.js" */

import { messageOf } from "../../lib/api.js";
import { fill, h, setText, svg } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { button } from "../../ui/fields.js";
import { drawNotice } from "../notice.js";

/** A colour and a path on a 24-unit square. They keep this order. @type {Record<Picture, string[]>} */
const PICTURES = {
  sun: [
    "yellow",
    "M7 12a5 5 0 1 0 10 0 5 5 0 0 0-10 0M12 2v2.5M12 19.5V22M2 12h2.5M19.5 12H22M5 5l1.7 1.7M17.3 17.3L19 19M5 19l1.7-1.7M17.3 6.7L19 5",
  ],
  fish: [
    "blue",
    "M2 12c4-7.5 11-7 15-1.5L22 7v10l-5-3.5C13 19 6 19.5 2 12zM7 11h.01M10 9q1.5 3 0 6",
  ],
  apple: [
    "red",
    "M12 8C7 4.5 2.5 8.5 4 14.5 5.3 19.5 8.5 22.5 12 20.5c3.5 2 6.7-1 8-6C21.5 8.5 17 4.5 12 8zM12 8c0-3 1-5 4-5.5 0 2.5-1.5 3.5-3.7 3.5",
  ],
  tree: ["green", "M12 2l5 6.5h-2.5L19 14h-3l4.5 5h-17L8 14H5l4.5-5.5H7zM10.5 19v3h3v-3"],
  car: [
    "red",
    "M2 16.5V12.5l3-1L7.5 6.5h8l3 5 3.5 1v4h-2.5a2.5 2.5 0 0 0-5 0h-5a2.5 2.5 0 0 0-5 0zM5 11.5h13.5M11.5 6.5v5M4.5 16.5a2.5 2.5 0 0 0 5 0M14.5 16.5a2.5 2.5 0 0 0 5 0",
  ],
  star: [
    "yellow",
    "M12 2.5l2.9 6.3 6.9.8-5.1 4.7 1.4 6.8L12 17.7l-6.1 3.4 1.4-6.8L2.2 9.6l6.9-.8z",
  ],
  cat: [
    "green",
    "M4.5 3.5L9 7h6l4.5-3.5V13c0 5-3.5 7.5-7.5 7.5S4.5 18 4.5 13zM9 12h.01M15 12h.01M11 15h2l-1 1.2zM1.5 14.5l6 .7M2.5 18.5l5-1.5M22.5 14.5l-6 .7M21.5 18.5l-5-1.5",
  ],
  boat: ["blue", "M2.5 16.5h19L18 21H6zM11 16.5V2.5L20 14h-9M11 6l-6.5 8H11"],
  house: ["green", "M12 3l10 9h-3v9h-4.5v-6h-5v6H5v-9H2z"],
  moon: ["blue", "M13 2.5a9.5 9.5 0 1 0 8.5 13A8 8 0 0 1 13 2.5z"],
  heart: ["red", "M12 21C-3 11 6-2 12 7c6-9 15 4 0 14z"],
  flower: [
    "yellow",
    "M6.5 3l3 3L12 2.5 14.5 6l3-3v5.5a5.5 5.5 0 0 1-11 0zM12 14v8M12 21.5c0-3 3-5 7-5-.5 3.5-3.5 5-7 5",
  ],
};
const ALL = /** @type {Picture[]} */ (Object.keys(PICTURES));
/** A child chooses among so few, drawn by chance, or half of the class would be the cat. */
const OFFERED = 3;

/** @param {Picture} picture */
function drawPicture(picture) {
  const [colour, d] = PICTURES[picture];
  const props = { class: `picture ${colour}`, viewBox: "0 0 24 24", "aria-hidden": true };
  return [svg("svg", props, svg("path", { d })), h("span", {}, t("class-picture", { picture }))];
}

/**
 * @param {(picture: Picture) => unknown} onPick
 * @param {{ among?: Picture[], wrong?: Picture | null }} [options]
 */
export function drawPictures(onPick, { among = ALL, wrong } = {}) {
  const buttons = among.map((picture) => {
    // The second click of two was meant for whatever was here before.
    const onclick = (/** @type {MouseEvent} */ event) => event.detail > 1 || onPick(picture);
    const props = { type: "button", disabled: picture === wrong, onclick };
    return h("button", props, drawPicture(picture));
  });
  return h("div", { class: "pictures" }, buttons);
}

/**
 * Has a pupil choose their picture, and look at it well.
 * @param {PupilView} view
 * @param {Send} send
 * @param {Element} exit For one who is not this pupil.
 */
export function openPictureChoice({ you: { name } }, send, exit) {
  const element = h("div");
  const left = [...ALL];
  const draw = () => left.splice(Math.floor(Math.random() * left.length), 1)[0];
  const among = Array.from({ length: OFFERED }, draw);

  function offer() {
    const heading = t("class-hello", { name });
    fill(element, drawNotice(heading, t("class-choose"), drawPictures(learn, { among }), exit));
  }

  /** @param {Picture} picture */
  function learn(picture) {
    const problem = h("p", { class: "error", role: "alert" });
    const choose = (/** @type {MouseEvent} */ event) =>
      event.detail > 1 ||
      send({ type: "choose", picture }).catch((why) => setText(problem, messageOf(why)));
    const yes = button(t("class-remembered"), choose, { primary: true });
    const buttons = h("div", { class: "buttons" }, yes, button(t("class-back"), offer));
    const chosen = h("p", { class: "chosen-picture" }, drawPicture(picture));
    fill(element, drawNotice(t("class-remember"), t("class-secret"), chosen, buttons, problem));
    yes.focus();
  }

  offer();
  return { element };
}
