// The view to project first: where to go, the code, its QR code, and who has come.

/** @import { TeacherView } from "../../api-types.js" */
/** @import { Console } from "./console.js" */

import { announce } from "../../lib/announce.js";
import { h, redraw, setText } from "../../lib/dom.js";
import { isOwnComputer } from "../../lib/transfer.js";
import { drawCode, drawQr } from "../../online/invitation.js";
import { linkField } from "../../ui/fields.js";
import { words as all } from "../../words/class.js";
import { createPlanLine } from "./plan.js";
import { classOf, createNames, keepingFocus } from "./roster.js";
import { createSwitch } from "../../ui/switch.js";

const words = all.invite;

/** @param {Console} desk */
export function openInvitation(desk) {
  const { invitation } = desk.room();
  const link = new URL(invitation.link);
  // Without its scheme, a tablet might search for an address, or try TLS.
  const address = `${link.protocol === "https:" ? link.host : link.origin}/join`;
  const ways = h(
    "section",
    { class: "card class-ways" },
    h(
      "p",
      {},
      words.goTo,
      h("b", { class: "address", translate: "no" }, address),
      words.type,
      drawCode(invitation.code),
    ),
    h("figure", {}, drawQr(invitation), h("figcaption", {}, words.scan)),
    isOwnComputer(link) && h("p", { class: "error" }, words.local),
  );

  const [heading, names] = [h("h2"), h("div", { class: "pupil-names" })];
  const [plan, nameOf] = [createPlanLine(desk), createNames(desk)];
  const lock = createSwitch(words.lock, (on) => desk.run({ type: "lock", on }));
  const arrivals = h(
    "section",
    { class: "class-arrivals" },
    h("div", { class: "console-line" }, heading, lock.element),
    names,
    plan.element,
    linkField(words.link, invitation.link),
  );
  let newest = Math.max(0, ...desk.room().pupils.map(({ number }) => number));

  /** @param {TeacherView} room */
  function show(room) {
    const pupils = classOf(room).sort((a, b) => a.number - b.number);
    const buttons = pupils.map(nameOf);
    setText(heading, all.pupils(pupils.length));
    keepingFocus(() =>
      redraw(
        names,
        pupils.map(({ number }) => number),
        () => (buttons.length > 0 ? buttons : h("p", { class: "soft" }, words.nobody)),
      ),
    );
    for (const { number, name } of pupils) {
      if (number > newest) announce(words.joined(name));
      newest = Math.max(newest, number);
    }
    lock.show(room.locked);
    plan.show(room);
  }

  return { element: h("div", { class: "class-invitation" }, ways, arrivals), show };
}
