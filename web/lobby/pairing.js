// Quick pairing: the time controls to choose from, and the wait for an opponent.

/** @import { SeekPool, SeekStatus, TimeControl } from "../api-types.js" */

import { ApiError, fetchCatalogue, messageOf, request } from "../lib/api.js";
import { pause } from "../lib/connection.js";
import { fill, h, setText } from "../lib/dom.js";
import { navigate } from "../lib/router.js";
import { playSound } from "../lib/sound.js";
import { t } from "../lib/words.js";
import { requireName } from "../online/me.js";
import { openDialog } from "../ui/dialog.js";
import { button } from "../ui/fields.js";
import { createLevelPicker } from "../ui/level-picker.js";
import { describeClock, nameClock } from "../ui/time-control.js";
import { startGame } from "./start.js";

const RECOUNT_MS = 4000;
const RETRY_MS = 1000;

/** @param {TimeControl} clock */
const paceOf = ({ initial }) =>
  initial < 180 ? "bullet" : initial < 300 ? "blitz" : initial < 600 ? "brisk" : "rapid";

/** @param {string} id */
function openPairedGame(id) {
  playSound("notify");
  navigate(`/game/${id}`);
}

/**
 * Seeks until there is a game, or until `signal` aborts.
 * @param {TimeControl} clock
 * @param {() => void} onNobody Called whenever the server says that nobody has come.
 * @param {AbortSignal} signal
 * @returns {Promise<string | null>} The game, also when it was too late to withdraw.
 */
async function seek(clock, onNobody, signal) {
  while (!signal.aborted) {
    try {
      /** @type {SeekStatus} */
      const { game, nobodyCame } = await request("/api/seek", { body: { clock }, signal });
      if (game) return game;
      if (nobodyCame) onNobody();
    } catch (error) {
      if (signal.aborted) break;
      if (!(error instanceof ApiError && error.code === "tooMany")) throw error;
      await pause(RETRY_MS);
    }
  }
  // A seek that cannot be withdrawn lapses by itself.
  const late = await request("/api/seek", { method: "DELETE", retry: false }).catch(() => null);
  return late?.game ?? null;
}

/**
 * Waits for an opponent in a dialog, which offers the computer when nobody comes.
 * @param {TimeControl} clock
 * @param {AbortSignal} signal
 */
async function waitForOpponent(clock, signal) {
  const [me, { levels }] = await Promise.all([requireName(signal), fetchCatalogue(signal)]);
  if (!me || signal.aborted) return;
  const seeking = new AbortController();
  const level = createLevelPicker(levels);
  const nobody = h("p", { role: "status" });
  const computer = button(t("lobby-play-computer"), () => dialog.close("computer"), {
    primary: true,
  });
  level.element.hidden = computer.hidden = true;
  const dialog = openDialog({
    title: t("lobby-seeking"),
    size: "small",
    body: [
      h(
        "div",
        { class: "seeking" },
        h("span", { class: "dots" }, h("i"), h("i"), h("i")),
        describeClock(clock),
      ),
      nobody,
      level.element,
    ],
    actions: [button(t("frame-cancel"), () => dialog.close()), computer],
  });
  dialog.addEventListener("close", () => seeking.abort());

  function offerComputer() {
    setText(nobody, t("lobby-nobody"));
    level.element.hidden = computer.hidden = false;
  }

  const game = await seek(clock, offerComputer, seeking.signal).finally(
    () => dialog.open && dialog.close(),
  );
  if (game) openPairedGame(game);
  else if (dialog.returnValue === "computer")
    await startGame({ clock, computers: [level.value()] }, signal);
}

/**
 * A button for each time control, which says how many are waiting in it.
 * @param {AbortSignal} signal
 */
export async function createPools(signal) {
  /** @type {() => Promise<SeekPool[]>} */
  const fetchPools = () => request("/api/seek", { signal });
  const pools = await fetchPools();
  const problem = h("p", { class: "error", role: "alert" });
  const counts = pools.map(() => h("small"));
  let busy = false;

  /** @param {TimeControl} clock */
  async function choose(clock) {
    if (busy) return;
    busy = true;
    fill(problem);
    await waitForOpponent(clock, signal).catch((error) => setText(problem, messageOf(error)));
    busy = false;
  }

  /** @param {SeekPool[]} now */
  const count = (now) =>
    now.forEach(({ waiting }, i) =>
      setText(counts[i], waiting ? t("lobby-pool-waiting", { count: waiting }) : ""),
    );
  count(pools);
  const timer = setInterval(
    () => document.hidden || fetchPools().then(count, () => {}),
    RECOUNT_MS,
  );
  signal.addEventListener("abort", () => clearInterval(timer));

  const buttons = pools.map(({ clock }, i) =>
    h(
      "button",
      { type: "button", title: describeClock(clock), onclick: () => choose(clock) },
      h("b", {}, nameClock(clock)),
      h("span", {}, t("lobby-pace", { pace: paceOf(clock) })),
      counts[i],
    ),
  );
  return [h("div", { class: "pools" }, buttons), problem];
}
