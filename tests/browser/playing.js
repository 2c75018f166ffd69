// Drives the game screen as a person does.

import { expect } from "./fixtures.js";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

const LEFT = [..."QWEASDZXC"].map((letter) => `Key${letter}`);
const RIGHT = [...[..."UIOJKLM"].map((letter) => `Key${letter}`), "Comma", "Period"];
const PAD = [..."789456123"].map((digit) => `Numpad${digit}`);

/** The key of each square, from 1 to 9, in each block. */
export const keys = {
  left: (square) => LEFT[square - 1],
  right: (square) => RIGHT[square - 1],
  pad: (square) => PAD[square - 1],
};

export const cell = (page, move) => page.locator(`[data-cell="${move}"]`);
export const control = (page, name) => page.getByRole("button", { name, exact: true });
export const headline = (page) => page.locator(".status h2");
export const detail = (page) => page.locator(".status .detail");
export const smallBoard = (page, board) => page.locator(`.game [data-board="${board}"]`);
export const movesShown = (page) => page.locator(".move:not([data-undone])");

/** Waits until the board shows this many moves. */
export const atPly = (page, ply) =>
  expect(page.locator(".game")).toHaveAttribute("data-ply", String(ply));

/** Opens a game between two people, or whatever else `parts` of the address say. */
export async function openGame(page, moves = "", parts = {}) {
  await page.goto(`/?${new URLSearchParams({ moves, ...parts })}`);
  await expect(page.getByRole("grid")).toBeVisible();
}

/** The centre of every cell on the screen. Pointing at these is quicker than by locator. */
export function cellCentres(page) {
  return page.locator("[data-cell]").evaluateAll((cells) =>
    Object.fromEntries(
      cells.map((cell) => {
        const { x, y, width, height } = cell.getBoundingClientRect();
        return [cell.dataset.cell, [x + width / 2, y + height / 2]];
      }),
    ),
  );
}

/** Waits for the user's turn at or after `ply`: gives its ply and moves, or null at the end. */
export async function nextTurn(page, ply) {
  const turn = await page.waitForFunction((least) => {
    if (document.querySelector(".status[data-over]")) return { over: true };
    const game = document.querySelector(".game[data-movable]");
    if (!game || Number(game.dataset.ply) < least) return null;
    const legal = [...game.querySelectorAll('[data-legal=""]')].map((cell) => cell.dataset.cell);
    const free = !/Play in the/.test(game.querySelector(".detail").textContent);
    return { ply: Number(game.dataset.ply), legal, free };
  }, ply);
  const found = await turn.jsonValue();
  return found.over ? null : found;
}

/** How far the page can scroll, and which parts of the game are not wholly on screen. */
export function overflow(page) {
  return page.evaluate(() => {
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = document.documentElement;
    const parts = document.querySelectorAll(".board, .player, .status *, .controls button");
    const outside = [...parts].filter((part) => {
      const { left, top, right, bottom } = part.getBoundingClientRect();
      return left < 0 || top < 0 || right > clientWidth + 0.5 || bottom > clientHeight + 0.5;
    });
    return {
      x: scrollWidth - clientWidth,
      y: scrollHeight - clientHeight,
      outside: outside.map((part) => part.className || part.textContent),
    };
  });
}
