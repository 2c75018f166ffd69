// The class's answers to a question, as they come.

/** @import { PupilRow, TeacherView, Votes } from "../../api-types.js" */
/** @import { Overlay } from "../../games/ultimate/overlays.js" */
/** @import { Console } from "./console.js" */

import { createDiagram } from "../../games/ultimate/diagram.js";
import { boardOf, describeTurn, markOf } from "../../games/ultimate/narration.js";
import { fetchHint } from "../../lib/api.js";
import { h, redraw, setText } from "../../lib/dom.js";
import { recall, remember } from "../../lib/storage.js";
import { button } from "../../ui/fields.js";
import { words as all } from "../../words/class.js";
import { placeOf, tallyOverlays } from "../votes.js";
import { classOf } from "./roster.js";
import { createSwitch } from "../../ui/switch.js";

const words = all.question;

/** @param {PupilRow[]} pupils */
const drawNames = (pupils) => pupils.flatMap(({ name }, i) => [i > 0 && ", ", h("bdi", {}, name)]);

/** @type {(votes: Votes, pupils: PupilRow[]) => Element} */
function drawVotes({ move, count }, pupils) {
  const names = drawNames(pupils.filter(({ answer }) => answer === move));
  const row = h("li", {}, h("b", {}, count), h("span", {}, placeOf(move)), h("small", {}, names));
  row.style.setProperty("--share", `${(100 * count) / pupils.length}%`);
  return row;
}

/**
 * @param {Console} desk
 * @param {() => void} next Starts on another question.
 * @param {AbortSignal} signal
 */
export function openTally(desk, next, signal) {
  const { view, number } = /** @type {NonNullable<TeacherView["question"]>} */ (
    desk.room().question
  );
  let hidden = recall("hideAnswers") === true;
  let best = "";
  const diagram = createDiagram(describeTurn(view, true));
  const [count, verdict] = [h("p", { class: "lead", role: "status" }), h("p", { role: "status" })];
  const [list, waiting] = [
    h("ol", { class: "tally", "aria-label": words.tally }),
    h("p", { class: "soft" }),
  ];
  const secret = h("p", { class: "soft" }, words.hidden);
  const hide = createSwitch(words.hide, (on) => {
    remember("hideAnswers", (hidden = on));
    show(desk.room());
  });
  const reveal = button(words.reveal, () => desk.run({ type: "reveal", number }), {
    primary: true,
  });
  const again = button(words.again, () => desk.run({ type: "show", activity: "question" }));

  function askComputer() {
    fetchHint(view.game, signal).then(
      ({ move }) => {
        setText(verdict, words.bestIs(placeOf((best = move))));
        if (!signal.aborted) show(desk.room());
      },
      (error) => signal.aborted || desk.complain(error),
    );
  }

  /** @param {TeacherView} room */
  function show(room) {
    if (!room.question) return;
    const { revealed } = room.question;
    const pupils = classOf(room).filter((it) => it.answer || it.attendance === "present");
    const thinking = revealed ? [] : pupils.filter(({ answer }) => !answer);
    secret.hidden = revealed || !hidden;
    const tally = secret.hidden ? room.question.tally : [];
    /** @type {Overlay[]} */
    const overlays = tallyOverlays(tally);
    if (best) overlays.push({ kind: "highlight", at: best, tone: "ink" });
    diagram.show(boardOf(view), { turn: view.state.turn, overlays });

    setText(count, words.answered(pupils.filter(({ answer }) => answer).length, pupils.length));
    redraw(list, [tally, pupils], () => tally.map((votes) => drawVotes(votes, pupils)));
    redraw(
      waiting,
      thinking,
      () => thinking.length > 0 && [`${words.waitingFor} `, ...drawNames(thinking)],
    );
    hide.show(hidden);
    reveal.hidden = hide.element.hidden = revealed;
    again.hidden = room.activity === "question";
  }

  const buttons = [
    reveal,
    again,
    button(words.best, askComputer, { icon: "hint" }),
    button(words.next, next, { icon: "plus" }),
  ];
  const side = h(
    "div",
    { class: "stack" },
    h("h2", {}, words.heading(markOf(view.state.turn))),
    h("div", { class: "buttons" }, buttons),
    h("div", { class: "console-line" }, count, hide.element),
    verdict,
    secret,
    list,
    waiting,
  );
  return {
    element: h("div", { class: "question" }, h("div", { class: "card" }, diagram.element), side),
    show,
  };
}
