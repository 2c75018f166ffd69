// Chooses a rule set: a preset's card, or "make your own".

/** @import { Preset, RuleOption, RulesForm } from "../api-types.js" */

import { fetchRulesForm, messageOf } from "../lib/api.js";
import { fill, h, set, setText } from "../lib/dom.js";
import { say, t } from "../lib/words.js";
import { choice } from "./fields.js";

/**
 * One option's values, above what the selected one means or why it is impossible.
 * @param {RuleOption} option
 * @param {(value: string) => void} onChange
 */
function createOption({ titleWorded, values }, onChange) {
  const options = values.map(({ value, labelWorded }) => ({ value, label: say(labelWorded) }));
  const meaning = h("p", { class: "meaning", "aria-live": "polite" });
  const element = choice({ label: say(titleWorded), options, value: "", onChange });
  element.append(meaning);
  const inputs = [...element.querySelectorAll("input")];

  /** @type {(option: RuleOption, wanted: string | undefined) => void} */
  function show({ values }, wanted) {
    values.forEach(({ value, chosen, labelWorded, sentenceWorded, refusalWorded: refusal }, i) => {
      const text = say(refusal ?? sentenceWorded);
      inputs[i].checked = wanted === undefined ? chosen : value === wanted;
      const spoken = refusal && t("frame-rules-unavailable", { label: labelWorded });
      set(inputs[i], { "data-refused": Boolean(refusal), title: text, "aria-label": spoken });
      if (!inputs[i].checked) return;
      setText(meaning, text);
      meaning.classList.toggle("error", Boolean(refusal));
    });
  }

  return { element, show };
}

/**
 * The form of every option. An impossible value can be selected: it is then explained, and takes
 * effect as soon as the other options allow it.
 * @param {RulesForm} form
 */
function createOwnRules(form) {
  /** Selected values that are not yet in force. @type {Map<string, string>} */
  const wanted = new Map();
  let settled = Promise.resolve();

  const rows = form.options.map((option) =>
    createOption(option, (value) => {
      wanted.set(option.key, value);
      settled = settled.then(settle, settle);
    }),
  );
  const element = h(
    "div",
    { class: "own-rules" },
    rows.map((row) => row.element),
  );
  const show = () =>
    form.options.forEach((option, i) => rows[i].show(option, wanted.get(option.key)));

  /** @returns {Promise<void>} */
  async function settle() {
    for (const { key, values } of form.options) {
      const rules = values.find(({ value }) => value === wanted.get(key))?.rules;
      if (typeof rules !== "string") continue;
      wanted.delete(key);
      form = await fetchRulesForm(rules);
      return settle();
    }
    show();
  }

  async function value() {
    await settled;
    if (wanted.size === 0) return form.rules.text;
    /** @type {HTMLElement | null} */ (element.querySelector("[data-refused]:checked"))?.focus();
    return null;
  }

  show();
  return { element, value };
}

/**
 * `value` gives the chosen rule text. While the choice is impossible it gives null, and moves the
 * focus to the explanation. Needs the `setup` style sheet.
 * @param {Preset[]} presets
 * @param {string} rules The rule set to start from, in canonical text.
 */
export function createRulesPicker(presets, rules) {
  const isPreset = rules === "" || presets.some((preset) => preset.rules === rules);
  let preset = (isPreset && rules) || presets[0].rules;
  let tab = isPreset ? "presets" : "own";
  /** @type {Promise<ReturnType<typeof createOwnRules>> | null} */
  let own = null;
  /** Until the user has changed the form, it starts afresh from the rules in force. */
  let isChanged = false;

  const cards = choice({
    label: t("frame-rules-presets"),
    look: "cards",
    options: presets.map(({ rules, titleWorded, sentenceWorded }) => ({
      value: rules,
      label: say(titleWorded),
      detail: say(sentenceWorded),
    })),
    value: preset,
    onChange: (value) => (preset = value),
  });
  cards.querySelector("legend")?.classList.add("unseen");
  const body = h("div", {}, isPreset && cards);

  async function showOwn() {
    if (!isChanged) own = null;
    const asked = (own ??= fetchRulesForm(isPreset ? preset : rules).then(createOwnRules));
    const element = await asked.then(
      (form) => form.element,
      (error) => h("p", { class: "error", role: "alert" }, messageOf(error)),
    );
    if (own === asked && tab === "own") fill(body, element);
  }

  body.addEventListener("change", () => (isChanged ||= !cards.isConnected));
  const tabs = choice({
    label: t("frame-rules"),
    options: [
      { value: "presets", label: t("frame-rules-presets") },
      { value: "own", label: t("frame-rules-own") },
    ],
    value: tab,
    onChange(chosen) {
      if ((tab = chosen) === "own") void showOwn();
      else fill(body, cards);
    },
  });
  if (tab === "own") void showOwn();

  return {
    element: h("div", { class: "rules-picker" }, tabs, body),
    value: async () => (own && tab === "own" ? (await own).value() : preset),
  };
}
