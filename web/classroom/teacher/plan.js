// How the next round will be played: a line that says so, and the dialog that changes it.

/** @import { PairingSystem, TeacherView } from "../../api-types.js" */
/** @import { Console } from "./console.js" */

import { fetchCatalogue } from "../../lib/api.js";
import { h, set, setText } from "../../lib/dom.js";
import { loadStyles } from "../../lib/router.js";
import { createClockPicker } from "../../online/clock-picker.js";
import { button, choice } from "../../ui/fields.js";
import { openFormDialog } from "../../ui/form.js";
import { icon } from "../../ui/icons.js";
import { createLevelPicker } from "../../ui/level-picker.js";
import { createRulesPicker } from "../../ui/rules-picker.js";
import { words as all } from "../../words/class.js";
import { words as online } from "../../words/online.js";

const words = all.plan;

/** @param {Console} desk */
async function openPlan(desk) {
  const [{ presets, levels }] = await Promise.all([fetchCatalogue(), loadStyles("setup")]);
  if (document.querySelector("dialog[open]")) return;
  const { plan, rounds } = desk.room();
  let { pairing } = plan;
  const meaning = h("p", { class: "meaning", "aria-live": "polite" }, words.meanings[pairing]);
  const systems = choice({
    label: words.pairing,
    options: /** @type {PairingSystem[]} */ (Object.keys(words.systems)).map((value) => ({
      value,
      label: words.systems[value],
    })),
    value: pairing,
    onChange: (value) => setText(meaning, words.meanings[(pairing = value)]),
  });
  systems.append(meaning);
  const [clock, level] = [createClockPicker(plan.clock), createLevelPicker(levels, plan.level)];
  const picker = createRulesPicker(presets, plan.rules);
  const notes = [words.computer, rounds.length > 0 && words.fromNext].filter(Boolean).join(" ");
  const side = [systems, clock.element, level.element, h("p", { class: "meaning" }, notes)];

  openFormDialog({
    title: words.title,
    size: "steady",
    fields: [
      h("div", { class: "setup timed" }, h("div", { class: "stack" }, side), picker.element),
    ],
    submit: words.save,
    async onSubmit() {
      const rules = await picker.value();
      if (rules === null) return false;
      return desk.send({
        type: "plan",
        plan: { rules, pairing, clock: clock.value(), level: level.value() },
      });
    },
  });
}

/** @param {Console} desk */
export function createPlanLine(desk) {
  const summary = h("span", { class: "soft" });
  const change = button(words.change, () => openPlan(desk).catch(desk.complain), {
    icon: "settings",
  });
  const print = h("a", { class: "button", target: "_blank" }, icon("print"), all.print);
  const buttons = h("div", { class: "buttons" }, change, print);
  return {
    element: h("div", { class: "plan-line" }, summary, buttons),
    /** @param {TeacherView} room */
    show({ plan, rules }) {
      const facts = [rules.title, words.systems[plan.pairing], online.clock.short(plan.clock)];
      setText(summary, facts.join(" · "));
      set(print, { href: `/print?${new URLSearchParams({ rules: plan.rules })}` });
    },
  };
}
