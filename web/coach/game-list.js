// The finished games, a page at a time. Each opens again, and can be deleted.

/** @import { Progress } from "../progress/store.js" */
/** @import { Finished } from "./games.js" */

import { h, redraw } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { gameFrom } from "../local/address.js";
import { playersOf } from "../local/local-game.js";
import { confirmAction } from "../ui/dialog.js";
import { button, iconButton } from "../ui/fields.js";
import { dayOf, percent } from "./accuracy.js";
import { deleteGame, resultOf } from "./games.js";
import { describeHelp } from "./levels.js";
import { accuracyOf } from "./reviews.js";

const PAGE = 10;

/** An imported address may be damaged. The page that opens it says how. @param {string} address */
function namesIn(address) {
  try {
    const game = gameFrom(address);
    return game ? playersOf(game, null).map(({ name }) => name) : [];
  } catch {
    return [];
  }
}

/** @param {Finished} game */
function headlineOf(game) {
  const { seat, winner, level } = game;
  const result = resultOf(game);
  if (game.online) return t("finished-online", { result });
  if (level) return t("finished-computer", { result, level });
  const names = namesIn(game.address);
  const others = [...new Set(names.filter((_, i) => i !== (seat ?? winner)))];
  if (seat !== null) return t("finished-yours", { result, others });
  if (winner === null) return t("finished-draw", { names });
  return t("finished-win", { name: names[winner], others });
}

/** @param {Progress} progress */
export function createGameList(progress) {
  const list = h("ul", { class: "finished", tabindex: -1 });
  const more = button(t("account-history-more"), () => {
    shown += PAGE;
    draw();
    list.children[shown - PAGE]?.querySelector("a")?.focus();
  });
  let shown = PAGE;
  /** @type {Finished[]} */
  let games = [];

  /** @type {(game: Finished, headline: string) => Promise<void>} */
  async function remove({ id }, headline) {
    const [title, detail] = [t("finished-delete-title"), t("finished-delete-detail", { headline })];
    if (!(await confirmAction({ title, detail, yes: t("finished-delete") }))) return;
    deleteGame(progress, id);
    list.focus({ preventScroll: true });
  }

  /** @param {Finished} game */
  function drawRow(game) {
    const headline = headlineOf(game);
    const facts = [
      dayOf(game.when),
      game.game !== "ultimate" && t("games-title", { game: game.game }),
      game.game === "ultimate" && game.rules !== "standard" && t("finished-house-rules"),
      game.help.length > 0 && t("finished-help", { help: describeHelp(game.help) }),
    ];
    const text = [h("bdi", {}, headline), " ", h("small", {}, facts.filter(Boolean).join(" · "))];
    return h(
      "li",
      { "data-result": game.seat === null ? null : resultOf(game) },
      h("a", { href: game.address }, h("span", {}, text), " ", h("span", { class: "share" })),
      iconButton("close", t("finished-delete-one", { headline }), () => remove(game, headline)),
    );
  }

  function draw() {
    const page = games.slice(0, shown);
    redraw(list, page, () => page.map(drawRow));
    // In place, so that a review which ends takes the focus from nobody.
    list.querySelectorAll(".share").forEach((place, i) => {
      const accuracy = accuracyOf(progress, page[i]);
      const label = h("span", { class: "unseen" }, t("accuracy-title"), " ");
      redraw(place, accuracy, () => accuracy !== null && [label, percent(accuracy)]);
    });
    more.hidden = games.length <= shown;
  }

  return {
    element: h("div", { class: "stack" }, list, more),
    /** @param {Finished[]} given */
    show(given) {
      games = given;
      draw();
    },
  };
}
