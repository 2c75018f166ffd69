// The first screen: a game on this device, against the computer or between people.

/** @import { PageContext } from "../lib/router.js" */
/** @import { LocalGame } from "../play/local-game.js" */
/** @import { Session } from "../play/session.js" */

import { announce } from "../lib/announce.js";
import { messageOf } from "../lib/api.js";
import { serverIsBack, watchServer } from "../lib/connection.js";
import { fill } from "../lib/dom.js";
import { loadStyles, setAddress } from "../lib/router.js";
import { addressOf, gameAt, keepGame, lastAddress } from "../play/address.js";
import { FIRST_LEVEL, newGame } from "../play/local-game.js";
import { createSession } from "../play/session.js";
import { words as frame } from "../words/frame.js";
import { words } from "../words/play.js";

/** The dialogs are loaded once the board is on screen. */
async function loadDialogs() {
  try {
    const [setup, records] = await Promise.all([
      import("../play/setup.js"),
      import("../play/records.js"),
      loadStyles("setup"),
    ]);
    return { ...setup, ...records };
  } catch (error) {
    // Browsers remember a failed import, and the address holds the game.
    await serverIsBack();
    location.reload();
    throw error;
  }
}

/** @param {PageContext} context */
export async function show({ root, query, signal }) {
  /** @type {Session} */
  let session;
  let running = new AbortController();
  signal.addEventListener("abort", () => running.abort());

  /** @param {"openSetup" | "openShare" | "openRecord"} name */
  const opens = (name) => async () => {
    const loaded = await dialogs;
    await loaded[name](session, startNext, signal).catch(
      (error) => signal.aborted || session.screen.note(messageOf(error), true),
    );
  };

  /** @type {import("../game/controls.js").Control[]} */
  const controls = [
    { label: words.newGame, icon: "plus", keys: ["KeyN"], run: opens("openSetup") },
    { label: words.share, icon: "share", run: opens("openShare") },
    { label: words.open, icon: "open", run: opens("openRecord") },
  ];

  /** @param {LocalGame} game */
  function save(game) {
    setAddress(addressOf(game));
    keepGame(game);
  }

  /** @param {LocalGame} game */
  async function start(game) {
    running.abort();
    running = new AbortController();
    session = await createSession(game, {
      onChange: save,
      onRematch: startNext,
      controls,
      signal: running.signal,
    });
    fill(root, session.screen.element);
    document.title = frame.title(game.spec.game === "ultimate" ? undefined : session.title);
  }

  /**
   * Starts another game. Back returns to this one.
   * @param {LocalGame} game
   */
  function startNext(game) {
    if (signal.aborted) return;
    setAddress(addressOf(game), { push: true });
    start(game).then(
      () => {
        root.focus({ preventScroll: true });
        announce(session.screen.summary());
      },
      (error) => error.name === "AbortError" || session.screen.note(messageOf(error), true),
    );
  }

  async function resume() {
    const last = new URL(lastAddress("ultimate") ?? "/", location.origin);
    const game = gameAt(last.searchParams);
    if (game) await start(game);
    return Boolean(game);
  }

  const named = gameAt(query);
  if (named) await start(named);
  else if (!(await resume().catch(() => signal.throwIfAborted())))
    await start(newGame({}, [{}, { level: FIRST_LEVEL }]));
  watchServer(signal);
  const dialogs = new Promise(requestAnimationFrame).then(loadDialogs);
}
