// Nothing that a person made on this device is lost or changed, and no failure stops the game.

import { expect, seriousViolations, test } from "./fixtures.js";
import { atPly, cell, control, detail, headline, movesShown, openGame } from "./playing.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const O_WINS =
  "58-89-94-48-86-64-49-98-88-81-19-95-59-92-27-76-68-85-53-33-37-74-45-55-54-41-15-51-18-75";

const dialog = (page) => page.getByRole("dialog");
const goPlay = (page) => page.getByRole("link", { name: "Play", exact: true }).click();

async function saved(page) {
  await control(page, "Share").click();
  const record = await page.getByRole("textbox", { name: "Record" }).inputValue();
  await page.keyboard.press("Escape");
  return record;
}

async function paste(page, text) {
  const board = await page.locator(".game").elementHandle();
  await control(page, "Open").click();
  await dialog(page).getByRole("textbox").fill(text);
  await dialog(page).getByRole("button", { name: "Open", exact: true }).click();
  await board.waitForElementState("hidden");
}

async function resign(page) {
  await control(page, "Resign").click();
  await dialog(page).getByRole("button", { name: "Resign" }).click();
  await expect(detail(page)).toContainText("resigned");
}

test("a saved game opens as it was on screen", async ({ page }) => {
  await openGame(page, O_WINS, { rematches: 1, score: "0-1" });
  await expect(headline(page)).toHaveText("Player 1 wins");
  await paste(page, await saved(page));
  await expect(headline(page)).toHaveText("Player 1 wins");
  await expect(page.locator(".score")).toHaveText(["Score 0", "Score 2"]);

  await openGame(page, O_WINS, { levels: "0-3" });
  await control(page, "Undo").click();
  await atPly(page, 28);
  const record = await saved(page);
  expect(record).toMatch(/14\. 15 51 \*\n$/);
  await paste(page, record);
  await expect(movesShown(page)).toHaveCount(28);
  await control(page, "Redo").click();
  await expect(headline(page)).toHaveText("Computer wins");
});

test("only a game that began here is given a date, and a record is given no tags", async ({
  page,
}) => {
  await page.clock.setFixedTime("2030-01-02T12:00:00");
  await openGame(page);
  await cell(page, 55).click();
  await page.clock.setFixedTime("2030-01-05T12:00:00");
  await page.reload();
  expect(await saved(page)).toContain('[Date "2030.01.02"]');

  const record = '[Event "Cup #1"]\n[Rules "dice"]\n\n1. 7:55 2:11 2. 8: *\n';
  await paste(page, record);
  await page.reload();
  expect(await saved(page)).toBe(record);
});

test("opening a record says how it was read, and what was left out", async ({ page }) => {
  await openGame(page);
  await paste(page, "1. e4 e1");
  await expect(detail(page)).toContainText("Read as");
  await paste(page, "55 53 {Mine} (51)");
  await expect(detail(page)).toContainText("Only the moves were opened");
  await control(page, "Open").click();
  const buffer = Buffer.from('[X "José"] 55', "latin1");
  const file = { name: "game.txt", mimeType: "text/plain", buffer };
  await page.locator("[type=file]").setInputFiles(file);
  await expect(detail(page)).toContainText("Some letters could not be read");
});

test("moves that a resignation or another move replaced come back", async ({ page }) => {
  await openGame(page, O_WINS);
  await control(page, "Move 4: O 48").click();
  await atPly(page, 4);
  await resign(page);
  await page.reload();
  await control(page, "Undo").click();
  await expect(page.locator(".move[data-undone]")).toHaveCount(26);

  await cell(page, 81).click();
  await expect(page.locator(".move")).toHaveCount(5);
  await page.goBack();
  await expect(page.locator(".move")).toHaveCount(30);
});

test("looking at another game leaves mine alone, and playing one keeps mine at hand", async ({
  page,
}) => {
  await openGame(page, "55", { name: "Ada" });
  await cell(page, 53).click();
  await atPly(page, 2);
  await openGame(page, "11", { levels: "0-1" });
  await atPly(page, 2);
  await control(page, "Undo").click();
  await paste(page, "99 91");
  await goPlay(page);
  await expect(movesShown(page)).toHaveText(["55", "53"]);

  await paste(page, "https://elsewhere.example/?moves=11&name=Cy&name=Di");
  await cell(page, 12).click();
  await goPlay(page);
  await expect(headline(page)).toHaveText("Cy to play");
  await control(page, "Open").click();
  await expect(dialog(page).getByRole("listitem")).toHaveText(["Ada – Player 2 2 moves"]);
  expect(await seriousViolations(page)).toEqual([]);
  await dialog(page).getByRole("listitem").click();
  await expect(movesShown(page)).toHaveText(["55", "53"]);
});

test("what the first release stored still opens, and only an open game is continued", async ({
  page,
}) => {
  const stored = {
    game: "/?moves=55-53-35&at=2&levels=0-0&score=1-0&rematches=1&name=Ada&name=Bo",
    analysis:
      "/analysis?moves=55-53&levels=0-0&review=1#line=1:51&note=3:!:Old&tag=Date:2020.01.01",
    "game:classic": "/?game=classic&moves=1-4-2-5-3&levels=0-0",
    "game:qubic": "/?game=qubic&moves=111&levels=0-0&winner=0&by=resignation",
    "game:cube": "/?game=cube&moves=b5a3&levels=0-0",
    engine: false,
  };
  await page.goto("/games");
  await page.evaluate((all) => {
    for (const [key, value] of all) localStorage.setItem(`ninefold.${key}`, JSON.stringify(value));
  }, Object.entries(stored));
  await page.reload();
  await expect(page.getByRole("link", { name: /^Continue/ })).toHaveAccessibleName(
    "Continue: Cube",
  );
  await goPlay(page);
  await expect(movesShown(page)).toHaveText(["55", "53"]);
  await page.goto("/analysis");
  await expect(page.locator(".variation .comment")).toHaveText("Old");
  expect(await saved(page)).toContain('[Date "2020.01.01"]');
});

test("rules of one's own outlast a look at the presets", async ({ page }) => {
  await openGame(page);
  await control(page, "New game").click();
  await page.getByLabel("Make your own").check();
  await dialog(page).locator('.own-rules input[value="stay"]').check();
  await page.getByLabel("Presets", { exact: true }).first().check();
  await dialog(page).locator('input[value="dice"]').check();
  await page.getByLabel("Make your own").check();
  await expect(dialog(page).locator('.own-rules input[value="stay"]')).toBeChecked();
  await control(page, "Start game").click();
  await expect(page).not.toHaveURL(/dice|\?levels/);
});

test("a failed hint or computer move is told, and the game goes on", async ({ page }) => {
  const fail = (path) => page.route(path, (route) => route.fulfill({ status: 500 }), { times: 1 });
  await openGame(page, "", { levels: "0-1" });
  await fail("**/api/hint");
  await control(page, "Hint").click();
  await expect(detail(page)).toContainText("500");
  await control(page, "Hint").click();
  await expect(detail(page)).toContainText("Hint:");

  await fail("**/api/computer");
  await cell(page, 55).click();
  await expect(headline(page)).toHaveText("Computer could not move");
  await control(page, "Try again").click();
  await atPly(page, 2);
});

test("the question of resigning ends with the game, and the keys name the rematch", async ({
  page,
}) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/api/computer", (route) => released.then(() => route.continue()));
  await page.goto("/?game=classic&moves=1-4-2-5-9&levels=0-8");
  await control(page, "Keys").click();
  await expect(dialog(page).locator("dt:has(:text-is('R')) + dd")).toHaveText(
    "Rematch, after the game",
  );
  await page.keyboard.press("Escape");
  await control(page, "Resign").click();
  await expect(dialog(page)).toBeVisible();
  release();
  await expect(dialog(page)).toHaveCount(0);
  await expect(headline(page)).toHaveText("Computer wins");
});
