// What the screen says and offers once a local game has ended.

/** @import { Scene } from "../screen/screen.js" */
/** @import { Handicap } from "./handicap.js" */
/** @import { Ending, LocalGame } from "./local-game.js" */

import { navigate } from "../lib/router.js";
import { t } from "../lib/words.js";
import { analysisAddress, printAddress } from "./address.js";
import { suggestHandicap } from "./handicap.js";
import { playersOf, rematch } from "./local-game.js";

/** @type {(game: LocalGame, ending: Ending) => string} */
function reasonFor(game, { winner, by }) {
  if (!by) return t("local-recorded-result");
  if (winner === null) return t("local-drawn-on-time");
  const loser = winner === 0 ? 1 : 0;
  const { name, you } = playersOf(game, null)[loser];
  return you && !game.seats[loser].name
    ? t("local-you-lost", { by })
    : t("local-lost", { by, name });
}

/**
 * @param {LocalGame} game
 * @param {number | null} winner
 * @param {Ending | null} offBoard
 * @param {(game: LocalGame, suggested: Handicap | null) => void} onRematch
 * @returns {Pick<Scene, "ending" | "prompt">}
 */
export function resultOf(game, winner, offBoard, onRematch) {
  function again() {
    const next = rematch(game, { winner });
    onRematch(next, winner === null ? null : suggestHandicap(next, 1 - winner));
  }
  const studies = [
    {
      label: t("local-review"),
      key: "KeyV",
      run: () => navigate(analysisAddress(game, { review: true })),
    },
    { label: t("local-print"), run: () => navigate(printAddress(game)) },
  ];
  const choices = [
    { label: t("local-rematch"), primary: true, key: "KeyR", run: again },
    ...(game.spec.game === "ultimate" && game.ply > 0 ? studies : []),
  ];
  return {
    ending: offBoard && { ...offBoard, reason: reasonFor(game, offBoard) },
    prompt: { choices },
  };
}
