// The button that lets other devices into a server on this computer, and the one that stops it.

/** @import { NetworkState } from "../api-types.js" */

import { messageOf, request } from "../lib/api.js";
import { h, set, setText } from "../lib/dom.js";
import { isOwnComputer } from "../lib/transfer.js";
import { t } from "../lib/words.js";
import { button } from "../ui/fields.js";

/**
 * Its element has the class `shut` while the button is the next step.
 * @param {"tablets" | "devices"} who Who is to be let in.
 */
export function createNetworkSwitch(who) {
  /** Null for somebody who may not switch it. @type {NetworkState | null | undefined} */
  let state;
  let [link, asked] = ["", 0];
  const [status, advice] = [h("p", { role: "status" }), h("p", { class: "meaning" })];
  const problem = h("p", { class: "error", role: "alert" });
  const toggle = button("", (event) => event.detail > 1 || press(!state?.open));
  const retry = button(t("network-retry"), () => press(true), { primary: true });
  const buttons = h("div", { class: "network-buttons" }, retry, toggle);
  const element = h("div", { class: "network", hidden: true }, status, buttons, advice, problem);

  /** @param {{ open: boolean }} [body] */
  async function ask(body) {
    const mine = ++asked;
    const answer = await request("/api/network", { body, retry: !body });
    if (mine === asked) draw((state = answer));
  }

  /** @param {boolean} open */
  function press(open) {
    setText(problem, "");
    ask({ open }).catch((error) => setText(problem, messageOf(error)));
  }

  /** @param {NetworkState | null} now */
  function draw(now) {
    const isLocal = isOwnComputer(new URL(link));
    const [first, ...others] = now?.addresses ?? [];
    const stage = !now ? "fixed" : !now.open ? "shut" : first ? "open" : "alone";
    set(element, { hidden: !now && !isLocal, class: `network ${stage}` });
    setText(status, t("network-status", { stage, who }));
    setText(toggle, now?.open ? t("network-stop", { who }) : t("network-let-in", { who }));
    set(toggle, { class: now?.open ? "button" : "button primary" });
    set(buttons, { hidden: !now });
    set(retry, { hidden: stage !== "alone" });
    const addresses = others.map((address) => `${address}/join`);
    const more = addresses.length > 0 ? t("network-more", { addresses }) : "";
    setText(advice, stage === "shut" ? t("network-advice") : more);
  }

  /** @param {string} next An invitation's link, which changes whenever the switch does. */
  function show(next) {
    if (next === link) return;
    link = next;
    ask().catch(() => draw(null));
  }

  return { element, show };
}
