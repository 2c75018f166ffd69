// Asks a newcomer for a nickname.

import { request } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { findCode } from "../../live/code-form.js";
import { fetchMe, takeName } from "../../live/me.js";
import { nameInput } from "../../live/name-form.js";
import { field } from "../../ui/fields.js";
import { createForm } from "../../ui/form.js";
import { words } from "../../words/class.js";

/**
 * @param {string} path The room's, in the API.
 * @param {string} title
 * @param {string | null} code Asked for, if the address did not hold it.
 */
export function openDoor(path, title, code) {
  // Empty, as the tablet may last have been another child's.
  const name = nameInput();
  const typed = h("input", {
    type: "text",
    class: "code-input",
    required: true,
    autocomplete: "off",
  });
  const form = createForm({
    fields: [!code && field(words.join.code, typed), field(words.join.nickname, name)],
    submit: words.join.submit,
    async onSubmit() {
      const { invitation } = await findCode(code || typed.value);
      if (!(await fetchMe())) await takeName(name.value);
      await request(`${path}/me`, {
        body: { type: "join", code: invitation.code, name: name.value },
      });
    },
  });
  const card = h("section", { class: "card stack" }, h("h1", {}, h("bdi", {}, title)), form);
  let focused = false;
  return {
    element: h("div", { class: "page narrow class-door" }, card),
    show() {
      if (!focused) form.querySelector("input")?.focus();
      focused = true;
    },
  };
}
