// Online games beside the main path: bad lines, other pages, other devices.

import { expect, seriousViolations, test } from "./fixtures.js";
import {
  faultyLine,
  PASSWORD,
  playMoves,
  post,
  question,
  signUp,
  startGame,
  startRated,
} from "./online.js";
import { atPly, cell, control, detail, headline, overflow, PHONE } from "./playing.js";

const CALM = { reducedMotion: "reduce" };
test.use({ contextOptions: CALM });

const TIMED = { clock: { initial: 600, increment: 0 } };
const notice = (page) => page.locator(".banner-notice");
const link = (page, name) => page.getByRole("link", { name, exact: true });

test("on a dead line the move waits, the clock is unsure, and the banner covers nothing", async ({
  page: bob,
  visitor,
}) => {
  const ada = await visitor({ ...PHONE, ...CALM });
  // As in Safari 15.
  await ada.addInitScript(() => delete AbortSignal.timeout);
  await startGame(ada, bob, TIMED);
  await playMoves([ada, bob], "55 51");
  let dead = false;
  await ada.route("**/healthz", (route) => (dead ? route.abort() : route.continue()));
  await ada.routeWebSocket("**/api/socket", (client) => {
    const server = client.connectToServer();
    client.onMessage((text) => dead || server.send(text));
    server.onMessage((text) => dead || client.send(text));
  });
  await ada.reload();
  await atPly(ada, 2);

  dead = true;
  await cell(ada, "15").click();
  await expect(detail(ada)).toHaveText(/^Your move is waiting. Your clock is running/);
  await expect(ada.locator(".seat-0 .clock")).toHaveAttribute("data-unsure");
  await expect(ada.getByRole("alert")).toHaveText("The server can’t be reached. Trying again…");
  await ada.mouse.move(0, 0);
  await expect(ada.locator(".board .ghost")).toHaveCount(1);
  for (const viewport of [{ width: 640, height: 360 }, PHONE.viewport]) {
    await ada.setViewportSize(viewport);
    await expect.poll(() => overflow(ada)).toEqual({ x: 0, y: 0, outside: [] });
    const { y, height } = await ada.locator(".banner").boundingBox();
    for (const part of [".masthead", ".players", ".game-board"])
      expect((await ada.locator(part).boundingBox()).y).toBeGreaterThanOrEqual(y + height);
  }

  dead = false;
  await atPly(bob, 3);
  await expect(ada.locator("[data-unsure]")).toHaveCount(0);
  await expect(ada.getByRole("alert")).toBeHidden();
});

test("a clock that runs down while the server is away does not claim zero", async ({
  page: ada,
  visitor,
  server,
}) => {
  const bob = await visitor(CALM);
  await ada.clock.install();
  await startGame(ada, bob, TIMED);
  await playMoves([ada, bob], "55 51");
  await server.stop();
  await expect(headline(ada)).toHaveText("Reconnecting…");
  await ada.clock.fastForward("11:00");
  await expect(ada.locator(".seat-0 .clock")).toHaveText("–:––");
  await server.start();
  await expect(ada.locator(".seat-0 .clock")).toHaveText(/^(10|[1-9]):\d\d$/);
});

test("offers can be withdrawn, keep the focus in the game, and reach a player on another page", async ({
  page: ada,
  visitor,
}) => {
  const bob = await visitor(CALM);
  await startGame(ada, bob, TIMED);
  await playMoves([ada, bob], "55 51 15");
  await control(ada, "Draw").click();
  await expect(question(bob)).toHaveText("Ada offers a draw.");
  await control(ada, "Withdraw").click();
  await expect(detail(bob)).toHaveText("Ada has withdrawn the offer of a draw.");

  await link(ada, "Online").click();
  await expect(ada.locator(".game-list a")).toHaveText([/Bob \(guest\).*Their move/]);
  await cell(bob, "52").click();
  await control(bob, "Draw").click();
  await expect(ada.locator(".game-list a")).toHaveText([/Your move.*Draw offered/]);
  await expect(notice(ada)).toContainText("Bob offers a draw.");
  expect(await seriousViolations(ada)).toEqual([]);
  await link(ada, "Go to the game").click();
  await control(ada, "Accept").press("Enter");
  await expect(headline(ada)).toHaveText("Draw");
  await expect(ada.locator(".board :focus")).toHaveCount(1);
  await expect(notice(ada)).toBeHidden();

  await control(ada, "Rematch").click();
  await expect(question(bob)).toHaveText("Ada wants a rematch.");
  await control(ada, "Review").click();
  await expect(ada).toHaveURL(/analysis/);
  await ada.reload();
  await control(bob, "Accept").click();
  await expect(notice(ada)).toContainText("The rematch has begun.");
  await link(ada, "Go to the game").click();
  await expect(ada.locator(".player bdi")).toHaveText(["Bob", "Ada"]);
  await expect(notice(ada)).toBeHidden();
});

test("a rated game bars help with a way back, and a player who is signed out is told", async ({
  page,
  visitor,
}) => {
  const { address, seats } = await startRated(page, await visitor(CALM));
  const [x] = seats;
  const name = await x.locator(".seat-0 bdi").first().textContent();
  const tab = await x.context().newPage();
  await tab.goto("/?levels=0-0&moves=55-51");
  await control(tab, "Hint").click();
  await expect(detail(tab)).toHaveText("There are no hints in your own online game.");
  await expect(link(tab, "Go to the game")).toHaveAttribute("href", address);
  await tab.close();

  const phone = await visitor();
  await phone.goto("/healthz");
  await post(phone, "/api/login", { name, password: PASSWORD });
  await post(phone, "/api/account/password", { password: PASSWORD, newPassword: "a newer horse" });
  await expect(question(x)).toContainText("You were signed out.");
  await x.reload();
  await control(x, "Sign in").click();
  await x.getByLabel("Name").fill(name);
  await x.getByLabel("Password", { exact: true }).fill("a newer horse");
  await x.keyboard.press("Enter");
  await expect(headline(x)).toHaveText("Your move");
});

test("an invitation shows its host as they are, and can be joined by signing in, and left", async ({
  page: host,
  visitor,
}) => {
  const bob = await visitor(CALM);
  await signUp(bob, "Bob", PASSWORD);
  await post(bob, "/api/logout", {});
  await signUp(host, "Ada");
  const wish = { game: "party-four", rules: "players=3", seat: 0 };
  const { game, you } = await post(host, "/api/games", wish);
  await host.goto(`/game/${game.id}`);

  await bob.goto(`/join/${you.invitation.code}`);
  await bob.getByLabel("Your name").fill("Half a na");
  await post(host, "/api/me", { name: "Bob" });
  await expect(bob.locator("h1")).toHaveText("Bob invites you to play");
  await expect(bob.locator(".terms")).toContainText("Bob plays as a guest");
  await expect(bob.getByLabel("Your name")).toHaveValue("Half a na");
  await link(bob, "Sign in").click();
  await bob.getByLabel("Name", { exact: true }).fill("Bob");
  await bob.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await bob.keyboard.press("Enter");
  await control(bob, "Join the game").click();
  await expect(host.locator(".player small")).toHaveText([/Guest/, /1500/, ""]);

  await expect(control(bob, "Leave")).toBeVisible();
  for (const name of ["Call off", "Add computer"]) await expect(control(bob, name)).toBeHidden();
  await control(bob, "Leave").click();
  await expect(bob).toHaveURL(/online/);
  await expect(detail(host)).toHaveText("2 seats are open.");
});

test("a pupil who is cut off keeps their time, and the opponent is told", async ({
  page: teacher,
  visitor,
}) => {
  await signUp(teacher, "Teacher");
  const room = await post(teacher, "/api/rooms", { title: "Year 5" });
  const path = `/api/rooms/${room.id}`;
  const pupils = [await visitor(CALM), await visitor(CALM)];
  const lines = await Promise.all(pupils.map(faultyLine));
  for (const [i, name] of ["Ada", "Ben"].entries()) {
    await signUp(pupils[i], name);
    await post(pupils[i], `${path}/me`, { type: "join", code: room.invitation.code, name });
    await post(pupils[i], `${path}/me`, { type: "choose", picture: "cat" });
    await pupils[i].goto(`/class/${room.id}`);
  }
  await post(teacher, path, { type: "plan", plan: { ...room.plan, ...TIMED } });
  const { rounds } = await post(teacher, path, { type: "pair", round: 1 });
  const [x, o] = rounds[0][0].pupils.map((number) => pupils[number - 1]);
  await playMoves([x, o], "55 51");

  await x.route("**/healthz", (route) => route.abort());
  await x.evaluate(() => {
    window.working = window.WebSocket;
    window.WebSocket = class {
      static OPEN = 1;
      close() {}
    };
  });
  lines[pupils.indexOf(x)].cut();
  await expect(detail(x)).toHaveText("Your clock waits until you are back.");
  await expect(detail(o)).toContainText("is cut off, so their clock waits.");
  for (const page of pupils) await expect(page.locator("[data-running]")).toHaveCount(0);

  await x.unroute("**/healthz");
  await x.evaluate(() => {
    window.WebSocket = window.working;
    window.dispatchEvent(new Event("online"));
  });
  for (const page of pupils) await expect(page.locator(".seat-0 [data-running]")).toBeVisible();
  await playMoves([x, o], "15", 2);
});
