import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";
import {
  atPly,
  cell,
  cellCentres,
  control,
  detail,
  headline,
  keys,
  movesShown,
  nextTurn,
  openGame,
  PHONE,
  smallBoard,
} from "./playing.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const O_WINS =
  "85 51 12 28 89 92 25 54 43 37 72 27 74 42 22 21 17 71 18 83 33 38 82 23 36 66 61 15 59 95 56 64 48 86 69 91 19 93 35 52 26 67 79 55 57 75 58 88 81 39 46 65";
const DRAWN =
  "31 14 45 54 43 36 69 99 97 75 55 53 39 95 52 29 94 48 89 91 17 73 32 23 35 51 13 71 12 22 24 49 63 56 62 21 15 57 78 86 61 47 76 84 81 79 85";

const log = (page) => page.getByRole("log");
const cards = (page) => page.locator(".player");

/** Holds back the real server's answers on a route until `release` is called. */
async function holdAnswers(page, route) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const deliveries = [];
  await page.route(route, (request) => {
    deliveries.push(released.then(() => request.continue()).catch(() => {}));
  });
  return {
    asked: (times) => expect.poll(() => deliveries.length).toBe(times),
    async release() {
      release();
      await Promise.all(deliveries);
    },
  };
}

test("the first screen is a game, played to its end against the computer by mouse", async ({
  page,
}) => {
  // The computer's polite pause before each move is skipped.
  await page.addInitScript(() => {
    const wait = window.setTimeout;
    window.setTimeout = (run, ms) => wait(run, Math.min(ms, 10));
  });
  await page.goto("/");
  await expect(headline(page)).toHaveText("Your move");
  const centres = await cellCentres(page);
  for (let turn = await nextTurn(page, 0); turn; turn = await nextTurn(page, turn.ply + 1)) {
    await page.mouse.click(...centres[turn.legal[0]]);
  }
  await expect(headline(page)).toHaveText(/You win|Computer wins|Draw/);
  await expect(detail(page)).toHaveText(/in a line|no move is left/);
  await control(page, "Undo").click();
  await expect(headline(page)).toHaveText("Your move");
});

test("two people play a whole game and a rematch by keyboard alone", async ({ page }) => {
  await page.goto("/");
  await atPly(page, 0);
  await page.keyboard.press("n");
  await page.getByRole("group", { name: "Opponent" }).getByLabel("Computer").press("ArrowRight");
  for (const name of ["Ada", "<b>Bo</b>"]) {
    await page.keyboard.press("Tab");
    await page.keyboard.type(name);
  }
  await page.keyboard.press("Enter");
  await expect(headline(page)).toHaveText("Ada to play");

  await page.keyboard.press(keys.right(5));
  await expect(detail(page)).toHaveText("It is Ada’s turn, with QWE.");
  await page.keyboard.press(keys.left(1));
  await expect(detail(page)).toContainText("top left board");
  await page.keyboard.press("Escape");

  for (const [ply, [board, square]] of O_WINS.split(" ").entries()) {
    const block = [keys.left, keys.right, keys.left, keys.pad][ply % 4];
    if ((await nextTurn(page, ply)).free) await page.keyboard.press(block(board));
    await page.keyboard.press(block(square));
  }
  await expect(headline(page)).toHaveText("<b>Bo</b> wins");
  await expect(movesShown(page)).toHaveText(O_WINS.split(" "));
  await expect(page.locator(".winning .strike")).toHaveCount(1);
  await expect(log(page)).toContainText("three boards in a line");

  // Sides change; keys and points stay with the person.
  await page.keyboard.press("r");
  await atPly(page, 0);
  await page.reload();
  await expect(cards(page)).toHaveText(["<b>Bo</b>UIOScore 1", "AdaQWEScore 0"]);
  // Keys typed before the server has answered are not lost.
  const views = await holdAnswers(page, "**/api/view");
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  for (const key of [keys.right(5), keys.right(3), keys.left(7)]) await page.keyboard.press(key);
  await views.release();
  await expect(movesShown(page)).toHaveText(["53", "37"]);
});

test("a whole game by touch on a phone, with a preview before each move", async ({ visitor }) => {
  const page = await visitor({ ...PHONE, reducedMotion: "reduce" });
  await openGame(page);
  const centres = await cellCentres(page);
  await page.touchscreen.tap(...centres[53]);
  await expect(detail(page)).toHaveText("Tap again to play. Sends O to the top right board.");
  await expect(page.locator(".target")).toHaveAttribute("data-at", "3");
  await atPly(page, 0);

  for (const [ply, move] of DRAWN.split(" ").entries()) {
    if (ply === 6) {
      await control(page, "Settings").tap();
      await page.getByLabel("Play at once").tap();
      await control(page, "Close").tap();
    }
    if (ply < 6) await page.touchscreen.tap(...centres[move]);
    await page.touchscreen.tap(...centres[move]);
    await nextTurn(page, ply + 1);
  }
  await expect(headline(page)).toHaveText("Draw");
  await expect(page.locator(".score")).toHaveText(["Score ½", "Score ½"]);
  expect(await page.evaluate(() => visualViewport.scale)).toBe(1);

  await openGame(page, DRAWN, { rules: "codingame" });
  await expect(detail(page)).toContainText("O wins on boards");
});

test("arrows and Enter play, moves are announced, and ? shows the keys", async ({ page }) => {
  await openGame(page);
  for (const key of ["ArrowUp", "ArrowUp", "ArrowRight"]) await page.keyboard.press(key);
  await expect(cell(page, 53)).toBeFocused();
  await expect(cell(page, 53)).toHaveAccessibleName(
    "centre board, top right cell: empty, playable. Sends O to the top right board.",
  );
  await expect(page.locator(".target")).toHaveAttribute("data-at", "3");
  await page.keyboard.press("Enter");
  await expect(log(page)).toContainText(
    "X played centre board, top right cell. Player 2 to play. Play in the top right board.",
  );
  await expect(cell(page, 35)).toBeFocused();
  await expect(page.locator("[data-lit]")).toHaveAttribute("data-board", "3");

  await page.keyboard.press("h");
  await expect(detail(page)).toContainText("Hint: top right board");
  const hinted = await page.locator(".highlight").getAttribute("data-at");
  await page.keyboard.press("Enter");
  await expect(movesShown(page)).toHaveText(["53", hinted]);
  await page.keyboard.press("Control+z");
  await atPly(page, 1);
  await page.keyboard.press("Shift+Backspace");
  await atPly(page, 2);

  // On a French keyboard the top left key types "a".
  await openGame(page, "55 53");
  await page.dispatchEvent("body", "keydown", { key: "a", code: "KeyQ" });
  await expect(movesShown(page)).toHaveText(["55", "53", "31"]);
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog")).toContainText("number pad");
});

test("boards close by themselves, and a refused move says why", async ({ page }) => {
  await openGame(page, "51 15 59 95");
  await cell(page, 11).click();
  await expect(detail(page)).toHaveText("O sent you to the centre board.");
  await cell(page, 51).click();
  await expect(detail(page)).toHaveText("That cell is taken.");
  await cell(page, 55).dblclick();
  await atPly(page, 5);
  await expect(detail(page)).toHaveText("Play in any open board.");
  await expect(smallBoard(page, 5)).toHaveAttribute("data-owner", "X");
  await expect(page.locator("[data-legal]")).toHaveCount(70);
  for (const move of [55, 52]) {
    await cell(page, move).click();
    await expect(detail(page)).toHaveText("The centre board is closed: X has won it.");
  }
  await expect(headline(page)).toHaveText("Player 2 to play");

  await openGame(
    page,
    "41 18 84 44 48 89 92 29 96 68 86 61 14 42 24 47 77 74 45 54 46 64 43 34 49",
  );
  await expect(smallBoard(page, 4)).toHaveAttribute("data-owner", "X");
});

test("the computer's old answer never lands, and undo takes back its move and mine", async ({
  page,
}) => {
  await openGame(page, "", { levels: "0-1" });
  const answers = await holdAnswers(page, "**/api/computer");
  await cell(page, 55).click();
  await expect(headline(page)).toHaveText("Computer is thinking");
  await expect(detail(page)).toHaveText("O must play in the centre board.");
  await control(page, "Undo").click();
  await atPly(page, 0);
  await cell(page, 11).click();
  await answers.asked(2);
  await control(page, "New game").click();
  await page.getByRole("group", { name: "Level" }).getByLabel("2").check();
  await control(page, "Start game").dblclick();
  await atPly(page, 0);
  await answers.release();

  await cell(page, 99).click();
  await expect(movesShown(page)).toHaveText(["99", /^9/]);
  await control(page, "Undo").click();
  await atPly(page, 0);
  await control(page, "Redo").click();
  await atPly(page, 2);

  // Looking back at the computer's turn does not set it thinking.
  await control(page, "Move 1: X 99").click();
  await expect(control(page, "Play on")).toBeVisible();
  await control(page, "Redo").click();
  await atPly(page, 2);

  // The chosen level outlives a rematch and a reload.
  await control(page, "Resign").click();
  await page.keyboard.press("Enter");
  await expect(detail(page)).toHaveText("You resigned.");
  await control(page, "Rematch").click();
  await atPly(page, 1);
  await page.reload();
  const turn = await nextTurn(page, 1);
  const asked = page.waitForRequest("**/api/computer");
  await cell(page, turn.legal[0]).click();
  expect((await asked).postDataJSON().level).toBe(2);
  await expect(cards(page)).toHaveText(["ComputerLevel 2: BeginnerScore 1", "YouScore 0"]);
});

test("reload, Back and a visit to another page lose nothing", async ({ page }) => {
  await openGame(page, "55 53 35");
  await control(page, "Undo").click();
  await atPly(page, 2);
  await page.reload();
  await control(page, "Redo").click();
  await atPly(page, 3);
  await page.getByRole("link", { name: "How to play" }).click();
  await expect(page.getByRole("img")).toHaveCount(4);
  await page.getByRole("link", { name: "Play a game" }).click();
  await atPly(page, 3);

  await control(page, "Resign").click();
  await page.keyboard.press("Enter");
  await expect(headline(page)).toHaveText("Player 1 wins");
  await control(page, "Rematch").click();
  await atPly(page, 0);
  await page.goBack();
  await expect(detail(page)).toHaveText("Player 2 resigned.");
  await control(page, "Undo").click();
  await expect(headline(page)).toHaveText("Player 2 to play");
  await atPly(page, 3);
});

test("the page says when the server is away, and carries on when it is back", async ({
  page,
  server,
}) => {
  await openGame(page, "", { levels: "0-1" });
  await page.waitForLoadState("networkidle");
  await server.stop();
  await cell(page, 55).click();
  await expect(page.getByRole("alert")).toContainText("can’t be reached");
  await server.start();
  await expect(movesShown(page)).toHaveText(["55", /^5/]);
  await expect(page.locator(".connection")).toBeEmpty();
});

test("links and records carry a game, on an origin that is not secure", async ({
  page,
  visitor,
}) => {
  const pupil = await visitor();
  await openGame(pupil, "55 53 35", {
    rules: "codingame",
    name: 'Zoë "Z"',
    winner: 0,
    by: "resignation",
  });
  expect(await pupil.evaluate(() => isSecureContext)).toBe(false);
  await control(pupil, "Share").click();
  await control(pupil, "Copy").click();
  await expect(control(pupil, "Copied")).toBeVisible();
  const link = await pupil.getByLabel("Link").inputValue();
  const saving = pupil.waitForEvent("download");
  await control(pupil, "Save as a file").click();
  const text = readFileSync(await (await saving).path(), "utf8");
  expect(text).toContain("1. 55 53 2. 35 1-0");

  const isTheGame = async () => {
    await expect(headline(page)).toHaveText('Zoë "Z" wins');
    await expect(detail(page)).toHaveText("Player 2 resigned.");
    await expect(movesShown(page)).toHaveText(["55", "53", "35"]);
    await expect(page.locator(".rules-note")).toContainText("CodinGame");
  };
  await page.goto(link);
  await isTheGame();

  await control(page, "Open").click();
  const problem = page.getByRole("dialog").getByRole("alert");
  const choose = (buffer) =>
    page.locator("[type=file]").setInputFiles({ name: "game.txt", mimeType: "text/plain", buffer });
  await choose(Buffer.alloc(1024 * 1024 + 1, " "));
  await expect(problem).toContainText("1 MiB");
  await page.getByLabel("Paste").fill("55 53 45");
  await page.locator("[type=submit]").click();
  await expect(problem).toContainText("X was sent to board 3");
  await page.getByLabel("Paste").fill('[O "Level 1"]\n5-1, 1-5, 5-9');
  await page.locator("[type=submit]").click();
  await expect(movesShown(page)).toHaveText(["51", "15", "59", /^9/]);

  await control(page, "Open").click();
  await choose(Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le"));
  await isTheGame();
});

test("a bad address names its fault, and leaves the last game alone", async ({ page }) => {
  await openGame(page, "55");
  for (const [address, fault] of [
    ["/?moves=55-11", "sent to board 5"],
    ["/?rules=tied=claim", "move=again"],
    ["/?moves=55&at=7", "“at”"],
    ["/?levels=0-0-0", "“levels”"],
    ["/?game=constructor", "“game”"],
    ["/nowhere", "Nothing at this address"],
  ]) {
    await page.goto(address);
    await expect(page.getByRole("main")).toContainText(fault);
  }
  await page.getByRole("link", { name: "Back to the board" }).click();
  await expect(movesShown(page)).toHaveText(["55"]);
});
