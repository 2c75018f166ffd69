// Asks a newcomer for a nickname and, if it is somebody's already, whether that is who they are.

/** @import { ClaimView, PupilAction, ClassView } from "../../api-types.js" */
/** @import { Screen } from "../slot.js" */

import { messageOf, request } from "../../lib/api.js";
import { h, redraw, setText } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { findCode } from "../../online/code-form.js";
import { fetchMe, takeName } from "../../online/me.js";
import { nameInput } from "../../online/name-form.js";
import { button, field } from "../../ui/fields.js";
import { createForm } from "../../ui/form.js";

/** A heading, its detail and the way back. @type {Record<ClaimView["stage"], (name: string) => string[]>} */
const STAGES = {
  unsure: (name) => [t("class-unsure"), t("class-unsure-detail", { name }), t("class-unsure-no")],
  waiting: (name) => [t("class-waiting"), t("class-waiting-detail", { name }), t("class-cancel")],
  refused: (name) => [t("class-refused"), t("class-refused-detail", { name }), t("class-back")],
};

/**
 * @param {string} path The class's, in the API.
 * @param {string} title
 * @param {string | null} code Asked for, if the address did not hold it.
 * @returns {Screen<Extract<ClassView, { role: "visitor" }>>}
 */
export function openDoor(path, title, code) {
  const send = (/** @type {PupilAction} */ body) => request(`${path}/me`, { body });
  // Empty, as the tablet may last have been another child's.
  const name = nameInput();
  const typed = h("input", {
    type: "text",
    class: "code-input",
    required: true,
    autocomplete: "off",
  });
  const advice = h("p", { class: "soft", role: "status" });
  const form = createForm({
    fields: [!code && field(t("class-code"), typed), field(t("class-nickname"), name), advice],
    submit: t("class-join"),
    async onSubmit() {
      const { invitation } = await findCode(code || typed.value);
      // A nickname stays in its class, where the teacher can change it.
      if (!(await fetchMe())) await takeName(t("class-pupil-name"));
      await send({ type: "knock", code: invitation.code, name: name.value });
    },
  });
  const asking = h("div", { class: "stack", role: "status" });

  /** @param {ClaimView} claim */
  function drawClaim({ name, stage }) {
    const problem = h("p", { class: "error", role: "alert" });
    const complain = (/** @type {unknown} */ why) => setText(problem, messageOf(why));
    /** @type {(label: string, action: PupilAction, primary?: boolean) => Element} */
    const answer = (label, action, primary) =>
      button(label, (event) => event.detail > 1 || send(action).catch(complain), { primary });
    const [heading, detail, back] = STAGES[stage](name);
    setText(advice, stage === "unsure" ? t("class-add-letter", { name }) : "");
    return [
      h("h2", { tabindex: -1 }, heading),
      h("p", {}, detail),
      stage === "unsure" && answer(t("class-unsure-yes"), { type: "claim" }, true),
      answer(back, { type: "leave" }),
      problem,
    ];
  }

  const heading = h("h1", {}, h("bdi", {}, title));
  const card = h("section", { class: "card stack" }, heading, form, asking);
  /** @type {string | undefined} */
  let shown = "";
  return {
    element: h("div", { class: "page narrow class-door" }, card),
    show({ claim }) {
      [form.hidden, asking.hidden] = [Boolean(claim), !claim];
      redraw(asking, claim, () => claim && drawClaim(claim));
      if (shown !== claim?.stage)
        (asking.querySelector("h2") ?? form.querySelector("input"))?.focus();
      shown = claim?.stage;
    },
  };
}
