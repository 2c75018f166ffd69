// The pupil's screen. It shows what the teacher has chosen, and leads nowhere else.

/** @import { GameUpdate, PupilAction, PupilView } from "../../api-types.js" */
/** @import { Opener, Screen } from "../slot.js" */

import { request } from "../../lib/api.js";
import { h, redraw } from "../../lib/dom.js";
import { playSound } from "../../lib/sound.js";
import { t } from "../../lib/words.js";
import { createLiveGame } from "../../online/game.js";
import { half } from "../../screen/players.js";
import { button } from "../../ui/fields.js";
import { drawNotice } from "../notice.js";
import { createSlot } from "../slot.js";
import { openPictureChoice } from "./pictures.js";
import { openQuestion } from "./question.js";

/** @typedef {(action: PupilAction) => Promise<unknown>} Send */

const loadPuzzles = () => import("./puzzles.js");

/** @param {PupilView} view */
function waitingWords({ you, round }) {
  if (you.attendance === "sittingOut")
    return [t("class-sitting-out"), t("class-sitting-out-detail")];
  return [
    round ? t("class-next-round") : t("class-welcome", { name: you.name }),
    t("class-welcome-detail"),
  ];
}

/**
 * Why their game has changed, until they make a move in it.
 * @param {PupilView} view
 * @param {GameUpdate} update
 */
function newsOf({ news }, { game, you }) {
  if (!news || game.status !== "playing") return null;
  const moved = game.view.history.slice(news.ply).some(({ seat }) => seat === you.seat);
  return moved ? null : t("class-news", { kind: news.kind });
}

/** A question left open, such as "Resign?", was about the screen before. */
const closeDialogs = () => document.querySelectorAll("dialog").forEach((dialog) => dialog.close());

/**
 * Frees the device for another child. Refused only to one who is out of the class already.
 * @type {(label: string, send: Send) => Element}
 */
function drawExit(label, send) {
  const onclick = (/** @type {MouseEvent} */ event) =>
    event.detail > 1 || send({ type: "handOn" }).catch(() => undefined);
  return h("button", { type: "button", class: "quiet", onclick }, label);
}

/**
 * Takes the place of the navigation, for as long as `signal` lasts.
 * @param {Send} send
 * @param {AbortSignal} signal
 */
function createBadge(send, signal) {
  const badge = h("p", { class: "pupil-badge" });
  if (!signal.aborted) document.querySelector(".masthead")?.prepend(badge);
  signal.addEventListener("abort", () => badge.remove());

  return (/** @type {PupilView} */ { title, you, round }) => {
    const { points } = you.score;
    const facts = round ? t("class-round-points", { round, points, figure: half(points) }) : title;
    redraw(badge, [you.name, facts], () => [
      h("bdi", {}, you.name),
      h("span", {}, facts),
      drawExit(t("class-not-you"), send),
    ]);
  };
}

/**
 * @param {string} path The class's, in the API.
 * @param {AbortSignal} signal
 * @returns {Screen<PupilView>}
 */
export function openDesk(path, signal) {
  const [work, cover] = [h("div"), h("div")];
  /** @type {Send} */
  const send = (body) => request(`${path}/me`, { body, signal });
  const [slot, showBadge] = [createSlot(work, signal), createBadge(send, signal)];
  /** @type {PupilView} */
  let latest;
  /** What the pupil last waited for. A new round, or a game to play, ends the pastime. */
  const occasion = () => `${latest.round} ${latest.game} ${latest.playing}`;
  let pastimeDuring = "";

  /** @param {boolean} on */
  function passTime(on) {
    pastimeDuring = on ? occasion() : "";
    show(latest);
  }

  /** @param {PupilView} view */
  const exitOf = ({ you }) => drawExit(t("class-hand-on", { name: you.name }), send);

  /** @type {Opener<PupilView>} */
  function openWaiting(view) {
    const [heading, detail] = waitingWords(view);
    const pastime = button(t("class-pastime"), () => passTime(true), { primary: true });
    return { element: drawNotice(heading, detail, pastime, exitOf(view)) };
  }

  /** @type {(view: PupilView, signal: AbortSignal) => Promise<Screen<PupilView>>} */
  async function openGame({ game }, signal) {
    const choices = [{ label: t("class-pastime"), run: () => passTime(true) }];
    const prompt = () => ({ text: t("class-after-game"), choices });
    let tell = () => {};
    const onUpdate = () => tell();
    const options = { signal, prompt, onUpdate, reviewable: () => false };
    const live = await createLiveGame(game ?? "", options);
    tell = () => {
      const news = newsOf(latest, live.latest());
      if (news) live.screen.note(news);
    };
    if (live.latest().game.status === "playing") playSound("notify");
    return { element: live.element, show: tell };
  }

  /**
   * @param {PupilView} view
   * @returns {[key: string, open: Opener<PupilView>]}
   */
  function screenFor({ activity, question, game, you }) {
    if (!you.hasPicture)
      return [`picture ${you.name}`, (view) => openPictureChoice(view, send, exitOf(view))];
    if (question) return [`question ${question.number}`, (_, own) => openQuestion(send, own)];
    if (activity === "puzzles")
      return [
        `puzzles ${you.puzzles.map(({ puzzle }) => puzzle)}`,
        async (view, own) => (await loadPuzzles()).openSet(view, send, own),
      ];
    if (activity === "lessons")
      return [
        `lessons ${you.lessons.map(({ lesson }) => lesson)}`,
        async (view, own) => (await import("./lessons.js")).openLessons(view, send, own),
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
    if (pastimeDuring !== occasion()) pastimeDuring = "";
    // A pause only covers the screen, which stays as it was left.
    const paused = (work.hidden = view.activity === "pause");
    redraw(cover, paused, () => paused && drawNotice(t("class-paused"), t("class-paused-detail")));
    if (paused) return closeDialogs();
    const [key, open] = screenFor(view);
    slot(key, (state, own) => (closeDialogs(), open(state, own)), view);
  }

  addEventListener("keydown", (event) => work.hidden && event.stopPropagation(), {
    capture: true,
    signal,
  });
  return { element: h("div", {}, work, cover), show };
}
