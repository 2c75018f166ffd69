// Chooses how strong the computer is.

/** @import { Level } from "../api-types.js" */

import { h, setText } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";
import { say, t } from "../lib/words.js";
import { choice } from "./fields.js";

/**
 * `value` gives the chosen level, and remembers it for the next picker.
 * @param {Level[]} levels
 * @param {number} [first] The one to start from, if not the last that was used.
 */
export function createLevelPicker(levels, first) {
  let chosen = levels.find(({ level }) => level === (first ?? recall("level"))) ?? levels[2];
  const title = h("p", { class: "meaning", "aria-live": "polite" }, say(chosen.titleWorded));
  const element = choice({
    label: t("local-choose-level"),
    options: levels.map(({ level }, value) => ({ value, label: level })),
    value: levels.indexOf(chosen),
    onChange: (index) => setText(title, say((chosen = levels[index]).titleWorded)),
  });
  element.append(title);

  function value() {
    remember("level", chosen.level);
    return chosen.level;
  }

  return { element, value };
}
