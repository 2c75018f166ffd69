import { expect, test } from "./fixtures.js";
import {
  atPly,
  cell,
  control,
  detail,
  headline,
  keys,
  movesShown,
  nextTurn,
  openGame,
  smallBoard,
} from "./playing.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

/** X to move, with a centre board that its last cell will tie. */
const nearlyTied = (required, centre = "XOXXOOOX.") =>
  `${"........./".repeat(4)}${centre}${"/.........".repeat(4)} X ${required}`;

const facts = (page) => page.locator(".player small");
/** Taps the name of the rules, and reads them. */
async function expectRules(page, title, sentence) {
  await control(page, `Rules: ${title}`).click();
  await expect(page.getByRole("dialog")).toContainText(sentence);
  await page.keyboard.press("Escape");
}

test("presets are cards, and making your own explains what is impossible", async ({ page }) => {
  await openGame(page);
  await control(page, "New game").click();
  await expect(page.locator(".cards small")).toHaveCount(12);
  await page.getByRole("radio", { name: /^First board/ }).check();
  await control(page, "Start game").click();
  await expectRules(page, "First board", "first player to own a small board");

  await control(page, "New game").click();
  await page.getByLabel("Make your own").check();
  const tied = page.getByRole("group", { name: "A tied board" });
  await tied.locator("[value=claim]").check();
  await expect(tied.locator(".error")).toContainText("again");
  await control(page, "Start game").click();
  await expect(tied.locator("[value=claim]")).toBeFocused();
  await page.locator("[value=again]").check();
  await expect(tied.locator(".error")).toHaveCount(0);
  await control(page, "Start game").click();
  await expectRules(page, "House rules", "claimed");
  await page.reload();
  await expectRules(page, "House rules", "first player to own");
});

test("a free move is asked about, counted and given back by undo", async ({ page }) => {
  await openGame(page, "55", { rules: "free=1" });
  await expect(detail(page)).toHaveText("Play in the centre board, or spend a free move.");
  await cell(page, 11).dblclick();
  await expect(page.getByRole("dialog")).toContainText("your last free move");
  await page.keyboard.press("Escape");
  await expect(page.locator("dialog")).toHaveCount(0);
  for (const key of ["f", keys.right(1), keys.right(2), "Enter"]) await page.keyboard.press(key);
  await expect(movesShown(page)).toHaveText(["55", "12"]);
  await expect(facts(page)).toHaveText(["1 free move", "0 free moves"]);
  await control(page, "Undo").click();
  await expect(facts(page)).toHaveText(["1 free move", "1 free move"]);

  // The second half of a double click on the dialog falls on the board, and plays nothing.
  await cell(page, 11).click();
  await control(page, "Spend it").click();
  await atPly(page, 2);
  await cell(page, 15).hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await cell(page, 19).click();
  await expect(movesShown(page)).toHaveText(["55", "11", "19"]);
});

test("a tied board is claimed by its button or by keys, and the claimer goes again", async ({
  page,
}) => {
  await openGame(page, "59", { rules: "go-again", start: nearlyTied("-") });
  await expect(detail(page)).toHaveText("Play in any open board, or claim a tied one.");
  await control(page, "Claim the centre board").dblclick();
  await expect(smallBoard(page, 5)).toHaveAttribute("data-owner", "O");
  await expect(headline(page)).toHaveText("Player 2 to play");
  await expect(detail(page)).toContainText("Go again");
  await page.keyboard.press("Backspace");
  await expect(smallBoard(page, 5)).toHaveAttribute("data-owner", "neither");
  await page.keyboard.press(keys.pad(5));
  await page.keyboard.press(keys.pad(5));
  await expect(movesShown(page)).toHaveText(["59", "50"]);
});

test("dice are shown and obeyed, and neither undo nor a reload rolls them again", async ({
  page,
}) => {
  await openGame(page, "", { rules: "dice", rolls: "7" });
  await expect(detail(page)).toHaveText(/= 7\. Play in the centre board/);
  await cell(page, 11).click();
  await expect(detail(page)).toHaveText("The dice sent you to the centre board.");
  const rolled = [];
  for (let ply = 0; ply < 4; ply++) {
    const { legal } = await nextTurn(page, ply);
    rolled.push(await page.locator(".dice").getAttribute("aria-label"));
    await cell(page, legal[0]).click();
  }
  await atPly(page, 4);
  await page.reload();
  for (const dice of rolled.reverse()) {
    await control(page, "Undo").click();
    await expect(page.locator(".dice")).toHaveAccessibleName(dice);
  }
  await expect(page.locator(".move").first()).toHaveText("7:51");
});

test("a tied board is seen to be tied, shared, awarded or wiped", async ({ page }) => {
  for (const [rules, owner, marks] of [
    ["standard", "neither", 0],
    ["both", "both", 2],
    ["majority", "X", 1],
  ]) {
    await openGame(page, "59", { rules, start: nearlyTied(5) });
    await expect(smallBoard(page, 5)).toHaveAttribute("data-owner", owner);
    await expect(smallBoard(page, 5).locator(".owner .mark")).toHaveCount(marks);
  }

  // The wiped cell is legal again at once, and a double click must not take it.
  await openGame(page, "", { rules: "clear", start: nearlyTied(5, "XOXO.XOXO") });
  await cell(page, 55).dblclick({ delay: 100 });
  await expect(detail(page)).toHaveText(
    "The centre board was tied and wiped. Play in the centre board.",
  );
  await expect(smallBoard(page, 5).locator(".wiped .mark")).toHaveCount(9);
  await expect(page.locator("[data-legal]")).toHaveCount(9);
  await expect(movesShown(page)).toHaveText(["55"]);
});

test("won boards stay open, counts are live, and the end says why", async ({ page }) => {
  const winsCentre = "51 15 59 95 55";
  await openGame(page, winsCentre, { rules: "original" });
  await cell(page, 52).click();
  await atPly(page, 6);
  await expect(smallBoard(page, 5)).toHaveAttribute("data-owner", "X");

  await openGame(page, winsCentre, { rules: "most-boards" });
  await expect(facts(page)).toHaveText(["1 board", "0 boards"]);
  await openGame(page, winsCentre, { rules: "most-lines" });
  await expect(facts(page)).toHaveText(["1 line", "0 lines"]);
  await openGame(page, winsCentre, { rules: "first-board" });
  await expect(detail(page)).toHaveText("X wins by taking the first board.");
});
