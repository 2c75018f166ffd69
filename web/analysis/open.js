// Opens what is pasted or dropped: a link, or a record or position in any notation.

/** @import { Reading } from "../api-types.js" */
/** @import { FlatStudy } from "./study.js" */

import { drawDiagram } from "../games/ultimate/diagram.js";
import { boardOf } from "../games/ultimate/narration.js";
import { fetchCatalogue, fetchView, request } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { hasServer, partsOf } from "../lib/host.js";
import { say, t } from "../lib/words.js";
import { linkIn } from "../local/address.js";
import { askForRecord, readingNote } from "../local/records.js";
import { openDialog } from "../ui/dialog.js";
import { field } from "../ui/fields.js";
import { studyAt } from "./address.js";
import { readStudy } from "./api.js";
import { fromServer, unfold } from "./study.js";

/** @typedef {{ flat: FlatStudy, title?: string }} Found A study, and the notation if it is not ours. */

/** @type {(reading: Reading) => Promise<Found>} */
async function foundIn({ notation, titleWorded, study }) {
  const flat = await fromServer(study);
  return notation === "ninefold" ? { flat } : { flat, title: say(titleWorded) };
}

/**
 * @param {Blob} file
 * @param {string} rules Empty for the record's own.
 * @param {AbortSignal} signal
 * @returns {Promise<Found[]>}
 */
async function read(file, rules, signal) {
  const link = linkIn(await file.text());
  const flat = link && studyAt(link);
  if (flat) {
    flat.game.spec.rules = rules || flat.game.spec.rules;
    await unfold(flat, signal);
    return [{ flat }];
  }
  // A game of this server. No other host is ever asked.
  const id = hasServer && link && /^\/game\/([\w-]+)$/.exec(partsOf(link).pathname)?.[1];
  if (id) {
    await request(`/api/games/${id}`, { signal });
    file = await (await fetch(`/api/games/${id}/record`, { signal })).blob();
  }
  return Promise.all((await readStudy(file, rules)).map(foundIn));
}

/**
 * Shows where each reading ends, for the user to pick one.
 * @param {Found[]} readings
 * @param {(found: Found) => void} start
 * @param {AbortSignal} signal
 */
async function choose(readings, start, signal) {
  const cards = readings.map(async (found) => {
    const view = await fetchView(found.flat.game.spec, signal);
    const onclick = () => {
      dialog.close();
      start(found);
    };
    const picture = drawDiagram(boardOf(view), { turn: view.state.turn });
    return h(
      "button",
      { type: "button", onclick },
      picture,
      found.title ? t("analysis-read-as", { notation: found.title }) : t("analysis-read-as-ours"),
    );
  });
  const body = [
    h("p", {}, t("analysis-readings-detail")),
    h("div", { class: "readings" }, await Promise.all(cards)),
  ];
  const dialog = openDialog({ title: t("analysis-readings"), body });
}

/**
 * @param {(flat: FlatStudy, note?: string) => void} start
 * @param {AbortSignal} signal
 */
export async function openStudy(start, signal) {
  const { presets } = await fetchCatalogue(signal);
  if (document.querySelector("dialog[open]")) return;
  const rules = h(
    "select",
    {},
    h("option", { value: "" }, t("analysis-as-recorded")),
    presets.map(({ rules, titleWorded }) => h("option", { value: rules }, say(titleWorded))),
  );
  /** @param {Found} found */
  const begin = ({ flat, title }) => start(flat, readingNote(flat, title));
  askForRecord({
    label: t("analysis-paste"),
    extra: [field(t("analysis-rules"), rules)],
    read: (file) => read(file, rules.value, signal),
    start: (found) =>
      found.length > 1 ? choose(found, begin, signal).catch(() => {}) : begin(found[0]),
  });
}
