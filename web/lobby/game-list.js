// A player's games as a list of links, each with a picture of its board.

/** @import { GameUpdate, SeatView } from "../api-types.js" */

import { loadGame } from "../games/index.js";
import { h } from "../lib/dom.js";
import { isYourTurn, nameOf, offerToYou } from "../online/seats.js";
import { words } from "../words/online.js";
import { words as play } from "../words/play.js";

/**
 * How the game stands for the player, as a key of `words.games`.
 * @param {GameUpdate} update
 */
function standing(update) {
  const { game, you } = update;
  if (game.ending === "aborted") return "calledOff";
  if (game.status === "waiting") return "open";
  if (game.seats[you.seat ?? 0].left) return "left";
  if (game.status === "playing") return isYourTurn(update) ? "yourMove" : "theirMove";
  const winner = game.view.state.outcome?.winner ?? null;
  return winner === null ? "drawn" : winner === you.seat ? "won" : "lost";
}

/** @param {SeatView} seat */
function opponent(seat) {
  if (seat.computer && !seat.left) return `${nameOf(seat)} (${play.level(seat.computer)})`;
  return seat.guest ? words.games.againstGuest(nameOf(seat)) : nameOf(seat);
}

/** @param {GameUpdate} update */
export function drawGame(update) {
  const { game, you } = update;
  const others = game.seats
    .filter(({ name }, seat) => seat !== you.seat && name !== null)
    .map(opponent);
  const offer = offerToYou(update);
  const change = game.seats[you.seat ?? 0].ratingChange;
  const state = standing(update);
  const href = you.room && game.status !== "over" ? `/class/${you.room}` : `/game/${game.id}`;
  const facts = [
    game.view.rules.title,
    game.clock && words.clock.short(game.clock),
    game.rated && words.games.rated,
    new Date(game.createdAt).toLocaleDateString(undefined, { dateStyle: "medium" }),
  ];
  const thumbnail = h("div", { class: "thumbnail", "aria-hidden": true });
  loadGame(game.view.game.game).then(
    ({ drawPicture }) => thumbnail.append(drawPicture(game.view)),
    // The list serves without its pictures.
    () => {},
  );
  return h(
    "li",
    {},
    h(
      "a",
      { href, "data-standing": state },
      thumbnail,
      h(
        "div",
        { class: "about" },
        h("bdi", {}, others.join(", ") || words.games.invitation),
        h("small", {}, facts.filter(Boolean).join(" · ")),
        h(
          "div",
          { class: "game-standing" },
          h(
            "span",
            { class: "standing" },
            words.games[state],
            change !== null && ` ${words.ratingChange(change)}`,
          ),
          offer && h("span", { class: "asked" }, words.games.asked[offer.kind]),
        ),
      ),
    ),
  );
}
