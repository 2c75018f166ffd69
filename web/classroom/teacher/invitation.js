// The view to project first: where to go, the code, its QR code, and who has come.

/** @import { Invitation, TeacherView } from "../../api-types.js" */
/** @import { Console } from "./console.js" */

import { announce } from "../../lib/announce.js";
import { h, redraw, setText } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { drawCode, drawQr } from "../../online/invitation.js";
import { createNetworkSwitch } from "../../online/network.js";
import { confirmAction } from "../../ui/dialog.js";
import { button, linkField } from "../../ui/fields.js";
import { openEnrolment } from "./enrol.js";
import { createKeepNote } from "./keep-note.js";
import { createPlanLine } from "./plan.js";
import { classOf, createNames, keepingFocus } from "./roster.js";
import { createSwitch } from "../../ui/switch.js";

/** @param {TeacherView} classroom */
const hereIn = (classroom) => classOf(classroom).filter(({ attendance }) => attendance !== "away");

/** @param {Invitation} invitation */
function drawWays(invitation) {
  const link = new URL(invitation.link);
  // Without its scheme, a tablet might search for an address, or try TLS.
  const address = `${link.protocol === "https:" ? link.host : link.origin}/join`;
  return [
    h(
      "p",
      {},
      t("teacher-go-to"),
      h("b", { class: "address", translate: "no" }, address),
      t("teacher-type-code"),
      drawCode(invitation.code),
    ),
    h("figure", {}, drawQr(invitation), h("figcaption", {}, t("teacher-scan"))),
  ];
}

/** @param {Console} teacher */
export function openInvitation(teacher) {
  const [ways, share] = [h("div", { class: "ways" }), h("div")];
  const network = createNetworkSwitch("tablets");
  const card = h("section", { class: "card class-ways" }, network.element, ways);

  const [heading, names] = [h("h2"), h("div", { class: "pupil-names" })];
  const [plan, nameOf] = [createPlanLine(teacher), createNames(teacher)];
  const lock = createSwitch(t("teacher-lock"), (on) => teacher.run({ type: "lock", on }));
  const enrol = button(t("roster-title"), () => openEnrolment(teacher), { icon: "plus" });
  const end = button(t("teacher-end"), endLesson);
  const keep = h("div", {}, createKeepNote());
  const arrivals = h(
    "section",
    { class: "class-arrivals" },
    h("div", { class: "console-line" }, heading, lock.element),
    h(
      "div",
      { class: "stack" },
      h("div", { class: "buttons roster-buttons" }, enrol, end),
      names,
      keep,
    ),
    plan.element,
    share,
  );
  let known = new Set(hereIn(teacher.classroom()).map(({ number }) => number));

  async function endLesson() {
    const [title, detail] = [t("teacher-end-title"), t("teacher-end-detail")];
    if (await confirmAction({ title, detail, yes: t("teacher-end") }))
      await teacher.run({ type: "dismiss" });
  }

  /** @param {TeacherView} classroom */
  function show(classroom) {
    const { invitation } = classroom;
    redraw(ways, invitation, () => drawWays(invitation));
    redraw(share, invitation, () => linkField(t("teacher-link"), invitation.link));
    network.show(invitation.link);
    const pupils = classOf(classroom).sort((a, b) => a.number - b.number);
    const buttons = pupils.map(nameOf);
    const [here, count] = [hereIn(classroom), pupils.length];
    setText(
      heading,
      here.length === count
        ? t("class-pupils", { count })
        : t("teacher-here", { here: here.length, count }),
    );
    [end.hidden, keep.hidden] = [here.length === 0, here.length > 0];
    keepingFocus(() =>
      redraw(
        names,
        pupils.map(({ number }) => number),
        () => (buttons.length > 0 ? buttons : h("p", { class: "soft" }, t("teacher-nobody"))),
      ),
    );
    for (const { number, name } of here)
      if (!known.has(number)) announce(t("teacher-joined", { name }));
    known = new Set(here.map(({ number }) => number));
    lock.show(classroom.locked);
    plan.show(classroom);
  }

  return { element: h("div", { class: "class-invitation" }, card, arrivals), show };
}
