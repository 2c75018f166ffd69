// Choosing help for one player: for a new game, and again before a rematch.

/** @import { Handicap } from "./handicap.js" */
/** @import { LocalGame } from "./local-game.js" */

import { seatIcon } from "../games/parts/speech.js";
import { fetchRulesForm } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { choice } from "../ui/fields.js";
import { openFormDialog } from "../ui/form.js";
import { createSwitch } from "../ui/switch.js";
import { startOf, STEPS } from "./handicap.js";
import { playersOf } from "./local-game.js";

const NOBODY = -1;

/** The numbers of free moves that can go with `rules`. @param {string} rules */
const freeValues = async (rules) =>
  (await fetchRulesForm(rules)).options.find(({ key }) => key === "free")?.values ?? [];

/** The rules that were chosen, without the free moves that a handicap added. @param {LocalGame} game */
export async function evenRules({ spec, handicap }) {
  if (handicap?.kind !== "free" || !handicap.amount) return spec.rules;
  return (await freeValues(spec.rules))[0].rules ?? spec.rules;
}

/**
 * A game that has not begun, with another handicap.
 * @type {(game: LocalGame, handicap: Handicap | null) => Promise<LocalGame>}
 * @throws If its rules do not allow that.
 */
export async function withHandicap(game, handicap) {
  let rules = await evenRules(game);
  if (handicap?.kind === "free" && handicap.amount) {
    const values = await freeValues(rules);
    const freer = values.find(({ value }) => value === `${handicap.amount}`)?.rules;
    if (!freer || !values[0].chosen) throw new Error(t("handicap-no-free"));
    rules = freer;
  }
  return { ...game, handicap, spec: { ...game.spec, rules, start: startOf(handicap) } };
}

/** @type {(label: string, handicap: Handicap) => HTMLElement} Changes `handicap`. */
const chooseAmount = (label, handicap) =>
  choice({
    label,
    options: STEPS[handicap.kind].map((value) => ({ value, label: value })),
    value: handicap.amount,
    onChange: (amount) => (handicap.amount = amount),
  });

/**
 * The part of New game that chooses it.
 * @param {LocalGame} game The one in progress.
 */
export function createHandicapForm({ handicap: given, seats }) {
  /** @type {Handicap} */
  const handicap = { seat: NOBODY, kind: "marks", amount: STEPS.marks[2], warns: false, ...given };
  /** Against the computer, `handicap.seat` is 0 for the person until the seats are known. */
  let isAlone = seats.some(({ level }) => level);
  if (given && isAlone) handicap.seat = seats[given.seat].level ? 1 : 0;

  const [who, amount] = [h("div"), h("div")];
  const kind = choice({
    label: t("handicap-kind"),
    options: /** @type {const} */ (["marks", "free"]).map((value) => ({
      value,
      label: t("handicap-name", { kind: value }),
    })),
    value: handicap.kind,
    onChange(value) {
      Object.assign(handicap, { kind: value, amount: STEPS[value][2] });
      drawAmount();
    },
  });
  const warns = createSwitch(t("handicap-warn"), (on) => warns.show((handicap.warns = on)));
  const details = h("div", { class: "stack" }, kind, amount, warns.element);

  function drawAmount() {
    const { kind } = handicap;
    const element = chooseAmount(t("handicap-amount", { kind }), handicap);
    element.append(h("p", { class: "meaning" }, t("handicap-meaning", { kind })));
    fill(amount, element);
  }

  /** @param {number} seat */
  function helpTo(seat) {
    handicap.seat = seat;
    details.hidden = seat === NOBODY;
    warns.element.hidden = isAlone && seat === 1;
  }

  function drawWho() {
    const labels = isAlone ? [t("local-you"), t("handicap-computer")] : [0, 1].map(seatIcon);
    const options = [t("handicap-nobody"), ...labels].map((label, i) => ({ value: i - 1, label }));
    fill(
      who,
      choice({ label: t("handicap-for"), options, value: handicap.seat, onChange: helpTo }),
    );
    helpTo(handicap.seat);
  }

  drawWho();
  drawAmount();
  warns.show(handicap.warns);
  return {
    element: h("div", { class: "stack" }, who, details),
    /** @param {boolean} alone Whether the opponent is the computer. */
    setAlone(alone) {
      if (alone === isAlone) return;
      isAlone = alone;
      drawWho();
    },
    /** @param {LocalGame} game With the seats that were chosen. */
    value({ seats }) {
      if (handicap.seat === NOBODY) return null;
      const seat = seats[0].level ? 1 - handicap.seat : handicap.seat;
      return { ...handicap, seat, warns: handicap.warns && !seats[seat].level };
    },
  };
}

/**
 * Offers a rematch another handicap. Enter takes it.
 * @param {LocalGame} game
 * @param {Handicap} suggested
 * @param {(game: LocalGame) => void} start
 */
export function openRematch(game, suggested, start) {
  const handicap = { ...suggested };
  const { kind, seat, amount } = handicap;
  const last = game.handicap?.amount ?? 0;
  const { name, you } = playersOf(game, null)[seat];
  const label = you ? t("handicap-amount", { kind }) : t("handicap-amount-for", { kind, name });
  const step = amount > last ? "more" : "less";
  const why = !game.handicap ? "lead" : game.handicap.kind === kind ? step : "change";
  const dialog = openFormDialog({
    title: t("local-rematch"),
    fields: [
      h("p", {}, t("handicap-suggestion", { why, kind, last, amount })),
      chooseAmount(label, handicap),
    ],
    submit: t("local-start"),
    async onSubmit() {
      // Whoever declines the first offer is not asked after every game.
      const next = await withHandicap(game, game.handicap || handicap.amount ? handicap : null);
      if (!dialog.open) return;
      dialog.close();
      start(next);
    },
  });
}
