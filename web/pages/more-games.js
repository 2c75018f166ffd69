// More games: a card for each cousin.

import { cousins, drawFigure } from "../games/guide.js";
import { loadGame } from "../games/index.js";
import { fetchView } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { freshAddress, gameFrom } from "../local/address.js";
import { keptAddresses } from "../local/kept.js";
import { atEnd, specOnBoard } from "../local/local-game.js";

export const title = t("games-heading");
export const styles = ["more-games"];

/**
 * The address of the last game of a kind, if it has begun and is not over.
 * @type {(name: string, signal: AbortSignal) => Promise<string | null>}
 */
async function unfinished(name, signal) {
  const [address = "/"] = keptAddresses(name);
  const game = gameFrom(address);
  if (!game || game.spec.moves.length === 0 || (game.ending && atEnd(game))) return null;
  return (await fetchView(specOnBoard(game), signal)).state.outcome ? null : address;
}

/** @type {(name: string, signal: AbortSignal) => Promise<Element>} */
async function drawCard(name, signal) {
  const game = await loadGame(name);
  const heading = t("games-title", { game: name });
  /** @type {(label: string, href: string, primary?: boolean) => Element} */
  const link = (label, href, primary) =>
    h(
      "a",
      {
        class: primary ? "button primary" : "button",
        href,
        "aria-label": t("games-about", { action: label, name: heading }),
      },
      label,
    );
  const cover = game.guide && (await drawFigure(name, game.guide.cover, signal));
  const last = await unfinished(name, signal).catch(() => null);
  return h(
    "li",
    { class: "card" },
    h("a", { class: "cover", href: `/games/${name}`, tabindex: -1, "aria-hidden": true }, cover),
    h("h2", {}, heading),
    h("p", {}, t("games-summary", { game: name })),
    h(
      "div",
      { class: "buttons" },
      last
        ? link(t("games-continue"), last, true)
        : link(t("games-play"), freshAddress(name, game, true), true),
      link(t("games-online"), `/online?game=${name}`),
      link(t("games-rules"), `/games/${name}`),
    ),
  );
}

/** @param {import("../lib/router.js").PageContext} context */
export async function show({ root, signal }) {
  const cards = await Promise.all(cousins.map((name) => drawCard(name, signal)));
  if (signal.aborted) return;
  root.append(
    h(
      "div",
      { class: "page" },
      h("h1", {}, title),
      h("p", { class: "lead" }, t("games-lead")),
      h("ul", { class: "game-cards" }, cards),
    ),
  );
}
