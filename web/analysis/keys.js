// The dialog that lists the keys of the analysis board.

import { keyList } from "../game/keys.js";
import { explainKeys } from "../games/ultimate/index.js";
import { h } from "../lib/dom.js";
import { openDialog } from "../ui/dialog.js";
import { words as all } from "../words/analysis.js";

const words = all.keys;

export function showKeys() {
  const own = keyList([
    [["ArrowLeft", "ArrowRight"], words.step],
    [["ArrowUp", "ArrowDown"], words.branch],
    [["Home", "End"], words.ends],
    [["KeyB"], words.best],
    [["KeyV"], words.engine],
    [["KeyH"], words.heat],
    [["KeyR"], words.review],
    [["KeyT"], words.comment],
  ]);
  openDialog({ title: words.title, body: [own, h("p", {}, words.board), ...explainKeys()] });
}
