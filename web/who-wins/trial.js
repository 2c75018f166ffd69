// Plays out quick games under rules of one's own, to show how fair they are.

/** @import { Preset, Tally } from "../api-types.js" */

import { fetchRulesForm, request } from "../lib/api.js";
import { fill, h, setText } from "../lib/dom.js";
import { setAddress } from "../lib/router.js";
import { t } from "../lib/words.js";
import { createForm } from "../ui/form.js";
import { createRulesPicker } from "../ui/rules-picker.js";
import { drawTally, gamesIn, leader } from "./tally.js";

const GAMES = 200;
/** No preset, so that the form opens on its options. */
const EXAMPLE = "win=five";

/**
 * @param {Preset[]} presets
 * @param {string | null} asked The rules in the address. Ones that cannot be read are passed over.
 * @param {AbortSignal} signal
 */
export async function createTrial(presets, asked, signal) {
  const form = asked === null ? null : await fetchRulesForm(asked).catch(() => null);
  const picker = createRulesPicker(presets, form?.rules.text ?? EXAMPLE);
  const figures = h("div", { class: "stack" });
  const verdict = h("p", { class: "verdict", role: "status" });
  const next = h("div", { class: "stack" });
  const outcome = h("div", { class: "stack outcome", hidden: true }, figures, verdict, next);

  async function onSubmit() {
    const rules = await picker.value();
    if (rules === null) return;
    const query = new URLSearchParams({ rules });
    setAddress(`/who-wins?${query}`);
    /** @type {Tally} */
    const tally = { x: 0, o: 0, draws: 0 };
    const draw = () =>
      fill(
        figures,
        h("h3", {}, t("who-wins-trial-played", { games: gamesIn(tally), rules })),
        drawTally(tally, GAMES),
      );
    draw();
    setText(verdict, "");
    fill(next);
    outcome.hidden = false;
    outcome.scrollIntoView({ block: "nearest" });
    for (let seed = Math.floor(Math.random() * 1e9); gamesIn(tally) < GAMES; seed++) {
      /** @type {Tally} */
      const more = await request(`/api/maths/fairness?${query}&seed=${seed}`, { signal });
      tally.x += more.x;
      tally.o += more.o;
      tally.draws += more.draws;
      draw();
    }
    const ahead = leader(tally);
    setText(
      verdict,
      ahead ? t("who-wins-trial-favours", { mark: ahead }) : t("who-wins-trial-fair"),
    );
    const play = h("a", { class: "button", href: `/?${query}&levels=0-3` }, t("who-wins-play"));
    fill(next, h("p", { class: "soft" }, t("who-wins-trial-caution")), h("p", {}, play));
  }

  return h(
    "section",
    { class: "card stack trial" },
    h("h2", {}, t("who-wins-trial-title")),
    h("p", {}, t("who-wins-trial-text", { games: GAMES })),
    createForm({
      fields: [picker.element],
      submit: t("who-wins-trial-start", { games: GAMES }),
      onSubmit,
    }),
    outcome,
  );
}
