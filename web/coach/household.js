// Choosing, adding and naming the people who share this device.

/** @import { Person } from "../progress/people.js" */

import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { NAME_LIMIT } from "../local/local-game.js";
import { nameOf } from "../progress/link.js";
import {
  addPerson,
  changePerson,
  choosePerson,
  currentPerson,
  people,
} from "../progress/people.js";
import { button, field } from "../ui/fields.js";
import { openFormDialog } from "../ui/form.js";

const nameInput = (value = "") =>
  h("input", { type: "text", value, required: true, maxlength: NAME_LIMIT, autocomplete: "off" });

/**
 * @param {HTMLInputElement} input
 * @param {string[]} taken
 * @throws If it holds no name, or one that is taken.
 */
function nameIn(input, taken) {
  const name = input.value.trim();
  if (!name) throw new Error(t("people-name-missing"));
  if (taken.some((it) => it.localeCompare(name, undefined, { sensitivity: "accent" }) === 0))
    throw new Error(t("people-name-taken", { name }));
  return name;
}

const othersNames = () => people().flatMap(({ id, name }) => (id === currentPerson().id ? [] : name));

/** Whoever was here first needs a name too, once there are two. @param {() => void} onChange */
function openAddition(onChange) {
  const person = currentPerson();
  const [theirs, mine] = [nameInput(), nameInput(person.name)];
  openFormDialog({
    title: t("people-add"),
    fields: [
      h("p", {}, t("people-add-detail")),
      field(t("people-new-name"), theirs),
      !person.name && field(t("people-your-name"), mine),
    ],
    submit: t("people-add-submit"),
    async onSubmit() {
      const own = person.name || nameIn(mine, othersNames());
      const name = nameIn(theirs, [own, ...othersNames()]);
      changePerson(person.id, { name: own });
      addPerson({ name });
      onChange();
    },
  });
}

/** @param {() => void} onChange */
export function openRenaming(onChange) {
  const { id, name } = currentPerson();
  const input = nameInput(name);
  openFormDialog({
    title: t("people-rename"),
    fields: [field(t("account-name"), input)],
    submit: t("people-rename-submit"),
    async onSubmit() {
      changePerson(id, { name: nameIn(input, othersNames()) });
      onChange();
    },
  });
}

/** @param {() => void} onChange */
export function drawHousehold(onChange) {
  /** @param {Person} person */
  function drawPerson(person) {
    const onclick = () => {
      choosePerson(person.id);
      onChange();
    };
    const props = { type: "button", "aria-pressed": person.id === currentPerson().id, onclick };
    return h("button", { class: "button", ...props }, h("bdi", {}, nameOf(person)));
  }
  return h(
    "div",
    { class: "buttons household", role: "group", "aria-label": t("people-title") },
    people().length > 1 && people().map(drawPerson),
    button(t("people-add"), () => openAddition(onChange), { icon: "plus" }),
  );
}
