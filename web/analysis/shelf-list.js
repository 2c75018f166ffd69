// The list of a person's analyses, to open, rename and delete, and the dialog that names one.

/** @import { Progress } from "../progress/store.js" */
/** @import { Kept } from "./shelf.js" */

import { announce } from "../lib/announce.js";
import { fill, h } from "../lib/dom.js";
import { navigate } from "../lib/router.js";
import { t } from "../lib/words.js";
import { openDialog } from "../ui/dialog.js";
import { button, field, iconButton } from "../ui/fields.js";
import { openFormDialog } from "../ui/form.js";
import { studyAt } from "./address.js";
import { keptAddress, KIND } from "./shelf.js";
import { namesIn } from "./study.js";

const LONGEST_NAME = 80;

/** @type {(name: string, onName: (name: string) => void) => void} */
export function askForName(name, onName) {
  const input = h("input", { type: "text", value: name, maxlength: LONGEST_NAME });
  openFormDialog({
    title: t("shelf-name-title"),
    fields: [field(t("shelf-name"), input)],
    submit: t("shelf-save"),
    async onSubmit() {
      if (!input.value.trim()) throw new Error(t("shelf-no-name"));
      onName(input.value.trim());
    },
  });
  input.select();
}

/** A title, and then facts. @param {Kept} kept */
function describe({ name, address }) {
  try {
    const flat = studyAt(address);
    if (flat) {
      const { game, variations, notes } = flat;
      const [x, o] = namesIn(game);
      const opening = game.spec.moves.slice(0, 6).join(" ") || t("analysis-a-position");
      return [
        name || (x || o ? t("analysis-players", { x: x || "X", o: o || "O" }) : opening),
        t("local-move-count", { count: game.spec.moves.length }),
        variations.length > 0 ? t("analysis-variation-count", { count: variations.length }) : "",
        notes.length > 0 ? t("analysis-note-count", { count: notes.length }) : "",
      ].filter(Boolean);
    }
  } catch {
    // One that is damaged can still be deleted.
  }
  return [name || t("shelf-damaged")];
}

/** @param {Progress} progress */
export function openShelf(progress) {
  /** Those deleted since the list was opened, which keep their rows. @type {Map<string, Kept>} */
  const deleted = new Map();
  /** Named ones first, and the latest first. Rows do not move while the list is open. @type {Set<string>} */
  const order = new Set();
  const list = h("ul", { class: "shelf", "aria-label": t("shelf-title") });
  const about = h("p", { class: "soft" });

  /** @type {(id: string, value: Kept | null, said: string) => void} */
  function put(id, value, said) {
    progress.put(KIND, id, value);
    announce(said);
  }

  /** @param {string} id */
  function drawRow(id) {
    /** @type {Kept | null} */
    const kept = progress.get(KIND, id);
    const known = kept ?? deleted.get(id);
    if (!known) return null;
    const [name, ...facts] = describe(known);
    const gone = t("shelf-deleted", { name });
    if (!kept) {
      const undo = button(t("shelf-undo"), (event) => {
        if (event.detail <= 1) put(id, known, t("shelf-restored", { name }));
      });
      return h("li", { "data-id": id }, h("bdi", { class: "soft" }, gone), undo);
    }
    const open = h(
      "button",
      { type: "button", onclick: () => navigate(keptAddress(kept.address, id)) },
      [h("bdi", {}, name), " ", h("small", {}, facts.join(" · "))],
    );
    const rename = iconButton("edit", t("shelf-rename", { name }), () =>
      askForName(kept.name, (name) => {
        put(id, { ...(progress.get(KIND, id) ?? kept), name }, t("shelf-kept-as", { name }));
        setTimeout(() => focusRow(id));
      }),
    );
    const remove = iconButton("bin", t("shelf-delete", { name }), (event) => {
      if (event.detail > 1) return;
      deleted.set(id, kept);
      put(id, null, gone);
    });
    return h("li", { "data-id": id }, open, rename, remove);
  }

  /** @param {string | undefined} id */
  const focusRow = (id) =>
    [...list.querySelectorAll("li")]
      .find((row) => row.dataset.id === id)
      ?.querySelector("button")
      ?.focus();

  function draw() {
    const all = progress.all(KIND).reverse();
    for (const { id } of [...all.filter(({ value }) => value.name), ...all]) order.add(id);
    const focused = document.activeElement?.closest("li")?.dataset.id;
    fill(list, [...order].map(drawRow));
    fill(about, list.children.length > 0 ? t("shelf-about") : t("shelf-empty"));
    focusRow(focused);
  }

  draw();
  const open = new AbortController();
  progress.watch(draw, open.signal);
  const dialog = openDialog({ title: t("shelf-title"), body: [about, list] });
  dialog.addEventListener("close", () => open.abort());
}
