// The teacher's question: a position in which the pupil picks one move.

/** @import { PupilView } from "../../api-types.js" */
/** @import { Overlay } from "../../games/ultimate/overlays.js" */
/** @import { Send } from "./desk.js" */

import { split } from "../../games/ultimate/geometry.js";
import { createGameScreen } from "../../screen/screen.js";
import { markOf } from "../../games/ultimate/narration.js";
import { announce } from "../../lib/announce.js";
import { messageOf } from "../../lib/api.js";
import { t } from "../../lib/words.js";
import { tallyOverlays } from "../votes.js";

/** @param {PupilView} view */
function statusOf({ question, you: { answer } }) {
  if (!question?.revealed)
    return answer
      ? { headline: t("class-answered"), detail: t("class-may-change", split(answer)) }
      : { headline: t("class-ask") };
  const votes = question.tally.find(({ move }) => move === answer);
  const detail = votes
    ? t("class-company", { ...split(votes.move), others: votes.count - 1 })
    : t("class-no-answer");
  return { headline: t("class-answers"), detail };
}

/**
 * @param {Send} send
 * @param {AbortSignal} signal
 */
export async function openQuestion(send, signal) {
  /** @type {PupilView} */
  let latest;
  let said = "";
  const screen = await createGameScreen({ game: "ultimate", onMove: answer, signal });

  /** @param {string} move */
  async function answer(move) {
    const number = latest.question?.number ?? 0;
    const refusal = await send({ type: "answer", number, move }).then(() => null, messageOf);
    if (signal.aborted) return;
    show(refusal ? latest : { ...latest, you: { ...latest.you, answer: move } });
    if (refusal) screen.note(refusal, true);
  }

  /** @param {PupilView} pupil */
  function show(pupil) {
    const { question, you } = (latest = pupil);
    if (!question) return;
    const { view, revealed, tally } = question;
    const mark = markOf(view.state.turn);
    const players = view.rules.seats.map((name) => ({
      name: name === mark ? t("class-to-play") : t("class-waits"),
    }));
    screen.show({ view, players, movable: !revealed, ...statusOf(pupil) });

    /** @type {Overlay[]} */
    const overlays = tallyOverlays(tally);
    if (you.answer) overlays.push({ kind: "highlight", at: you.answer, tone: mark });
    if (you.answer && !revealed) overlays.push({ kind: "ghost", at: you.answer, mark });
    screen.board.setOverlays?.(overlays);
    if (said !== screen.summary()) announce((said = screen.summary()));
  }

  return { element: screen.element, show };
}
