// The standings, the downloads, and the end of a class.

/** @import { PupilRow, TeacherView } from "../../api-types.js" */
/** @import { Console } from "./console.js" */

import { request } from "../../lib/api.js";
import { h, redraw } from "../../lib/dom.js";
import { navigate } from "../../lib/router.js";
import { confirmAction } from "../../ui/dialog.js";
import { icon } from "../../ui/icons.js";
import { words as all } from "../../words/class.js";
import { classOf, createNames, keepingFocus } from "./roster.js";

const words = all.standings;

/** @param {Console} desk */
export function openStandings(desk) {
  const path = `/api/rooms/${desk.room().id}`;
  const [body, removed] = [h("tbody"), h("div", { class: "pupil-names" })];
  const outside = h("details", {}, h("summary", {}, words.removed), removed);
  const nameOf = createNames(desk);

  async function deleteClass() {
    const { deleteTitle: title, deleteDetail: detail, deleteYes: yes } = words;
    if (await confirmAction({ title, detail, yes }))
      await request(path, { method: "DELETE" }).then(() => navigate("/class"), desk.complain);
  }

  /** @param {PupilRow} pupil */
  function drawRow(pupil) {
    const { points, wins, draws, losses, opponents } = pupil.score;
    return h(
      "tr",
      {},
      h("td", {}, pupil.rank),
      h("th", { scope: "row" }, nameOf(pupil)),
      [points, wins, draws, losses, opponents].map((figure) => h("td", {}, all.half(figure))),
    );
  }

  /** @param {TeacherView} room */
  function show(room) {
    const [pupils, gone] = [classOf(room), room.pupils.filter(({ rank }) => rank === null)];
    keepingFocus(() => {
      redraw(body, pupils, () => pupils.map(drawRow));
      redraw(removed, gone, () => gone.map(nameOf));
    });
    outside.hidden = gone.length === 0;
  }

  const head = h(
    "tr",
    {},
    words.columns.map((title) => h("th", { scope: "col" }, title)),
  );
  const table = h("table", { class: "card class-table standings" }, h("thead", {}, head), body);
  const files = Object.entries(words.files).map(([file, label]) =>
    h("a", { class: "button", href: `${path}/${file}`, download: true }, icon("download"), label),
  );
  const side = h(
    "div",
    { class: "stack" },
    h("h2", {}, words.download),
    files,
    h("p", { class: "meaning" }, words.tiebreak),
    outside,
    h("button", { type: "button", class: "quiet", onclick: deleteClass }, words.delete),
  );
  return {
    element: h(
      "div",
      { class: "class-standings" },
      h("div", { class: "class-scroll" }, table),
      side,
    ),
    show,
  };
}
