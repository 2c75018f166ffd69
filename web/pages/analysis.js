// The analysis board, on the study that the address holds.

/** @import { FlatStudy, OpenStudy } from "../analysis/study.js" */
/** @import { Control } from "../game/controls.js" */
/** @import { PageContext } from "../lib/router.js" */

import { studyAddress, studyAt } from "../analysis/address.js";
import { writeStudy } from "../analysis/api.js";
import { openEditor } from "../analysis/editor.js";
import { openStudy } from "../analysis/open.js";
import { createAnalysis } from "../analysis/screen.js";
import { flatten, forServer, plain, unfold } from "../analysis/study.js";
import { messageOf } from "../lib/api.js";
import { watchServer } from "../lib/connection.js";
import { fill } from "../lib/dom.js";
import { navigate, setAddress } from "../lib/router.js";
import { recall, remember } from "../lib/storage.js";
import { newGame } from "../play/local-game.js";
import { showShare } from "../play/records.js";
import { words } from "../words/analysis.js";
import { words as play } from "../words/play.js";

export const title = words.title;
// The layout comes last, because it fits the parts to small screens.
export const styles = [
  "chances",
  "evaluation",
  "move-tree",
  "review",
  "analysis-dialogs",
  "analysis",
];

/** @param {Parameters<typeof newGame>[0]} spec */
const fresh = (spec) => plain(newGame(spec, [{}, {}]));

/** @param {PageContext} context */
export async function show({ root, query, signal }) {
  /** @type {OpenStudy} */
  let study;
  /** @type {Awaited<ReturnType<typeof createAnalysis>>} */
  let screen;
  let running = new AbortController();
  signal.addEventListener("abort", () => running.abort());

  /** @param {unknown} error */
  const report = (error) => running.signal.aborted || screen.note(messageOf(error), true);

  /** @type {Control[]} */
  const controls = [
    {
      label: words.fresh,
      icon: "plus",
      run: () => startNext(fresh({ rules: study.game.spec.rules })),
    },
    {
      label: words.edit,
      icon: "edit",
      run: () => openEditor(screen.view(), (spec) => startNext(fresh(spec)), signal).catch(report),
    },
    { label: play.open, icon: "open", run: () => openStudy(startNext, signal).catch(report) },
    { label: play.share, icon: "share", run: () => share().catch(report) },
  ];

  async function share() {
    const flat = flatten(study, screen.current());
    showShare(studyAddress(flat), (await writeStudy(forServer(flat), signal)).text);
  }

  /** @param {FlatStudy} flat */
  async function start(flat) {
    running.abort();
    const { signal } = (running = new AbortController());
    const opened = await unfold(flat, signal);
    screen = await createAnalysis(opened.study, opened.node, {
      onChange(node, review) {
        const address = studyAddress(flatten(opened.study, node), { review });
        setAddress(address);
        remember("analysis", address);
      },
      controls,
      signal,
    });
    study = opened.study;
    fill(root, screen.element);
    screen.start();
  }

  /**
   * Opens another study. Back returns to this one.
   * @param {FlatStudy} flat
   * @param {string} [note]
   */
  function startNext(flat, note) {
    if (signal.aborted) return;
    setAddress(studyAddress(flat), { push: true });
    start(flat).then(
      () => {
        root.focus({ preventScroll: true });
        if (note) screen.note(note);
      },
      (error) => error.name === "AbortError" || screen.note(messageOf(error), true),
    );
  }

  async function resume() {
    const last = studyAt(new URL(String(recall("analysis")), location.origin));
    if (last) await start(last);
    return Boolean(last);
  }

  /** The router does not look behind the `#`, where the variations are. */
  function followFragment() {
    if (location.pathname === "/analysis") navigate(location.href, { replace: true });
  }

  window.addEventListener("hashchange", followFragment, { signal });
  const named = studyAt(location);
  if (named) await start(named).then(() => query.has("review") && screen.openReview());
  else if (!(await resume().catch(() => signal.throwIfAborted()))) await start(fresh({}));
  watchServer(signal);
}
