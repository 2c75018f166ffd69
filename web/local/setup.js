// The New game dialog.

/** @import { LocalGame } from "./local-game.js" */
/** @import { Session } from "./session.js" */

import { fetchCatalogue, messageOf } from "../lib/api.js";
import { h, setText } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { progressLink } from "../progress/link.js";
import { createClockPicker } from "../ui/clock-picker.js";
import { openDialog, submitButton } from "../ui/dialog.js";
import { createRulesPicker } from "../ui/rules-picker.js";
import { createSwitch } from "../ui/switch.js";
import { createHandicapForm, evenRules, withHandicap } from "./handicap-form.js";
import { newGame, specOnBoard } from "./local-game.js";
import { createPairForm } from "./pair-form.js";
import { createTableForm } from "./table-form.js";

/**
 * Opens filled in like the game in progress, so that Enter alone starts another.
 * @param {Session} session
 * @param {(game: LocalGame) => void} start
 * @param {AbortSignal} signal
 */
export async function openSetup({ game: current, screen, seatNames, isOpen }, start, signal) {
  const game = current();
  const { spec, seats } = game;
  const [{ presets, levels }, even] = await Promise.all([fetchCatalogue(signal), evenRules(game)]);
  if (document.querySelector("dialog[open]")) return;
  const { tables, hasHouseRules } = screen.game;
  const table = tables && createTableForm(screen.game, tables, seats, levels);
  const pair = table ? null : createPairForm(screen.game, seatNames, seats, levels);
  const picker = hasHouseRules ? createRulesPicker(presets, even) : null;
  const handicap = hasHouseRules ? createHandicapForm(game) : null;
  const clock = pair && createClockPicker(game.clock);
  const problem = h("p", { class: "error", role: "alert" });
  pair?.element.addEventListener("change", () => handicap?.setAlone(pair.isAlone()));

  let goesOn = false;
  const here = createSwitch(t("local-from-here"), (on) => {
    here.show((goesOn = on));
    for (const part of [picker, handicap]) if (part) part.element.hidden = on;
  });
  here.element.hidden =
    !pair || !isOpen() || (game.ply === 0 && (!spec.start || Boolean(game.handicap?.amount)));

  async function chosen() {
    const rules = picker && !goesOn ? await picker.value() : (table?.rules() ?? spec.rules);
    if (rules === null) return null;
    const control = clock?.value();
    const next = {
      ...newGame(
        goesOn ? specOnBoard(current()) : { game: spec.game, rules },
        (table ?? pair)?.seats() ?? [],
      ),
      clock: control ? { ...control, times: [] } : null,
    };
    if (goesOn) return { ...next, handicap: game.handicap };
    return withHandicap(next, handicap?.value(next) ?? null);
  }

  const players = h(
    "div",
    { class: "stack" },
    (table ?? pair)?.element,
    handicap?.element,
    problem,
    clock?.element,
    here.element,
  );
  const dialog = openDialog({
    title: t("local-new-game"),
    size: picker ? "steady" : table ? "medium" : "small",
    body: [h("div", { class: pair ? "setup timed" : "setup" }, players, picker?.element)],
    actions: [progressLink(), submitButton(t("local-start"), { autofocus: true })],
    async onSubmit() {
      const next = await chosen().catch((error) => {
        setText(problem, messageOf(error));
        problem.scrollIntoView({ block: "nearest" });
      });
      if (!next || !dialog.open) return;
      dialog.close();
      start(next);
    },
  });
}
