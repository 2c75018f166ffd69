// Setting puzzles, and who has solved which.

/** @import { Puzzle, PupilRow, PuzzleWork, TeacherView } from "../../api-types.js" */
/** @import { Console } from "./console.js" */

import { drawDiagram } from "../../games/ultimate/diagram.js";
import { boardOf } from "../../games/ultimate/narration.js";
import { h, redraw, setText } from "../../lib/dom.js";
import { drawPuzzles, fetchGrades, fetchPuzzle } from "../../puzzles/api.js";
import { button, choice, field } from "../../ui/fields.js";
import { openFormDialog } from "../../ui/form.js";
import { icon } from "../../ui/icons.js";
import { words as all } from "../../words/class.js";
import { createSlot } from "../slot.js";
import { classOf } from "./roster.js";

const words = all.puzzles;
const COUNTS = [3, 5, 10, 20];

/** @type {(desk: Console, signal: AbortSignal) => Promise<void>} */
async function openChooser(desk, signal) {
  const { grades } = await fetchGrades(signal);
  if (document.querySelector("dialog[open]")) return;
  let [grade, count] = [grades[0].grade, COUNTS[1]];
  const numbers = h("input", { type: "text", inputmode: "numeric", autocomplete: "off" });

  async function chosen() {
    const typed = numbers.value.normalize("NFKC");
    if (/[^\d\s,;#]/.test(typed)) throw new Error(words.badNumbers);
    const given = typed.match(/\d{1,9}/g)?.map(Number);
    if (given) return given;
    const except = [desk.room().puzzles, ...desk.room().earlierPuzzles].flat();
    const { puzzles } = await drawPuzzles({ grade, count, except }, signal);
    return puzzles.map(({ number }) => number);
  }

  openFormDialog({
    title: words.set,
    size: "medium",
    fields: [
      choice({
        label: words.grade,
        look: "cards",
        options: grades.map(({ grade, title }) => ({ value: grade, label: title })),
        value: grade,
        onChange: (value) => (grade = value),
      }),
      choice({
        label: words.count,
        options: COUNTS.map((value) => ({ value, label: value })),
        value: count,
        onChange: (value) => (count = value),
      }),
      field(words.numbers, numbers),
    ],
    submit: words.set,
    onSubmit: async () => desk.send({ type: "assign", puzzles: await chosen() }),
  });
}

/** @param {PuzzleWork} work */
function drawWork({ solved, mistakes }) {
  const tick = solved && [icon("check"), h("span", { class: "unseen" }, `${words.solved} `)];
  return h(
    "td",
    { "data-solved": solved },
    tick,
    mistakes > 0 && h("small", {}, words.mistakes(mistakes)),
  );
}

/** @param {PupilRow} pupil */
function drawRow({ name, puzzles }) {
  const solved = puzzles.filter((work) => work.solved).length;
  return h(
    "tr",
    {},
    h("th", { scope: "row" }, h("bdi", {}, name)),
    h("td", {}, solved),
    puzzles.map(drawWork),
  );
}

/** @param {Puzzle} puzzle */
function drawHeading({ number, title, view }) {
  const diagram = drawDiagram(boardOf(view), { turn: view.state.turn });
  return h(
    "a",
    { href: `/puzzles/${number}`, target: "_blank", title },
    diagram,
    words.number(number),
  );
}

/** @type {import("../slot.js").Opener<TeacherView>} */
async function openTable({ puzzles: numbers }, signal) {
  if (numbers.length === 0) return { element: h("p", { class: "console-empty" }, words.none) };
  const puzzles = await Promise.all(numbers.map((number) => fetchPuzzle(number, signal)));
  const [body, totals] = [h("tbody"), puzzles.map(() => h("small"))];
  const head = [
    [words.pupil],
    [words.total],
    ...puzzles.map((it, i) => [drawHeading(it), totals[i]]),
  ];
  const columns = head.map((content) => h("th", { scope: "col" }, content));
  return {
    element: h(
      "table",
      { class: "card class-table work" },
      h("thead", {}, h("tr", {}, columns)),
      body,
    ),
    show(room) {
      const pupils = classOf(room).sort((a, b) => a.name.localeCompare(b.name));
      redraw(body, pupils, () => pupils.map(drawRow));
      totals.forEach((total, i) => {
        const solvers = pupils.filter(({ puzzles }) => puzzles[i].solved);
        setText(total, words.solvedBy(solvers.length, pupils.length));
      });
    },
  };
}

/**
 * @param {Console} desk
 * @param {AbortSignal} signal
 */
export function openPuzzles(desk, signal) {
  const choose = button("", () => openChooser(desk, signal).catch(desk.complain), {
    primary: true,
  });
  const again = button(words.again, () => desk.run({ type: "show", activity: "puzzles" }));
  const print = h(
    "a",
    { class: "button", href: "/print?sheet=puzzles", target: "_blank" },
    icon("print"),
    words.print,
  );
  const [table, sets] = [h("div", { class: "class-scroll" }), h("div", { class: "earlier-sets" })];
  const earlier = h("details", {}, h("summary", {}, words.earlier), sets);
  const slot = createSlot(table, signal);

  /** @param {number[]} puzzles */
  function drawSet(puzzles) {
    const setAgain = (/** @type {MouseEvent} */ event) =>
      event.detail > 1 || desk.run({ type: "assign", puzzles });
    return [button(words.setAgain, setAgain), h("span", {}, words.list(puzzles))];
  }

  const buttons = h("div", { class: "buttons" }, choose, again, print);
  return {
    element: h("div", { class: "stack" }, buttons, table, earlier),
    /** @param {TeacherView} room */
    show(room) {
      const none = room.puzzles.length === 0;
      setText(choose, none ? words.set : words.setOthers);
      again.hidden = none || room.activity === "puzzles";
      earlier.hidden = room.earlierPuzzles.length === 0;
      redraw(sets, room.earlierPuzzles, () => room.earlierPuzzles.flatMap(drawSet));
      slot(`puzzles ${room.puzzles}`, openTable, room);
    },
  };
}
