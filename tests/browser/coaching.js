// Drives a lesson or a puzzle as a person does.

import { expect } from "./fixtures.js";
import { cell } from "./playing.js";

export const coach = (page) => page.locator(".coach");
export const verdict = (page) => page.locator(".coach h2");

/** Waits until the board takes a move, and gives the number of moves that it shows. */
export async function ready(page) {
  return Number(await page.locator(".stage[data-movable]").getAttribute("data-ply"));
}

/** Plays a move, and waits until the board has taken it. */
export async function move(page, text) {
  const ply = await ready(page);
  await cell(page, text).dispatchEvent("click");
  await expect(page.locator(".stage")).not.toHaveAttribute("data-ply", String(ply));
}

/** Plays the user's moves of a line of both sides'. */
export async function playLine(page, line) {
  for (const text of line.filter((_, i) => i % 2 === 0)) await move(page, text);
}

/** Cuts short the pauses before replies. */
export const hurry = (page) =>
  page.addInitScript(() => {
    const wait = window.setTimeout;
    window.setTimeout = (run, ms) => wait(run, Math.min(ms, 10));
  });

/** The parts of the board, the coach and the buttons that are not wholly on screen. */
export const offScreen = (page) =>
  page.locator(".board, .coach, .stage .game-panel > .buttons > *").evaluateAll((parts) =>
    parts
      .filter((part) => {
        const { left, top, right, bottom } = part.getBoundingClientRect();
        return left < 0 || top < 0 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5;
      })
      .map((part) => part.textContent || part.className),
  );
