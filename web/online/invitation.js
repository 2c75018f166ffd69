// An invitation as a QR code, a short code and a link. Needs the `online` style sheet.

/** @import { Invitation } from "../api-types.js" */

import { h } from "../lib/dom.js";
import { isOwnComputer } from "../lib/transfer.js";
import { t } from "../lib/words.js";
import { linkField } from "../ui/fields.js";

/** @param {Invitation} invitation */
export function drawQr({ code }) {
  return h("img", { class: "qr", src: `/api/codes/${code}/qr`, alt: t("online-invite-qr") });
}

/**
 * A code in two halves, as it is read out.
 * @param {string} code
 */
export function drawCode(code) {
  const half = Math.ceil(code.length / 2);
  const halves = [code.slice(0, half), code.slice(half)].map((text) => h("span", {}, text));
  return h("b", { class: "code", translate: "no" }, halves);
}

/**
 * The card that lies on the board until every seat is taken.
 * @param {Invitation} invitation
 */
export function drawInvitation(invitation) {
  const link = new URL(invitation.link);
  return [
    h("h2", {}, t("online-invite")),
    h(
      "div",
      { class: "ways" },
      drawQr(invitation),
      h(
        "p",
        {},
        t("online-invite-enter", { address: `${link.host}/join` }),
        drawCode(invitation.code),
      ),
    ),
    linkField(t("online-invite-link"), invitation.link),
    isOwnComputer(link) && h("p", { class: "meaning" }, t("online-invite-local")),
  ];
}
