// The main paths in real Firefox and WebKit, over plain HTTP as in a classroom.
// The other player, and the teacher, use Chromium.

import { pathToFileURL } from "node:url";
import { join } from "./class.js";
import { expect as quickly, test } from "./fixtures.js";
import { playMoves, post, signUp } from "./online.js";
import { atPly, cell, control, headline } from "./playing.js";
import { Home } from "./programs.js";
import { startProxy } from "./proxy.js";
import { DIST } from "./static-host.js";
import { openFirefox, openWebKit } from "./webdriver.js";

/** These browsers are slow to start on a busy machine. */
const expect = quickly.configure({ timeout: 60_000 });
test.describe.configure({ timeout: 300_000 });

/** X wins the middle board, and under these rules the game. */
const RULES = "first-board";
const MOVES = ["51", "15", "59", "95", "55"];

/** A person at a page of `webdriver.js`. */
function personAt(page, server) {
  const textOf = (selector) =>
    page.evaluate((it) => document.querySelector(it)?.textContent ?? null, selector);

  /** Waits for an element, and for it to hold `text`. */
  const see = (selector, text = "") =>
    expect.poll(() => textOf(selector), selector).toEqual(expect.stringContaining(text));

  /** Clicks the middle of an element, once nothing covers it. */
  async function click(selector) {
    let point;
    const find = async () =>
      (point = await page.evaluate((it) => {
        const element = document.querySelector(it);
        if (!element) return null;
        element.scrollIntoView({ block: "nearest" });
        const box = element.getBoundingClientRect();
        const middle = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
        return element.contains(document.elementFromPoint(...middle)) ? middle : null;
      }, selector));
    await expect.poll(find, selector).not.toBeNull();
    await page.click(...point);
  }

  return {
    page,
    see,
    click,
    open: (path) => page.goto(server.lanUrl + path),
    move: (ply, move) => click(`.game[data-movable][data-ply="${ply}"] [data-cell="${move}"]`),
    /** Types into a form's field, and sends the form. */
    async answer(field, text) {
      await click(field);
      await page.type(text);
      await click("form .button.primary");
    },
  };
}

for (const [name, open] of Object.entries({ Firefox: openFirefox, WebKit: openWebKit })) {
  const inEngine = test.extend({
    line: async ({ server }, use) => {
      const proxy = await startProxy(server);
      await use(proxy);
      proxy.close();
    },
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here.
    home: async ({}, use) => {
      const home = new Home();
      await use(home);
      await home.remove();
    },
    ada: async ({ home, line, server }, use) => use(personAt(await open(home, line.port), server)),
  });

  inEngine(`${name} plays a local game, and fits the board to its window`, async ({ ada }) => {
    await ada.open(`/?rules=${RULES}&levels=0-0`);
    for (const [ply, move] of MOVES.entries()) await ada.move(ply, move);
    await ada.see(".status[data-over] h2", "wins");
    await ada.page.reload();
    await ada.see('.game[data-ply="5"] .status[data-over]');
    const layout = await ada.page.evaluate(() => {
      const { width, height } = document.querySelector(".board").getBoundingClientRect();
      const { scrollHeight, clientHeight } = document.documentElement;
      return {
        square: Math.abs(width - height) < 1,
        large: width > Math.min(innerWidth, innerHeight) / 2,
        scrolls: scrollHeight > clientHeight,
        secure: isSecureContext,
      };
    });
    expect(layout).toEqual({ square: true, large: true, scrolls: false, secure: false });

    await ada.open("/?levels=0-1");
    await ada.move(0, "55");
    await ada.see('.game[data-movable][data-ply="2"]');
  });

  inEngine(`${name} plays and prints from the one file`, async ({ ada }) => {
    await ada.page.goto(pathToFileURL(`${DIST}/ninefold.html`).href);
    await ada.move(0, "55");
    await ada.see('.game[data-movable][data-ply="2"]');
    await ada.page.reload();
    await ada.see('.game[data-movable][data-ply="2"]');

    await ada.page.evaluate(() => void (location.hash = `/?rules=first-board&levels=4-0`));
    await ada.see('.game[data-movable][data-ply="1"]');
    await ada.page.evaluate(() => void (location.hash = "/print?sheet=puzzles"));
    await ada.see(".print-result > p", "2 pages");
    const width = () => getComputedStyle(frames[0].document.querySelector(".page")).width;
    expect(await ada.page.evaluate(width)).toMatch(/^(695|717)/);
  });

  inEngine(`${name} plays online, and reconnects`, async ({ ada, line, page: bob }) => {
    await signUp(bob, "Bob");
    const { game, you } = await post(bob, "/api/games", { seat: 1, rules: RULES });
    await bob.goto(`/game/${game.id}`);
    await ada.open(`/join/${you.invitation.code}`);
    await ada.answer("form input", "Ada");
    await ada.move(0, MOVES[0]);
    await ada.see('.game[data-ply="1"]');

    line.cut();
    await ada.see('.game[data-ply="1"] .status h2', "Reconnecting");
    await playMoves([bob, bob], MOVES[1], 1);
    line.mend();
    await ada.see('.game[data-ply="2"] .status h2', "Your move");

    await ada.move(2, MOVES[2]);
    await playMoves([bob, bob], MOVES[3], 3);
    await ada.move(4, MOVES[4]);
    await ada.see(".status h2", "You win");
    await expect(headline(bob)).toHaveText("Ada wins");
  });

  inEngine(
    `${name} joins a class as a pupil, and plays`,
    async ({ ada, page: teacher, visitor }) => {
      await teacher.goto("/class");
      await teacher.getByLabel("Name of the class").fill("Year 5");
      await control(teacher, "Open a class").click();
      const code = await teacher.locator(".class-ways .code").textContent();

      await ada.open("/join");
      await ada.answer(".code-input", code);
      await ada.answer(".class-door input", "Ada");
      await ada.click(".notice .pictures button");
      await ada.click(".notice .button.primary");
      await ada.see("h1", "You’re in, Ada!");
      const ben = await visitor();
      await ben.goto(`/join/${code}`);
      await join(ben, "Ben");
      await expect(teacher.locator(".pupil-name")).toHaveText(["Ada", "Ben"]);

      await control(teacher, "Start round 1").click();
      await atPly(ben, 0);
      const benIsX = (await headline(ben).textContent()) === "Your move";
      if (benIsX) await cell(ben, "51").click();
      await ada.move(Number(benIsX), benIsX ? "15" : "51");
      await expect(teacher.locator(".tile")).toHaveAttribute("data-ply", benIsX ? "2" : "1");
    },
  );
}
