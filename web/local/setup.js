// The New game dialog.

/** @import { LocalGame } from "./local-game.js" */
/** @import { Session } from "./session.js" */

import { fetchCatalogue } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { progressLink } from "../progress/link.js";
import { openDialog, submitButton } from "../ui/dialog.js";
import { createRulesPicker } from "../ui/rules-picker.js";
import { newGame } from "./local-game.js";
import { createPairForm } from "./pair-form.js";
import { createTableForm } from "./table-form.js";

/**
 * Opens filled in like the game in progress, so that Enter alone starts another.
 * @param {Session} session
 * @param {(game: LocalGame) => void} start
 * @param {AbortSignal} signal
 */
export async function openSetup({ game: current, screen, seatNames }, start, signal) {
  const { presets, levels } = await fetchCatalogue(signal);
  if (document.querySelector("dialog[open]")) return;
  const { spec, seats } = current();
  const { tables, hasHouseRules } = screen.game;
  const table = tables && createTableForm(screen.game, tables, seats, levels);
  const players = table ?? createPairForm(screen.game, seatNames, seats, levels);
  const picker = hasHouseRules ? createRulesPicker(presets, spec.rules) : null;

  const dialog = openDialog({
    title: t("local-new-game"),
    size: picker ? "steady" : table ? "medium" : "small",
    body: [h("div", { class: "setup" }, players.element, picker?.element)],
    actions: [progressLink(), submitButton(t("local-start"), { autofocus: true })],
    async onSubmit() {
      const rules = picker ? await picker.value() : (table?.rules() ?? spec.rules);
      if (rules === null || !dialog.open) return;
      dialog.close();
      start(newGame({ game: spec.game, rules }, players.seats()));
    },
  });
}
