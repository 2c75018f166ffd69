// An invitation as a QR code, a short code and a link. Needs the `online` style sheet.

/** @import { Invitation } from "../api-types.js" */

import { h, redraw } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { linkField } from "../ui/fields.js";
import { createNetworkSwitch } from "./network.js";

/** @param {Invitation} invitation */
export function drawQr({ code, link }) {
  // A page would reuse the picture of the same address, though the link has changed.
  const src = `/api/codes/${code}/qr?of=${encodeURIComponent(link)}`;
  return h("img", { class: "qr", src, alt: t("online-invite-qr") });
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

/** The card that lies on the board until every seat is taken. */
export function createInvitation() {
  const [ways, network] = [h("div"), createNetworkSwitch("devices")];
  const element = h("section", { class: "invitation" });

  /** @param {Invitation | null} invitation */
  function show(invitation) {
    redraw(element, !invitation, () => invitation && [ways, network.element]);
    if (!invitation) return;
    redraw(ways, invitation, () => drawWays(invitation));
    network.show(invitation.link);
  }

  return { element, show };
}

/** @param {Invitation} invitation */
function drawWays(invitation) {
  const address = `${new URL(invitation.link).host}/join`;
  const code = h("p", {}, t("online-invite-enter", { address }), drawCode(invitation.code));
  return [
    h("h2", {}, t("online-invite")),
    h("div", { class: "ways" }, drawQr(invitation), code),
    linkField(t("online-invite-link"), invitation.link),
  ];
}
