// The few things that players can say to each other.

/** @import { Reaction } from "../api-types.js" */

import { announce } from "../lib/announce.js";
import { fill, h } from "../lib/dom.js";
import { openDialog } from "../ui/dialog.js";
import { button } from "../ui/fields.js";
import { words } from "../words/live.js";

const SHOWN_MS = 4000;

/** @param {(reaction: Reaction) => void} send */
export function openReactions(send) {
  const reactions = /** @type {Reaction[]} */ (Object.keys(words.reactions));
  const buttons = reactions.map((reaction) =>
    button(words.reactions[reaction], () => {
      dialog.close();
      send(reaction);
    }),
  );
  const dialog = openDialog({
    title: words.reactTitle,
    size: "small",
    body: [h("div", { class: "reactions" }, buttons)],
  });
}

/** A speech bubble for a player's card. */
export function createBubble() {
  const element = h("span", { class: "bubble" });
  let timer = 0;

  /** @type {(name: string, reaction: Reaction) => void} */
  function say(name, reaction) {
    const text = words.reactions[reaction];
    // A newer server may know more of them.
    if (!text) return;
    fill(element, h("span", {}, text));
    announce(words.says(name, text));
    clearTimeout(timer);
    timer = setTimeout(() => fill(element), SHOWN_MS);
  }

  return { element, say };
}
