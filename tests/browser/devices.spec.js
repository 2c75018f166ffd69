// Old browsers, small screens and large text.

import { expect, test } from "./fixtures.js";
import { startGame } from "./online.js";
import { control, headline, overflow } from "./playing.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const FITS = { x: 0, y: 0, outside: [] };
/** The computer has won. */
const LOST =
  "/?levels=0-3&moves=58-89-94-48-86-64-49-98-88-81-19-95-59-92-27-76-68-85-53-33-37-74-45-55-54-41-15-51-18-75";
const NAMES = "Alexandra Christopher Maximilian Bo Charlotte Mohammed Isabella Sebastian".split(
  " ",
);

const party = (players) =>
  `/?game=party-four&rules=players=${players}&name=${NAMES.slice(0, players).join("&name=")}`;

/** The text of whatever matches and is too narrow for it. */
const cut = (page, selector) =>
  page
    .locator(selector)
    .evaluateAll((all) =>
      all.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.textContent),
    );

async function open(page, address, ready = ".game[data-ply]") {
  await page.goto(address);
  await expect(page.locator(ready).first()).toBeVisible();
}

const TOO_OLD = {
  "Safari 15.3 or Chrome 99": () => delete AbortSignal.prototype.throwIfAborted,
  "a browser without dialogs": () => delete window.HTMLDialogElement,
  "a browser without modules": () => delete HTMLScriptElement.prototype.noModule,
  "Firefox 114": () => Object.defineProperty(navigator, "userAgent", { value: "Firefox/114.0" }),
};

for (const [browser, pretend] of Object.entries(TOO_OLD)) {
  test(`${browser} gets one plain sentence`, async ({ page }) => {
    await page.addInitScript(pretend);
    for (const address of ["/", "/join", "/join/BBBBBB", "/nothing"]) {
      await page.goto(address);
      await expect(page.locator("body")).toHaveText(
        "This browser is too old for Ninefold, which needs Safari 15.4, Firefox 115, Chrome 100 or later.",
        { useInnerText: true },
      );
    }
  });
}

test("a browser without dvh or URL.canParse has a large board, and opens links", async ({
  page,
  server,
}) => {
  await page.addInitScript(() => delete URL.canParse);
  await page.route("**/*.css", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replaceAll("dvh", "unknown") });
  });
  await open(page, "/");
  expect((await page.getByRole("grid").boundingBox()).width).toBeGreaterThan(580);
  expect(await overflow(page)).toEqual(FITS);
  await open(page, "/analysis", ".board");
  await control(page, "Open").click();
  await page.getByRole("dialog").getByRole("textbox").fill(`${server.url}/?moves=55-53`);
  await page.getByRole("dialog").getByRole("button", { name: "Open" }).click();
  await expect(page.locator(".move-tree .move")).toHaveCount(2);
});

test("a phone cuts neither the result nor ordinary names", async ({ page, visitor }) => {
  const timed = await startGame(page, await visitor(), { clock: { initial: 600, increment: 0 } });
  for (const address of [LOST, timed, ...[3, 4, 6, 8].map(party)]) {
    await open(page, address);
    if (address === LOST) await expect(headline(page)).toHaveText("Computer wins");
    for (const [width, height] of [
      [667, 375],
      [390, 664],
      [360, 640],
      [1280, 720],
    ]) {
      const where = `${address} at ${width}×${height}`;
      await page.setViewportSize({ width, height });
      await expect.poll(() => overflow(page), where).toEqual(FITS);
      expect(await cut(page, ".player bdi, .say bdi"), where).toEqual([]);
    }
  }
});

test("the table of exact counts shows every digit", async ({ page }) => {
  await page.goto("/maths");
  // The server counts first, for as long as that takes.
  await page.locator(".lengths td:visible").first().waitFor();
  for (const width of [320, 390, 667, 801, 1280]) {
    await page.setViewportSize({ width, height: 700 });
    await expect.poll(() => cut(page, ".lengths:visible"), `${width} px`).toEqual([]);
  }
});

test("boards, keys and moves lie the same way in a right-to-left page", async ({ page }) => {
  await open(page, LOST);
  await page.evaluate(() => (document.dir = "rtl"));
  await page.keyboard.press("?");
  for (const row of ["[data-cell]", ".move", ".key-blocks kbd"]) {
    const [first, second] = await Promise.all(
      [0, 1].map((i) => page.locator(row).nth(i).boundingBox()),
    );
    expect(first.x, row).toBeLessThan(second.x);
  }
  const [board, panel] = await Promise.all(
    [".game-board", ".game-panel"].map((part) => page.locator(part).boundingBox()),
  );
  expect(panel.x).toBeLessThan(board.x);
});

test.describe("with text at 200%", () => {
  const SCREENS = [
    [667, 375, 280],
    [390, 664, 340],
    [320, 568, 270],
    [1024, 768, 440],
    [768, 1024, 440],
    [1280, 720, 540],
  ];

  // As the browser's own setting does, so that media queries follow.
  test.beforeEach(async ({ page }) => {
    const session = await page.context().newCDPSession(page);
    await session.send("Page.setFontSizes", { fontSizes: { standard: 32, fixed: 26 } });
  });

  /** The parts of a screen that lie on one another. */
  const overlaps = (page) =>
    page.locator(".masthead, .board, .player, .status, .controls, .coach").evaluateAll((parts) => {
      const boxes = parts.map((part) => part.getBoundingClientRect());
      const meet = (a, b) =>
        Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
      return parts.flatMap((part, i) =>
        boxes.slice(0, i).some((box) => meet(box, boxes[i])) ? part.className : [],
      );
    });

  test("the board stays large, and nothing covers anything", async ({ page }) => {
    for (const address of ["/", LOST, party(8), "/puzzles/5", "/analysis?moves=55-53"]) {
      await open(page, address, ".board");
      await expect(page.locator("html")).toHaveCSS("font-size", "32px");
      for (const [width, height, least] of SCREENS) {
        const where = `${address} at ${width}×${height}`;
        await page.setViewportSize({ width, height });
        await expect.poll(() => overlaps(page), where).toEqual([]);
        const board = await page.locator(".board").boundingBox();
        expect.soft(Math.min(board.width, board.height), where).toBeGreaterThan(least);
        expect.soft((await overflow(page)).x, where).toBe(0);
      }
    }
  });

  test("no page scrolls sideways, and the menu and dialogs can be used", async ({ page }) => {
    const pages = "learn how-to-play games online class join account openings print maths/classic";
    for (const name of pages.split(" ")) {
      await open(page, `/${name}`, "main h1");
      for (const [width, height] of SCREENS.slice(0, 3)) {
        await page.setViewportSize({ width, height });
        await expect.poll(async () => (await overflow(page)).x, `${name}, ${width} px`).toBe(0);
      }
    }
    await control(page, "Menu").click();
    await page.getByRole("link", { name: "Play", exact: true }).click();
    await control(page, "New game").click();
    await control(page, "Start game").click();
    await expect(page.getByRole("dialog")).toBeHidden();
  });
});
