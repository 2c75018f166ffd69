// The analysis board, on the study that the address holds.

/** @import { Keeper } from "../analysis/shelf.js" */
/** @import { FlatStudy, OpenStudy } from "../analysis/study.js" */
/** @import { Control } from "../screen/controls.js" */
/** @import { PageContext } from "../lib/router.js" */

import { studyAddress, studyAt } from "../analysis/address.js";
import { writeStudy } from "../analysis/api.js";
import { openEditor } from "../analysis/editor.js";
import { openStudy } from "../analysis/open.js";
import { createAnalysis } from "../analysis/screen.js";
import { askForName, openShelf } from "../analysis/shelf-list.js";
import { createKeeper, lastAddress } from "../analysis/shelf.js";
import { flatten, forServer, plain, unfold } from "../analysis/study.js";
import { messageOf } from "../lib/api.js";
import { watchServer } from "../lib/connection.js";
import { fill, h, redraw, set } from "../lib/dom.js";
import { currentAddress, setAddress, setTitle } from "../lib/router.js";
import { t } from "../lib/words.js";
import { newGame } from "../local/local-game.js";
import { showShare } from "../local/records.js";
import { openProgress } from "../progress/store.js";
import { button } from "../ui/fields.js";
import { icon } from "../ui/icons.js";

export const title = t("analysis-title");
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
  const progress = await openProgress();
  /** @type {Keeper} */
  let keeper;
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
      label: t("analysis-new"),
      icon: "plus",
      run: () => startFresh({ rules: study.game.spec.rules }),
    },
    {
      label: t("analysis-edit"),
      icon: "edit",
      run: () => openEditor(screen.view(), startFresh, signal).catch(report),
    },
    { label: t("local-open"), icon: "open", run: () => openStudy(startNext, signal).catch(report) },
    { label: t("local-share"), icon: "share", run: () => share().catch(report) },
  ];

  async function share() {
    const flat = flatten(study, screen.current());
    showShare(studyAddress(flat), (await writeStudy(forServer(flat), signal)).text);
  }

  const naming = h("button", { type: "button", class: "name", onclick: askName });
  const shelf = button(t("shelf-title"), () => openShelf(progress));

  function askName() {
    askForName(keeper.name() || keeper.versionOf(), (name) => {
      keeper.rename(name);
      screen.refresh({ text: t("shelf-kept-as", { name }) });
    });
  }

  function drawName() {
    const name = keeper.name();
    redraw(naming, name, () => [h("bdi", {}, name || t("shelf-name-title")), icon("edit")]);
    set(naming, { "aria-label": name ? t("shelf-rename", { name }) : null });
    setTitle(name || title);
  }

  /** @type {(flat: FlatStudy, next: Keeper) => Promise<void>} */
  async function start(flat, next) {
    running.abort();
    const { signal } = (running = new AbortController());
    const opened = await unfold(flat, signal);
    screen = await createAnalysis(opened.study, opened.node, {
      onChange(node, { review, edited, dropped }) {
        setAddress(next.keep(flatten(opened.study, node), { review, edited }), { push: dropped });
      },
      controls,
      about: [naming, shelf],
      signal,
    });
    [study, keeper] = [opened.study, next];
    fill(root, screen.element);
    drawName();
    progress.watch(drawName, signal);
    const name = keeper.versionOf();
    screen.refresh(name ? { text: t("shelf-other-version", { name }) } : undefined);
  }

  /**
   * Opens another study. Back returns to this one.
   * @param {FlatStudy} flat
   * @param {string} [note]
   * @param {boolean} [made] False for one that is only opened to be looked at.
   */
  function startNext(flat, note, made = false) {
    if (signal.aborted) return;
    const next = createKeeper(progress, studyAddress(flat));
    setAddress(next.keep(flat, { edited: made }), { push: true });
    start(flat, next).then(
      () => {
        root.focus({ preventScroll: true });
        if (note) screen.note(note);
      },
      (error) => error.name === "AbortError" || screen.note(messageOf(error), true),
    );
  }

  /** @param {Parameters<typeof fresh>[0]} spec */
  function startFresh(spec) {
    startNext(fresh(spec), undefined, true);
  }

  /** Gives whether the address names a study. */
  async function open(address = "/", review = false) {
    const flat = studyAt(address);
    if (flat) await start(flat, createKeeper(progress, address));
    if (flat && review) screen.openReview();
    return Boolean(flat);
  }

  const resume = () => open(lastAddress(progress)).catch(() => signal.throwIfAborted());
  if (!(await open(currentAddress(), query.has("review"))) && !(await resume()))
    await start(fresh({}), createKeeper(progress, "/"));
  watchServer(signal);
}
