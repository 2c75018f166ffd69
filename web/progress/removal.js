// Deleting progress everywhere, and taking a person off this device.

import { contentsOf } from "./file.js";
import { choosePerson, currentPerson, forgetOwn, people, setPeople } from "./people.js";
import { openProgress } from "./store.js";
import { follow } from "./sync.js";

/** An account learns of each deletion, so that no other device brings it back. */
export async function deleteProgress() {
  const { id, account } = currentPerson();
  const progress = await openProgress(id);
  if (!account) return progress.erase();
  await (await follow(id)).now();
  forgetOwn(id);
  await progress.absorb(contentsOf(progress).map((it) => progress.stamp(it.kind, it.id, null)));
}

/** Their account, if they have one, keeps what it has. @param {string} person */
export async function removePerson(person) {
  const progress = await openProgress(person);
  setPeople(people().filter(({ id }) => id !== person));
  choosePerson(currentPerson().id);
  await progress.erase();
}
