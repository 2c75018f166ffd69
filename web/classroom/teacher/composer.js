// Sets up the position of a question, by playing it or by opening it.

/** @import { GameSpec, TeacherView, View } from "../../api-types.js" */
/** @import { Console } from "./console.js" */

import { createBoard } from "../../games/ultimate/board.js";
import { describeTurn, markOf } from "../../games/ultimate/narration.js";
import { fetchView, messageOf, readRecord } from "../../lib/api.js";
import { h, setText } from "../../lib/dom.js";
import { recall, remember } from "../../lib/storage.js";
import { say, t } from "../../lib/words.js";
import { randomSeed } from "../../local/local-game.js";
import { askForRecord } from "../../local/records.js";
import { button } from "../../ui/fields.js";
import { listenToKeys } from "../../ui/keys.js";

/** @type {(classroom: TeacherView) => string} */
const nextQuestion = ({ id, question }) => `${id} ${question?.number ?? 0}`;

/**
 * The position that was being set up for the class's next question, if one was.
 * @param {TeacherView} classroom
 */
function draftOf(classroom) {
  const draft = /** @type {{ of?: string, game?: GameSpec } | null | undefined} */ (
    recall("questionDraft")
  );
  return draft?.of === nextQuestion(classroom) ? draft.game : undefined;
}

/**
 * @param {Console} teacher
 * @param {(() => void) | undefined} back Returns to the last question, if there is one.
 * @param {AbortSignal} signal
 */
export async function openComposer(teacher, back, signal) {
  const { plan, question } = teacher.classroom();
  const empty = { rules: plan.rules, seed: randomSeed() };
  const draft = draftOf(teacher.classroom());
  let view =
    (draft && (await fetchView(draft, signal).catch(() => null))) ??
    question?.view ??
    (await fetchView(empty, signal));
  const status = h("p", { role: "status" });

  /** @param {string} [text] */
  function note(text) {
    const { turn, outcome } = view.state;
    setText(
      status,
      text ||
        (outcome
          ? say(outcome.reasonWorded)
          : `${t("teacher-compose-turn", { mark: markOf(turn) })} ${describeTurn(view, true)}`),
    );
  }

  /** @param {View} next */
  function draw(next) {
    const over = (view = next).state.turn === null;
    board.show(view, { movable: !over, over, animate: false });
    send.disabled = over;
    note();
  }

  /** @param {View} next */
  function change(next) {
    remember("questionDraft", { of: nextQuestion(teacher.classroom()), game: next.game });
    draw(next);
  }

  /** @param {Partial<GameSpec>} game */
  function go(game) {
    fetchView(game, signal).then(change, (error) => {
      draw(view);
      note(messageOf(error));
    });
  }

  /** @param {Blob} file */
  async function read(file) {
    const text = (await file.text()).trim();
    const isPosition = /^[xo.]{9}\//i.test(text);
    const opened = await fetchView(
      isPosition ? { ...empty, start: text } : (await readRecord(file)).game,
    );
    if (opened.game.game !== "ultimate") throw new Error(t("teacher-other-game"));
    return opened;
  }

  const board = createBoard({
    play: (move) => go({ ...view.game, moves: [...view.game.moves, move] }),
    refuse: note,
    note,
  });
  listenToKeys(board.press, signal);
  const send = button(t("teacher-send"), () => teacher.ask(view.game), { primary: true });
  const undo = () => go({ ...view.game, moves: view.game.moves.slice(0, -1) });
  const side = h(
    "div",
    { class: "stack" },
    h("h2", {}, t("teacher-compose")),
    h("p", { class: "soft" }, t("teacher-compose-detail")),
    status,
    board.tray,
    h(
      "div",
      { class: "buttons" },
      button(t("teacher-undo"), undo, { icon: "undo" }),
      button(t("teacher-clear"), () => go(empty), { icon: "close" }),
      button(
        t("teacher-open"),
        () => askForRecord({ read, start: change, label: t("teacher-paste") }),
        {
          icon: "open",
        },
      ),
    ),
    h("div", { class: "buttons" }, send, back && button(t("teacher-to-answers"), back)),
  );
  draw(view);
  return {
    element: h("div", { class: "question" }, h("div", { class: "card" }, board.element), side),
  };
}
