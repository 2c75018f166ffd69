// Tells a teacher who has no account that only this browser can open the class.

import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { fetchMe, signInAddress } from "../../online/me.js";

export function createKeepNote() {
  const element = h("p", { class: "meaning" });
  const link = h("a", { href: signInAddress() }, t("teacher-make-account"));
  fetchMe().then(
    (me) => me?.rating || fill(element, `${t("teacher-this-browser")} `, link),
    () => {},
  );
  return element;
}
