// The pupil's screen. It shows what the teacher has chosen, and leads nowhere else.

/** @import { PupilAction, PupilView } from "../../api-types.js" */
/** @import { Opener, Screen } from "../slot.js" */

import { messageOf, request } from "../../lib/api.js";
import { h, redraw, setText } from "../../lib/dom.js";
import { playSound } from "../../lib/sound.js";
import { createLiveGame } from "../../live/game.js";
import { button } from "../../ui/fields.js";
import { words as all } from "../../words/class.js";
import { drawNotice } from "../notice.js";
import { createSlot } from "../slot.js";
import { openQuestion } from "./question.js";

/** @typedef {(action: PupilAction) => Promise<unknown>} Send */

const words = all.pupil;
const loadPuzzles = () => import("./puzzles.js");

/** @param {PupilView} view */
function waitingWords({ you, round }) {
  if (you.attendance === "sittingOut") return [words.sittingOut, words.sittingOutDetail];
  return [round ? words.nextRound : words.welcome(you.name), words.welcomeDetail];
}

/**
 * Takes the place of the navigation, for as long as `signal` lasts.
 * @param {AbortSignal} signal
 */
function createBadge(signal) {
  const badge = h("p", { class: "pupil-badge" });
  if (!signal.aborted) document.querySelector(".masthead")?.prepend(badge);
  signal.addEventListener("abort", () => badge.remove());
  return (/** @type {PupilView} */ { title, you, round }) => {
    const facts = round ? `${all.round(round)} · ${all.points(you.score.points)}` : title;
    redraw(badge, [you.name, facts], () => [h("bdi", {}, you.name), h("span", {}, facts)]);
  };
}

/**
 * @param {string} path The room's, in the API.
 * @param {AbortSignal} signal
 * @returns {Screen<PupilView>}
 */
export function openDesk(path, signal) {
  const element = h("div");
  const [slot, showBadge] = [createSlot(element, signal), createBadge(signal)];
  /** @type {Send} */
  const send = (body) => request(`${path}/me`, { body, signal });
  /** @type {PupilView} */
  let latest;
  /** What the pupil last waited for. A new round or game ends the pastime. */
  const occasion = () => `${latest.round} ${latest.game}`;
  let pastimeDuring = "";

  /** @param {boolean} on */
  function passTime(on) {
    pastimeDuring = on ? occasion() : "";
    show(latest);
  }

  /** @type {Opener<PupilView>} */
  function openWaiting(view) {
    const [heading, detail] = waitingWords(view);
    const problem = h("p", { class: "error", role: "alert" });
    const leave = () => send({ type: "leave" }).catch((why) => setText(problem, messageOf(why)));
    const onclick = (/** @type {MouseEvent} */ event) => event.detail > 1 || leave();
    const pastime = button(words.pastime, () => passTime(true), { primary: true });
    const exit = h(
      "button",
      { type: "button", class: "quiet", onclick },
      words.leave(view.you.name),
    );
    return { element: drawNotice(heading, detail, pastime, exit, problem) };
  }

  /** @type {(view: PupilView, signal: AbortSignal) => Promise<Screen<PupilView>>} */
  async function openGame({ game }, signal) {
    const choices = [{ label: words.pastime, run: () => passTime(true) }];
    const prompt = () => ({ text: words.afterGame, choices });
    const live = await createLiveGame(game ?? "", { signal, prompt, reviewable: () => false });
    if (live.latest().game.status === "playing") playSound("notify");
    return { element: live.element };
  }

  /**
   * @param {PupilView} view
   * @returns {[key: string, open: Opener<PupilView>]}
   */
  function screenFor({ activity, question, game, you }) {
    if (activity === "pause")
      return [activity, () => ({ element: drawNotice(words.paused, words.pausedDetail) })];
    if (question) return [`question ${question.number}`, (_, own) => openQuestion(send, own)];
    if (activity === "puzzles")
      return [
        `puzzles ${you.puzzles.map(({ puzzle }) => puzzle)}`,
        async (view, own) => (await loadPuzzles()).openSet(view, send, own),
      ];
    if (pastimeDuring === occasion())
      return [
        "pastime",
        async (_, own) => (await loadPuzzles()).openPastime(() => passTime(false), own),
      ];
    return game ? [game, openGame] : [`${you.name} ${waitingWords(latest)}`, openWaiting];
  }

  /** @param {PupilView} view */
  function show(view) {
    showBadge((latest = view));
    const [key, open] = screenFor(view);
    /** A question left open, such as "Resign?", was about the screen before. @type {Opener<PupilView>} */
    const openAlone = (state, own) => {
      document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
      return open(state, own);
    };
    slot(key, openAlone, view);
  }

  return { element, show };
}
