// Which of the people at this device an account belongs to. Nobody's progress joins an account unasked,
// and none joins a second one.

/** @import { Me, ProgressAccount } from "../api-types.js" */
/** @import { Person } from "../progress/people.js" */

import { request } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { changeSession } from "../online/me.js";
import { isShared } from "../progress/entries.js";
import { contentsOf } from "../progress/file.js";
import { addPerson, changePerson, choosePerson, currentPerson, people } from "../progress/people.js";
import { removePerson } from "../progress/removal.js";
import { openProgress } from "../progress/store.js";
import { follow, unsentOf } from "../progress/sync.js";
import { button, choice, section } from "../ui/fields.js";
import { openFormDialog } from "../ui/form.js";

/** @typedef {NonNullable<Person["account"]>} Account */

/** @param {Account} account */
const ownerOf = (account) => people().find((it) => it.account?.id === account.id);

/** @type {(me: Me, signal: AbortSignal) => Promise<Account>} */
export async function fetchAccount({ name }, signal) {
  /** @type {ProgressAccount} */
  const { account } = await request("/api/progress", { signal });
  return { id: account, name };
}

/** The current person's progress joins the account. @param {Account} account */
async function join(account) {
  const { id, name } = currentPerson();
  const progress = await openProgress(id);
  // What was deleted before is nothing to this account, which may have the same lesson.
  await progress.erase(progress.entries().filter((it) => it.value === null || !isShared(it)));
  if (!ownerOf(account)) changePerson(id, { account, name: name || account.name });
  await follow();
}

/** The account gets a person of its own. @param {Account} account */
async function keepApart(account) {
  if (!ownerOf(account)) addPerson({ name: account.name, account });
  await follow();
}

/** Does what needs no question, after signing in. @param {Account} account */
export async function welcome(account) {
  const isEmpty = contentsOf(await openProgress()).length === 0;
  const [owner, person] = [ownerOf(account), currentPerson()];
  if (owner) {
    choosePerson(owner.id);
    await follow();
  } else if (person.account) {
    await keepApart(account);
  } else if (isEmpty && ["", account.name].includes(person.name)) {
    await join(account);
  }
}

/** @param {Account} account */
export function drawFollowing(account) {
  const body = h("div", { class: "stack", tabindex: -1 });
  /** @param {(account: Account) => Promise<void>} step */
  const then = (step) => async () => {
    await step(account);
    draw();
    body.focus({ preventScroll: true });
  };

  function draw() {
    const [owner, { name, account: other }] = [ownerOf(account), currentPerson()];
    if (owner) {
      const onclick = () => choosePerson(owner.id);
      const link = h("a", { href: "/progress", onclick }, t("following-see"));
      return fill(body, h("p", { class: "soft" }, t("following-on")), link);
    }
    const question = name ? t("following-ask-named", { name }) : t("following-ask");
    const buttons = [
      !other && button(t("following-join"), then(join), { primary: true }),
      button(other ? t("following-fetch") : t("following-apart"), then(keepApart)),
    ];
    fill(body, !other && h("p", {}, question), h("div", { class: "buttons" }, buttons));
  }

  draw();
  return section(t("following-title"), body);
}

/** Sends what is left, and asks whether the progress stays on this device. @param {Account} account */
export async function signOut(account) {
  const leave = () => changeSession("/api/logout", {});
  const owner = ownerOf(account);
  if (!owner) return leave();
  const [progress, follower] = await Promise.all([openProgress(owner.id), follow(owner.id)]);
  await follower.now();
  const isSafe = () => unsentOf(progress, account.id).length === 0;
  let fate = isSafe() ? "remove" : "keep";
  async function onSubmit() {
    await follower.now();
    await leave();
    if (fate === "remove" && isSafe()) await removePerson(owner?.id ?? "");
  }
  if (isSafe() && contentsOf(progress).length === 0) return onSubmit();

  const options = [
    { value: "remove", label: t("following-remove"), detail: t("following-remove-detail") },
    { value: "keep", label: t("following-keep"), detail: t("following-keep-detail") },
  ];
  const [label, onChange] = [t("following-fate"), (/** @type {string} */ it) => (fate = it)];
  const question = choice({ label, options, value: fate, onChange, look: "cards" });
  openFormDialog({
    title: t("account-sign-out"),
    fields: [isSafe() ? question : h("p", {}, t("following-unsent"))],
    submit: t("account-sign-out"),
    onSubmit,
  });
}

/** The account is gone. Its person stays, with their progress. @param {Account} account */
export function part(account) {
  const owner = ownerOf(account);
  if (owner) changePerson(owner.id, { account: undefined });
}
