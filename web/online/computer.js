// Offers the computer in place of people who have not come.

import { fetchCatalogue } from "../lib/api.js";
import { openFormDialog } from "../ui/form.js";
import { createLevelPicker } from "../ui/level-picker.js";
import { words } from "../words/live.js";

/**
 * @param {number} seats How many it would take.
 * @param {(level: number) => Promise<unknown>} onChoose
 */
export async function openComputerChoice(seats, onChoose) {
  const picker = createLevelPicker((await fetchCatalogue()).levels);
  if (document.querySelector("dialog[open]")) return;
  openFormDialog({
    title: words.fillTitle(seats),
    fields: [picker.element],
    submit: words.fillSubmit,
    onSubmit: () => onChoose(picker.value()),
  });
}
