// Drives the Progress page as a person does, and makes files for it.

import { readFileSync } from "node:fs";
import { expect } from "./fixtures.js";
import { control } from "./playing.js";

export const O_WINS =
  "58-89-94-48-86-64-49-98-88-81-19-95-59-92-27-76-68-85-53-33-37-74-45-55-54-41-15-51-18-75";

export const dialog = (page) => page.getByRole("dialog");
export const rows = (page) => page.locator(".finished li");
export const rung = (page, level) => page.locator(".ladder li").nth(level - 1);
export const answer = (page, name) => dialog(page).getByRole("button", { name }).click();

/** The entries of a reviewed game that was won against `level`. */
export function won(id, { level = 1, when = 1.7e12, accuracy = 0.5, help = [] } = {}) {
  const address = `/?levels=${level}-0&moves=${O_WINS}`;
  const facts = { game: "ultimate", rules: "standard", seat: 1, winner: 1, from: 0 };
  return [
    { kind: "game", id, at: when, value: { address, when, level, help, ...facts } },
    { kind: "review", id, at: when, value: { accuracy, mistakes: [] } },
  ];
}

/** Chooses a file to import: these bytes, or else a file of these entries. */
export function choose(page, content) {
  const buffer = Buffer.from(Array.isArray(content) ? JSON.stringify({ progress: content }) : content);
  const file = { name: "mine.json", mimeType: "text/plain", buffer };
  return page.locator("[type=file]").setInputFiles(file);
}

export async function importFile(page, content) {
  await choose(page, content);
  await answer(page, "Import");
  await expect(page.getByRole("status")).toHaveText("The file has been imported.");
}

/** The text of the file that a button saves. */
export async function saved(page, button = "Save as a file") {
  const [download] = await Promise.all([page.waitForEvent("download"), control(page, button).click()]);
  return readFileSync(await download.path(), "utf8");
}

export async function deleteGame(page, index) {
  await rows(page).nth(index).getByRole("button").click();
  await answer(page, "Delete");
}

/** Writes to the current person's progress, as a page does. */
export const put = (page, ...entry) =>
  page.evaluate(async (entry) => {
    const { openProgress } = await import("/progress/store.js");
    (await openProgress()).put(...entry);
  }, entry);
