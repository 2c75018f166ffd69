// Where a person's progress is kept, and saving, importing and deleting it.

/** @import { Progress } from "../progress/store.js" */

import { messageOf } from "../lib/api.js";
import { fill, h, redraw, setText } from "../lib/dom.js";
import { hasServer } from "../lib/host.js";
import { download } from "../lib/transfer.js";
import { t } from "../lib/words.js";
import { NAME_LIMIT, today } from "../local/local-game.js";
import { addEntries, contentsOf, readFile, writeFile } from "../progress/file.js";
import { nameOf } from "../progress/link.js";
import { addPerson, currentPerson, people } from "../progress/people.js";
import { deleteProgress, removePerson } from "../progress/removal.js";
import { openProgress } from "../progress/store.js";
import { follow, unsentOf } from "../progress/sync.js";
import { confirmAction } from "../ui/dialog.js";
import { button, choice, section } from "../ui/fields.js";
import { openFormDialog } from "../ui/form.js";
import { openRenaming } from "./household.js";

/**
 * Two people's progress cannot be parted again, so it asks whose the file is.
 * @param {File} file
 * @param {(said: string) => void} onDone
 */
async function openImport(file, onDone) {
  const { name: given, entries, damaged } = await readFile(file);
  const name = given.trim().slice(0, NAME_LIMIT);
  const [games, lessons, puzzles, analyses] = ["game", "lesson", "puzzle", "analysis"].map(
    (kind) => entries.filter((it) => it.kind === kind).length,
  );
  const isStranger = name && !people().some((it) => it.name === name);
  const hasOwn = currentPerson().name || contentsOf(await openProgress()).length > 0;
  const options = [
    ...people().map((it) => ({ value: it.id, label: it.name || t("local-you") })),
    ...(isStranger && hasOwn ? [{ value: "", label: t("progress-import-new", { name }) }] : []),
  ];
  let whose = (people().find((it) => name && it.name === name) ?? currentPerson()).id;
  const onChange = (/** @type {string} */ id) => (whose = id);
  const label = t("progress-import-whose");
  const loss = { count: damaged.length, first: damaged[0] };
  openFormDialog({
    title: t("progress-import"),
    fields: [
      h("p", {}, t("progress-import-detail", { file: file.name, games, lessons, puzzles, analyses })),
      damaged.length > 0 && h("p", { class: "error" }, t("progress-import-damaged", loss)),
      options.length > 1 && choice({ label, options, value: whose, onChange, look: "cards" }),
    ],
    submit: t("progress-import-submit"),
    async onSubmit() {
      if (!whose) addPerson({ name });
      await addEntries(await openProgress(whose || undefined), entries);
      onDone(t("progress-imported"));
    },
  });
}

/**
 * @param {Progress} progress
 * @param {(said?: string) => void} onChange The page should be drawn anew.
 * @param {{ said: string, signal: AbortSignal }} context
 */
export async function drawUpkeep(progress, onChange, { said, signal }) {
  const person = currentPerson();
  const { account } = person;
  const [where, outcome] = [h("p", { class: "soft" }), h("p", { role: "status" })];
  const follower = await follow();

  function showWhere() {
    const { state, refusal } = account ? follower.status() : { state: "alone", refusal: "" };
    const link = hasServer && ["alone", "signedOut"].includes(state);
    redraw(where, [state, refusal], () => [
      t("progress-where", { state, account: account?.name, refusal }),
      " ",
      link && h("a", { href: "/account" }, t("progress-where-link", { state })),
    ]);
  }

  function save() {
    const name = `ninefold-progress-${today().replaceAll(".", "-")}.json`;
    download(name, writeFile(progress, person.name), "application/json");
  }

  function open() {
    const file = chooser.files?.[0];
    chooser.value = "";
    setText(outcome, "");
    if (!file) return;
    openImport(file, onChange).catch((error) =>
      fill(outcome, h("span", { class: "error" }, messageOf(error))),
    );
  }

  async function erase() {
    const detail = t("progress-delete-detail", { where: account ? "account" : "device" });
    const question = { title: t("progress-delete-title"), detail, yes: t("account-delete-submit") };
    if (!(await confirmAction(question))) return;
    await deleteProgress();
    onChange(t("progress-deleted"));
  }

  async function remove() {
    const isSafe = account && unsentOf(progress, account.id).length === 0;
    const copy = isSafe ? "all" : account ? "some" : "none";
    const title = t("people-remove-title", { name: nameOf(person) });
    const detail = t("people-remove-detail", { copy });
    if (!(await confirmAction({ title, detail, yes: t("people-remove-submit") }))) return;
    await removePerson(person.id);
    onChange();
  }

  /** @type {HTMLInputElement} */
  const chooser = h("input", { type: "file", hidden: true, onchange: open });
  const isShared = people().length > 1;
  const buttons = [
    button(t("progress-export"), save, { icon: "download" }),
    button(t("progress-import"), () => chooser.click(), { icon: "open" }),
    (isShared || Boolean(person.name)) && button(t("people-rename"), () => openRenaming(onChange)),
    button(t("progress-delete"), erase),
    (isShared || account) && button(t("people-remove"), remove),
  ];
  follower.watch(showWhere, signal);
  showWhere();
  setText(outcome, said);
  const row = h("div", { class: "buttons" }, buttons, chooser);
  return section(t("account-data"), where, row, outcome);
}
