// The position editor. It writes position text, and the server says what that means or why it cannot be.

/** @import { GameSpec, Mark, View } from "../api-types.js" */

import { createDiagram } from "../games/ultimate/diagram.js";
import { NINE, split } from "../games/ultimate/geometry.js";
import { markIcon } from "../games/parts/marks.js";
import { createGrid } from "../games/ultimate/board.js";
import { boardOf, describeCell } from "../games/ultimate/narration.js";
import { announce } from "../lib/announce.js";
import { fetchCatalogue, fetchView, messageOf } from "../lib/api.js";
import { h, setText } from "../lib/dom.js";
import { loadStyles } from "../lib/router.js";
import { t } from "../lib/words.js";
import { openDialog, submitButton } from "../ui/dialog.js";
import { button, choice, field } from "../ui/fields.js";
import { createRulesPicker } from "../ui/rules-picker.js";

const START = `${NINE.map(() => ".........").join("/")} X -`;
const MARKS = /** @type {Mark[]} */ (["X", "O"]);

/**
 * The fields of position text that the controls set, and the free moves, which they keep.
 * @param {string} position
 */
function draftOf(position) {
  const [cells, turn, required, ...more] = position.split(" ");
  const free = more.filter((part) => part.startsWith("free="));
  return { boards: cells.split("/"), turn, required, free };
}

/**
 * @param {View} view The position to start from.
 * @param {(spec: Pick<GameSpec, "rules" | "start">) => void} onDone
 * @param {AbortSignal} signal
 */
export async function openEditor(view, onDone, signal) {
  const [{ presets }] = await Promise.all([fetchCatalogue(signal), loadStyles("setup")]);
  if (document.querySelector("dialog[open]")) return;
  let draft = draftOf(view.state.position);
  let rules = view.rules.text;
  let brush = "X";
  /** Boards whose owners may no longer be those in `view`, the last position that was accepted. */
  const touched = new Set();
  let work = new AbortController();
  /** Whether the latest edit is accepted. */
  let accepted = Promise.resolve(true);

  const diagram = createDiagram();
  const grid = createGrid({ onPoint: () => {}, onChoose: paint });
  const problem = h("p", { class: "error", role: "alert" });
  const picker = createRulesPicker(presets, rules);
  const summary = h("summary");
  /** @type {HTMLTextAreaElement} */
  const text = h("textarea", { rows: 3, spellcheck: "false", oninput: () => check([text.value]) });
  const turn = choice({
    label: t("editor-turn"),
    options: MARKS.map((mark) => ({ value: String(mark), label: markIcon(mark) })),
    value: draft.turn,
    onChange: (turn) => change({ turn }),
  });
  /** @type {HTMLSelectElement} */
  const required = h(
    "select",
    { onchange: () => change({ required: required.value }) },
    h("option", { value: "-" }, t("editor-anywhere")),
    NINE.map((value) => h("option", { value }, t("editor-board", { board: value }))),
  );
  const brushes = choice({
    label: t("editor-brush"),
    options: [
      ...MARKS.map((mark) => ({ value: String(mark), label: markIcon(mark) })),
      { value: ".", label: t("editor-erase") },
    ],
    value: brush,
    onChange: (value) => (brush = value),
  });

  /** @param {boolean} isAccepted Only then are the owners and the send known. */
  function draw(isAccepted) {
    const known = boardOf(view);
    const boards = draft.boards.map((cells, i) =>
      // An open board keeps its cells in plain sight, as they can still be edited.
      touched.has(i)
        ? { cells, owner: null, lines: [], refusal: null }
        : { ...known.boards[i], refusal: null },
    );
    const picture = { ...known, boards, last: null };
    diagram.show(picture, { turn: isAccepted ? view.state.turn : null });
    grid.describe((place) => ({ label: describeCell(picture, split(place), undefined, "X") }));
    for (const input of turn.querySelectorAll("input")) input.checked = input.value === draft.turn;
    required.value = draft.required;
    setText(summary, t("editor-rules", { title: view.rules.titleWorded }));
  }

  /** @param {string[]} texts Ways to write the position. The first that the server takes is used. */
  function check(texts) {
    work.abort();
    const { signal } = (work = new AbortController());
    const [first, ...others] = texts.map((start) => () => fetchView({ rules, start }, signal));
    accepted = others
      .reduce((asked, next) => asked.catch(next), first())
      .then(
        (found) => {
          // Unlike the position on the board, the start has no roll that nobody asked for.
          const position = found.game.start ?? START;
          [view, draft] = [found, draftOf(position)];
          touched.clear();
          if (document.activeElement !== text) text.value = position;
          setText(problem, "");
          draw(true);
          return true;
        },
        (error) => {
          if (!signal.aborted) setText(problem, messageOf(error));
          return false;
        },
      );
  }

  /** @param {Partial<typeof draft>} edit */
  function change(edit) {
    draft = { ...draft, ...edit };
    const { boards, turn, required, free } = draft;
    // Where the marks do not show who owns a board, its owner so far keeps it.
    const owned = boardOf(view).boards.flatMap(({ owner }, i) =>
      owner === "X" || owner === "O" ? [{ i, part: `owner=${i + 1}${owner}` }] : [],
    );
    const [bare, ...withOwners] = [[], owned, owned.filter(({ i }) => !touched.has(i))].map(
      (owners) =>
        [boards.join("/"), turn, required, ...free, ...owners.map(({ part }) => part)].join(" "),
    );
    text.value = bare;
    draw(false);
    check([...new Set([...withOwners, bare])]);
  }

  /** @param {string} place */
  function paint(place) {
    const { board, cell } = split(place);
    const cells = [...draft.boards[board - 1]];
    cells[cell - 1] = cells[cell - 1] === brush ? "." : brush;
    touched.add(board - 1);
    change({ boards: draft.boards.map((old, i) => (i === board - 1 ? cells.join("") : old)) });
    announce(cells[cell - 1] === "." ? t("editor-erased") : cells[cell - 1]);
    return false;
  }

  function clear() {
    NINE.forEach((_, i) => touched.add(i));
    change(draftOf(START));
  }

  let picked = Promise.resolve(true);
  picker.element.addEventListener("change", () => {
    picked = picker.value().then((chosen) => {
      if (chosen === null || chosen === rules) return chosen !== null;
      rules = chosen;
      change({ free: [] });
      return true;
    });
  });

  const onkeydown = (/** @type {KeyboardEvent} */ event) =>
    grid.press(event.code) && event.preventDefault();
  const controls = [
    brushes,
    h("div", { class: "field-row" }, turn, field(t("editor-required"), required)),
    field(t("editor-text"), text),
    problem,
    h("details", {}, summary, picker.element),
  ];
  const dialog = openDialog({
    title: t("editor-title"),
    size: "large",
    body: [
      h(
        "div",
        { class: "editor" },
        h("div", { class: "board", onkeydown }, diagram.element, grid.element),
        h("div", { class: "stack" }, controls),
      ),
    ],
    actions: [button(t("editor-clear"), clear), submitButton(t("editor-done"))],
    async onSubmit() {
      if (!((await picked) && (await accepted)))
        return problem.scrollIntoView({ block: "nearest" });
      if (!dialog.open) return;
      dialog.close();
      onDone({ rules, start: view.game.start });
    },
  });
  dialog.addEventListener("close", () => work.abort());
  text.value = view.state.position;
  draw(true);
  check([text.value]);
}
