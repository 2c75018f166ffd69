// Where a live game leads: to its review, to the printer, and to the link and record that share it.

/** @import { LiveGame } from "../api-types.js" */

import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { analysisAddress, printAddress } from "../local/address.js";
import { defeatIn, newGame } from "../local/local-game.js";
import { openDialog } from "../ui/dialog.js";
import { linkField } from "../ui/fields.js";
import { icon } from "../ui/icons.js";
import { shownName } from "./names.js";

/**
 * A finished game as a local one, or null if it had hardly begun.
 * @param {LiveGame} game
 */
export function asLocal({ view, seats, status, ending, overruled }) {
  if (status !== "over" || view.history.length < 2) return null;
  const players = seats.map((seat) =>
    seat.computer ? { level: seat.computer } : { name: shownName(seat) ?? "" },
  );
  const offBoard = ending !== "board" && ending !== "aborted" && !overruled;
  const end = { winner: view.state.outcome?.winner ?? null, by: defeatIn(ending) };
  return { ...newGame(view.game, players), ending: offBoard ? end : null };
}

/** Only Ultimate has a review and a sheet. @param {LiveGame} game */
const finished = (game) => (game.view.game.game === "ultimate" ? asLocal(game) : null);

/** @param {LiveGame} game */
export function reviewAddress(game) {
  const local = finished(game);
  return local && analysisAddress(local, { review: true });
}

/** @param {LiveGame} game */
export function sheetAddress(game) {
  const local = finished(game);
  return local && printAddress(local);
}

/** @param {LiveGame} game */
export function openShare({ id }) {
  const record = { class: "button", href: `/api/games/${id}/record`, download: true };
  openDialog({
    title: t("local-share-title"),
    body: [
      h(
        "div",
        {},
        linkField(t("online-watch-link"), `${location.origin}/game/${id}`),
        h("p", { class: "meaning" }, t("online-watch-only")),
      ),
    ],
    actions: [h("a", record, icon("download"), t("online-save-record"))],
  });
}
