// Sits beside a game on this device: explains the first one, and keeps each that ends. The first board
// waits for this module, so all that an ending needs is loaded later.

/** @import { View } from "../api-types.js" */
/** @import { LocalGame } from "../local/local-game.js" */
/** @import { Scene } from "../screen/screen.js" */
/** @import { Session } from "../local/session.js" */

import { boardOf } from "../games/ultimate/narration.js";
import { arrowOfSend } from "../games/ultimate/overlays.js";
import { t } from "../lib/words.js";
import { atEnd } from "../local/local-game.js";
import { currentPerson, people } from "../progress/people.js";
import { endTips, hasTips, tipFor } from "./tips.js";
import { createTrail } from "./trail.js";

/** The computer waits so long while a tip is read. */
const TIP_MS = 2200;

/**
 * @param {object} options
 * @param {() => Promise<typeof import("./ending.js")>} options.load
 * @param {(game: LocalGame) => void} options.onNext Starts the game that the person has chosen.
 * @param {AbortSignal} options.signal
 */
export function createCoach({ load, onNext, signal }) {
  /** @type {LocalGame} */
  let game;
  /** @type {ReturnType<typeof createTrail>} */
  let trail;
  let tips = false;
  /** Aborts when the ending leaves the board. */
  let ending = new AbortController();
  signal.addEventListener("abort", () => ending.abort());
  const person = currentPerson();

  /** @type {(next: LocalGame, played: boolean) => void} */
  function follow(next, played) {
    ending.abort();
    const isWithdrawn = game?.ending?.by && !next.ending && !played;
    (trail ??= createTrail(next)).follow((game = next), played);
    tips = hasTips(game);
    const { kept } = trail.facts;
    if (!isWithdrawn || !kept || !/(resignation|time)$/.test(kept.end)) return;
    trail.note({ kept: undefined });
    void load().then(({ withdraw }) => withdraw(kept.id));
  }

  /** @type {(view: View, screen: Session["screen"]) => void} */
  function keepOnce(view, screen) {
    const { winner } = game.ending ?? view.state.outcome ?? { winner: null };
    const end = [game.spec.moves, winner, game.ending?.by].join(" ");
    if (!trail.facts.played || game.ply === 0 || trail.facts.kept?.end === end) return;
    const id = `${trail.facts.id}-${Date.now().toString(36)}`;
    trail.note({ kept: { id, end } });
    if (!game.ending) endTips();
    ending = new AbortController();
    const [facts, stage] = [{ ...trail.facts }, { screen, onNext, signal: ending.signal }];
    const finished = { id, game, winner };
    void load().then(({ finish }) => finish(finished, facts, stage));
  }

  /**
   * Sees each scene on its way to the screen, and may add to it.
   * @type {(scene: Scene, screen: Session["screen"]) => Scene}
   */
  function amend(scene, screen) {
    const { view, movable } = scene;
    const over = scene.ending ?? view.state.outcome;
    if (over && atEnd(game) && view.history.length === game.ply) keepOnce(view, screen);
    if (tips) screen.board.setOverlays?.(over ? [] : arrowOfSend(boardOf(view)));
    const tip = tips && !over ? tipFor(view, movable) : undefined;
    // Whoever picks up a shared device sees whose record the game goes to.
    const name = people().length > 1 && person.name;
    const players = scene.players.map((it, seat) => {
      const { level, name: given } = game.seats[seat];
      if (level && game.seats.length === 2) return { ...it, detail: t("level-named", { level }) };
      return name && it.you && !given ? { ...it, name } : it;
    });
    return { ...scene, players, detail: scene.detail ?? tip };
  }

  return {
    follow,
    amend,
    onHint: () => trail.note({ hints: true }),
    /** How long the computer should wait before it answers. @param {View} view */
    patience: (view) => (tips && tipFor(view, false) ? TIP_MS : 0),
  };
}
