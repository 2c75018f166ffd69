// The teacher's console: what is always at hand, above one of five views. It is made to be projected.

/** @import { TeacherAction, TeacherView } from "../../api-types.js" */
/** @import { Screen } from "../slot.js" */

import { messageOf, request } from "../../lib/api.js";
import { h, redraw, set, setText } from "../../lib/dom.js";
import { setAddress } from "../../lib/router.js";
import { drawCode } from "../../online/invitation.js";
import { confirmAction } from "../../ui/dialog.js";
import { button, choice } from "../../ui/fields.js";
import { words as all } from "../../words/class.js";
import { createSlot } from "../slot.js";
import { createClaims } from "./claims.js";
import { openInvitation } from "./invitation.js";
import { openQuestion } from "./question.js";
import { openStandings } from "./standings.js";
import { createSwitch } from "../../ui/switch.js";
import { openWall } from "./wall.js";

/** @typedef {keyof typeof words.tabs} Tab */

/**
 * What each view may do.
 * @typedef {object} Console
 * @property {() => TeacherView} room
 * @property {(action: TeacherAction) => Promise<unknown>} send Rejects with the refusal.
 * @property {(action: TeacherAction) => Promise<boolean>} run Shows the refusal instead.
 * @property {(error: unknown) => void} complain
 * @property {(game: import("../../api-types.js").GameSpec) => Promise<boolean>} ask
 * @property {(yes: string) => Promise<boolean>} mayFinish Asks first, if games are running.
 */

const words = all.console;

/** @type {Record<Tab, (desk: Console, signal: AbortSignal) => Screen<TeacherView> | Promise<Screen<TeacherView>>>} */
const TABS = {
  join: openInvitation,
  games: openWall,
  question: openQuestion,
  puzzles: async (desk, signal) => (await import("./puzzles.js")).openPuzzles(desk, signal),
  standings: openStandings,
};

/** @param {TeacherView} room */
const running = ({ rounds }) => (rounds.at(-1) ?? []).filter(({ result }) => !result).length;

/**
 * What a refusal can rest on. Once that has changed, it may be untrue.
 * @param {TeacherView} room
 */
const groundsOf = ({ pupils, rounds, activity }) =>
  JSON.stringify([pupils.map((it) => [it.name, it.attendance]).sort(), rounds.length, activity]);

/**
 * @param {TeacherView} room
 * @returns {Tab}
 */
function firstTab({ activity, rounds }) {
  const named = new URLSearchParams(location.search).get("view") ?? "";
  if (Object.hasOwn(TABS, named)) return /** @type {Tab} */ (named);
  if (activity === "question" || activity === "puzzles") return activity;
  return rounds.length > 0 ? "games" : "join";
}

/**
 * @param {TeacherView} room
 * @param {AbortSignal} signal
 * @returns {Screen<TeacherView>}
 */
export function openConsole(room, signal) {
  let tab = firstTab(room);
  const [problem, body] = [
    h("p", { class: "error", role: "alert" }),
    h("div", { class: "console-view" }),
  ];
  const slot = createSlot(body, signal);

  /** @type {Console} */
  const desk = {
    room: () => room,
    send: (body) => request(`/api/rooms/${room.id}`, { body, signal }),
    run(action) {
      setText(problem, "");
      return desk.send(action).then(
        () => true,
        (error) => (desk.complain(error), false),
      );
    },
    complain: (error) => setText(problem, messageOf(error)),
    async ask(game) {
      const sent = await desk.run({ type: "ask", number: (room.question?.number ?? 0) + 1, game });
      if (sent) turnTo("question");
      return sent;
    },
    mayFinish: async (yes) =>
      running(room) === 0 ||
      confirmAction({ title: words.unfinished(running(room)), detail: words.verdict, yes }),
  };

  /** @param {MouseEvent} event */
  async function startRound(event) {
    const round = room.rounds.length + 1;
    if (event.detail > 1 || !(await desk.mayFinish(words.finishAndStart))) return;
    if (await desk.run({ type: "pair", round })) turnTo("games");
  }

  /** @param {Tab} next */
  function turnTo(next) {
    tab = next;
    setText(problem, "");
    setAddress(`${location.pathname}?view=${tab}`);
    show(room);
  }

  const tabs = choice({
    label: words.view,
    options: Object.entries(words.tabs).map(([value, label]) => ({ value, label })),
    value: /** @type {string} */ (tab),
    onChange: (value) => turnTo(/** @type {Tab} */ (value)),
  });
  tabs.querySelector("legend")?.classList.add("unseen");
  const { code } = room.invitation;
  const codeButton = h(
    "button",
    {
      type: "button",
      class: "console-code",
      title: words.showCode(code),
      onclick: () => turnTo("join"),
    },
    drawCode(code),
  );
  const hints = createSwitch(words.hints, (on) => desk.run({ type: "hints", on }));
  const pause = createSwitch(words.pause, (on) =>
    desk.run({ type: "show", activity: on ? "pause" : room.afterPause }),
  );
  const claims = createClaims(desk);
  const start = button("", startRound, { primary: true });
  const banner = h("div", { class: "console-banner", role: "status" });

  function drawBanner() {
    const { activity } = room;
    if (activity === "games") return null;
    async function goOn() {
      const next = activity === "pause" ? room.afterPause : "games";
      const done = await desk.run({ type: "show", activity: next });
      if (done && activity !== "pause" && room.rounds.length > 0) turnTo("games");
    }
    const text = [words.activity[activity], running(room) > 0 && words.gamesWait];
    const label = activity === "pause" ? words.resume : words.toGames;
    return [h("p", {}, text.filter(Boolean).join(" ")), button(label, goOn)];
  }

  /** @param {TeacherView} next */
  function show(next) {
    if (groundsOf(next) !== groundsOf(room)) setText(problem, "");
    room = next;
    claims.show(room);
    for (const input of tabs.querySelectorAll("input")) input.checked = input.value === tab;
    hints.show(room.hints);
    pause.show(room.activity === "pause");
    setText(start, words.start(room.rounds.length + 1));
    set(start, { class: running(room) > 0 ? "button" : "button primary" });
    redraw(banner, [room.activity, running(room) > 0], drawBanner);
    slot(tab, (_, own) => TABS[tab](desk, own), room);
  }

  const bar = h(
    "div",
    { class: "console-bar" },
    h("div", { class: "console-name" }, h("h1", {}, h("bdi", {}, room.title)), codeButton),
    tabs,
    h("div", { class: "console-actions" }, hints.element, pause.element, start),
  );
  const element = h("div", { class: "console" }, bar, banner, claims.element, problem, body);

  // The views fill the height that is left below all the rest.
  const watcher = new ResizeObserver(() => {
    const above = `${body.getBoundingClientRect().top + scrollY}px`;
    requestAnimationFrame(() => body.style.setProperty("--above", above));
  });
  for (const part of [bar, banner, claims.element, problem]) watcher.observe(part);
  signal.addEventListener("abort", () => watcher.disconnect());
  return { element, show };
}
