// Asks for the name that a guest goes by.

import { h } from "../lib/dom.js";
import { field } from "../ui/fields.js";
import { createForm } from "../ui/form.js";

/**
 * The server judges the name, and says what is wrong with it.
 * @param {string} [value]
 */
export function nameInput(value) {
  return h("input", {
    type: "text",
    name: "name",
    value,
    required: true,
    autocomplete: "nickname",
    autocorrect: "off",
    spellcheck: "false",
    dir: "auto",
  });
}

/** @param {{ label: string, submit: string, value?: string, onSubmit: (name: string) => Promise<unknown> }} form */
export function nameForm({ label, submit, value, onSubmit }) {
  const input = nameInput(value);
  return createForm({
    fields: [field(label, input)],
    submit,
    onSubmit: () => onSubmit(input.value),
  });
}
