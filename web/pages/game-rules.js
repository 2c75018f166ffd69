// A cousin's rules in four pictures.

import { cousins, drawFigure } from "../games/guide.js";
import { loadGame } from "../games/index.js";
import { h } from "../lib/dom.js";
import { navigate, setTitle } from "../lib/router.js";
import { t } from "../lib/words.js";
import { freshAddress } from "../local/address.js";
import { drawSteps } from "../ui/steps.js";

export const styles = ["how-to-play", "more-games"];

/** @param {import("../lib/router.js").PageContext} context */
export async function show(context) {
  const { root, params, signal } = context;
  const { name } = params;
  if (name === "ultimate") return navigate("/how-to-play", { replace: true });
  if (!cousins.includes(name)) return (await import("./not-found.js")).show(context);

  const title = t("games-title", { game: name });
  setTitle(title);
  const game = await loadGame(name);
  const steps = await Promise.all(
    (game.guide?.steps ?? []).map(async (step) => ({
      ...step,
      figure: await drawFigure(name, step, signal),
    })),
  );
  if (signal.aborted) return;
  root.append(
    h(
      "div",
      { class: "page game-rules" },
      h("h1", {}, title),
      h("p", { class: "lead" }, t("games-summary", { game: name })),
      drawSteps(steps),
      h(
        "div",
        { class: "buttons" },
        h(
          "a",
          { class: "button primary", href: freshAddress(name, game, true) },
          t("games-play-computer"),
        ),
        h("a", { class: "button", href: freshAddress(name, game, false) }, t("games-together")),
        h("a", { class: "button", href: `/online?game=${name}` }, t("games-play-online")),
      ),
    ),
  );
}
