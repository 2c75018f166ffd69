// Sets up and plays online games.

import { expect } from "./fixtures.js";
import { atPly, cell } from "./playing.js";

/** Posts to the API with the page's own session. */
export function post(page, path, body) {
  return page.evaluate(
    async ([path, body]) => {
      const response = await fetch(path, { method: "POST", body: JSON.stringify(body) });
      if (!response.ok) throw new Error(await response.text());
      return response.json();
    },
    [path, body],
  );
}

/** Makes the page a guest, or with a password an account, without opening the app. */
export async function signUp(page, name, password) {
  await page.goto("/healthz");
  await post(page, password ? "/api/account" : "/api/me", { name, password });
}

/** Opens a game of Ada, who is X, against Bob. Gives its address. */
export async function startGame(ada, bob, wish = {}) {
  await Promise.all([signUp(ada, "Ada"), signUp(bob, "Bob")]);
  const { game, you } = await post(ada, "/api/games", { seat: 0, ...wish });
  await post(bob, `/api/games/${game.id}`, { type: "join", code: you.invitation.code });
  await Promise.all([ada, bob].map((page) => page.goto(`/game/${game.id}`)));
  await Promise.all([ada, bob].map((page) => atPly(page, 0)));
  return `/game/${game.id}`;
}

/** Plays moves in turn from `ply` on, by mouse. `pages` are the seats. */
export async function playMoves(pages, moves, ply = 0) {
  for (const move of moves.split(" ")) {
    const page = pages[ply % 2];
    await expect(page.locator(`.game[data-movable][data-ply="${ply++}"]`)).toBeVisible();
    await cell(page, move).click();
  }
  await Promise.all(pages.map((page) => atPly(page, ply)));
}

export const question = (page) => page.locator(".prompt p");

/** The seconds on a seat's clock. */
export async function secondsLeft(page, seat) {
  const text = await page.locator(`.player.seat-${seat} .clock`).textContent();
  return text.split(":").reduce((sum, part) => sum * 60 + Number(part), 0);
}

/**
 * Puts the page's WebSocket on a line that can lose what goes `up` or `down`, until it is replaced,
 * or lose only the `games`, which it counts as `missed`.
 */
export async function faultyLine(page) {
  const line = { up: true, down: true, games: true, missed: 0, moves: [] };
  await page.routeWebSocket("**/api/socket", (client) => {
    Object.assign(line, { up: true, down: true, cut: () => client.close() });
    const server = client.connectToServer();
    client.onMessage((text) => {
      const { move } = JSON.parse(text).action ?? {};
      if (move) line.moves.push(move);
      if (line.up) server.send(text);
    });
    server.onMessage((text) => {
      if (!line.games && JSON.parse(text).type === "game") line.missed += 1;
      else if (line.down) client.send(text);
    });
  });
  return line;
}

export const PASSWORD = "correct horse";

/** Opens a rated game between two new accounts. Gives its address, and the pages by seat. */
export async function startRated(ada, bob) {
  await Promise.all([signUp(ada, "Ada", PASSWORD), signUp(bob, "Bob", PASSWORD)]);
  async function seek(page) {
    for (;;) {
      const { game } = await post(page, "/api/seek", { clock: { initial: 600, increment: 5 } });
      if (game) return game;
    }
  }
  const [id] = await Promise.all([seek(ada), seek(bob)]);
  const first = await post(ada, `/api/games/${id}`, { type: "react", reaction: "hello" });
  const seats = first.you.seat === 0 ? [ada, bob] : [bob, ada];
  for (const [step, move] of ["55", "51"].entries())
    await post(seats[step], `/api/games/${id}`, { type: "move", step, move });
  await Promise.all(seats.map((page) => page.goto(`/game/${id}`)));
  await Promise.all(seats.map((page) => atPly(page, 2)));
  return { address: `/game/${id}`, seats };
}
