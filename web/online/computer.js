// Offers the computer in place of people who have not come.

import { fetchCatalogue } from "../lib/api.js";
import { t } from "../lib/words.js";
import { openFormDialog } from "../ui/form.js";
import { createLevelPicker } from "../ui/level-picker.js";

/**
 * @param {number} seats How many it would take.
 * @param {(level: number) => Promise<unknown>} onChoose
 */
export async function openComputerChoice(seats, onChoose) {
  const picker = createLevelPicker((await fetchCatalogue()).levels);
  if (document.querySelector("dialog[open]")) return;
  openFormDialog({
    title: t("online-fill-title", { count: seats }),
    fields: [picker.element],
    submit: t("online-fill-submit"),
    onSubmit: () => onChoose(picker.value()),
  });
}
