// The way to a person's progress from other pages.

import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { currentPerson, people } from "./people.js";

/** @param {import("./people.js").Person} person */
export const nameOf = ({ name }) => name || t("people-unnamed");

/** Among several people, it says who is at this tab. */
export const progressTitle = () =>
  people().length > 1
    ? t("progress-title-of", { name: nameOf(currentPerson()) })
    : t("progress-title");

export const progressLink = () =>
  h("a", { class: "button progress-link", href: "/progress" }, h("span", {}, progressTitle()));
