// The way into a classroom, for pupils and for teachers.

/** @import { RoomSummary } from "../api-types.js" */

import { request } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { navigate } from "../lib/router.js";
import { codeForm } from "../online/code-form.js";
import { fetchMe, takeName } from "../online/me.js";
import { field } from "../ui/fields.js";
import { createForm } from "../ui/form.js";
import { words as all } from "../words/class.js";

const words = all.entrance;

export const title = all.title;
export const styles = ["class"];

/** @param {AbortSignal} signal */
function openingForm(signal) {
  const name = h("input", { type: "text", placeholder: words.defaultName, autocomplete: "off" });
  const key = String(Math.random());
  const form = createForm({
    fields: [field(words.name, name)],
    submit: words.open,
    async onSubmit() {
      if (!(await fetchMe(signal))) await takeName(words.guestName);
      const body = { title: name.value.trim() || words.defaultName, key };
      navigate(`/class/${(await request("/api/rooms", { body, signal })).id}`);
    },
  });
  form.classList.add("one-line");
  return form;
}

/** @param {RoomSummary} room */
function drawRoom({ id, title, nickname, pupils, createdAt }) {
  const who = nickname === null ? all.pupils(pupils) : words.joinedAs(nickname);
  const day = new Date(createdAt).toLocaleDateString(undefined, { dateStyle: "medium" });
  const facts = h("small", { class: "soft" }, `${who} · ${day}`);
  return h("li", {}, h("a", { class: "card", href: `/class/${id}` }, h("bdi", {}, title), facts));
}

/** @param {import("../lib/router.js").PageContext} context */
export async function show({ root, signal }) {
  /** @type {(heading: string, form: Element) => Element} */
  const door = (heading, form) => h("section", { class: "card stack" }, h("h2", {}, heading), form);
  const page = h(
    "div",
    { class: "page" },
    h("h1", {}, words.heading),
    h("p", { class: "lead" }, words.lead),
    h(
      "div",
      { class: "class-doors" },
      door(words.pupil, codeForm({ label: words.code })),
      door(words.teacher, openingForm(signal)),
    ),
    h("p", {}, h("a", { href: "/print" }, words.print)),
  );
  root.append(page);

  const me = await fetchMe(signal);
  /** @type {RoomSummary[]} */
  const rooms = me ? await request("/api/rooms", { signal }) : [];
  if (rooms.length === 0) return;
  const isKeptHere = !me?.rating && rooms.some(({ nickname }) => nickname === null);
  page.append(
    h(
      "section",
      { class: "stack" },
      h("h2", {}, words.yours),
      h("ul", { class: "class-list" }, rooms.map(drawRoom)),
      isKeptHere && h("p", { class: "meaning" }, words.keep),
    ),
  );
}
