import { readFileSync } from "node:fs";
import { dialog, heading, join, openClass, view } from "./class.js";
import { expect, seriousViolations, test } from "./fixtures.js";
import { atPly, cell, control, headline, overflow, PHONE } from "./playing.js";

test("a class joins, plays a round and takes its results away", async ({ visitor, server }) => {
  const [teacher, ada, ben] = [await visitor(), await visitor(), await visitor(PHONE)];
  const code = await openClass(teacher);
  await expect(teacher.getByRole("img", { name: /QR/ })).toHaveJSProperty("complete", true);

  await ada.goto("/class");
  await ada.getByLabel("The code on the screen").fill("BBB BBB");
  await ada.keyboard.press("Enter");
  await expect(ada.getByRole("alert").filter({ hasText: "code" })).toBeVisible();
  await ada.getByLabel("The code on the screen").fill(code.toLowerCase());
  await ada.keyboard.press("Enter");
  await join(ada, "Ada");
  await expect(heading(ada)).toHaveText("You’re in, Ada!");
  await expect(ada.getByRole("link")).toHaveCount(0);
  await ben.goto(`/join/${code}`);
  await join(ben, "<b>Boo</b>");

  await control(teacher, "<b>Boo</b>").click();
  await dialog(teacher).getByLabel("Name").fill("Ben");
  await teacher.keyboard.press("Enter");
  await expect(heading(ben)).toHaveText("You’re in, Ben!");
  await expect(teacher.locator(".pupil-name")).toHaveText(["Ada", "Ben"]);
  expect(await seriousViolations(teacher)).toEqual([]);

  await control(teacher, "Change rules").click();
  await dialog(teacher).locator('input[value="first-board"]').check();
  await control(teacher, "Use these").click();
  await control(teacher, "Start round 1").dblclick();
  await Promise.all([atPly(ada, 0), atPly(ben, 0)]);
  expect(await overflow(ben)).toEqual({ x: 0, y: 0, outside: [] });
  const adaIsX = (await headline(ada).textContent()) === "Your move";
  const [players, winner] = adaIsX ? [[ada, ben], "Ada"] : [[ben, ada], "Ben"];
  async function play(ply, move) {
    await atPly(players[ply % 2], ply);
    await cell(players[ply % 2], move).click();
    await expect(teacher.locator(".tile")).toHaveAttribute("data-ply", String(ply + 1));
  }
  await play(0, "51");

  await expect(control(ada, "Hint")).toBeVisible();
  await teacher.getByRole("switch", { name: "Hints" }).click();
  await expect(control(ada, "Hint")).toBeHidden();
  await teacher.getByRole("switch", { name: "Pause" }).click();
  await expect(heading(ben)).toHaveText("Eyes on the teacher");
  await server.stop();
  await server.start();
  await control(teacher, "Carry on").click();
  for (const [i, move] of ["15", "59", "95", "55"].entries()) await play(i + 1, move);
  await expect(teacher.locator(".tile-result")).toHaveText(`${winner} wins`);
  await expect(players[0].locator(".pupil-badge")).toContainText("1 point");
  expect(await seriousViolations(teacher)).toEqual([]);

  await view(teacher, "Standings");
  await expect(teacher.locator(".standings tbody tr").first()).toHaveText(`1${winner}11000`);
  const saving = teacher.waitForEvent("download");
  await teacher.getByRole("link", { name: "Standings (CSV)" }).click();
  expect(readFileSync(await (await saving).path(), "utf8")).toContain(`1,"${winner}",1,1,0,0`);

  // The odd pupil plays the computer.
  await control(teacher, "Ben").click();
  await control(teacher, "Remove").click();
  await expect(heading(ben)).toHaveText("You are no longer in this class");
  await control(teacher, "Start round 2").click();
  await expect(teacher.locator(".tile")).toContainText("Computer");
  await expect(ada.locator(".players")).toContainText("Computer");
});

test("a class answers a question and solves puzzles", async ({ visitor, request }) => {
  const [teacher, ada] = [await visitor(), await visitor()];
  await ada.goto(`/join/${await openClass(teacher)}`);
  await join(ada, "Ada");

  await view(teacher, "Question");
  await cell(teacher, "53").click();
  await expect(teacher.getByText("O to play")).toBeVisible();
  await control(teacher, "Send to the class").click();
  await expect(headline(ada)).toHaveText("What would you play?");
  await expect(teacher.getByText("Still thinking: Ada")).toBeVisible();
  for (const [move, place] of [
    ["31", "top left cell"],
    ["35", "centre cell"],
  ]) {
    await cell(ada, move).click();
    await expect(teacher.locator(".tally li")).toHaveText([`1top right board, ${place}Ada`]);
    await expect(ada.locator(".status")).toContainText(place);
  }
  await teacher.getByRole("switch", { name: "Pause" }).click();
  await expect(heading(ada)).toHaveText("Eyes on the teacher");
  await teacher.reload();
  await control(teacher, "Carry on").click();
  await expect(headline(ada)).toHaveText("Your answer is in");
  await control(teacher, "Close and reveal").click();
  await expect(ada.locator('.overlay.label[data-at="35"]')).toHaveText("1");
  expect(await seriousViolations(teacher)).toEqual([]);

  await control(teacher, "New question").click();
  await control(teacher, "Open…").click();
  const empty = "........./".repeat(4);
  await dialog(teacher)
    .getByRole("textbox")
    .fill(`${empty}XX.OO..../${empty.slice(0, -1)} X 5`);
  await control(teacher, "Open").click();
  await expect(teacher.getByText("X to play")).toBeVisible();
  await view(teacher, "Standings");
  await view(teacher, "Question");
  await control(teacher, "New question").click();
  await control(teacher, "Send to the class").click();
  await expect(ada.locator('.board [data-board="5"] .cells .mark')).toHaveCount(4);
  await expect(headline(ada)).toHaveText("What would you play?");

  const drawn = await request.post("/api/puzzles/draw", { data: { grade: 1, count: 2 } });
  const { puzzles } = await drawn.json();
  await view(teacher, "Puzzles");
  await control(teacher, "Set puzzles").click();
  await teacher.getByLabel("numbers").fill(puzzles.map(({ number }) => number).join(", "));
  await teacher.keyboard.press("Enter");
  await expect(ada.getByText("Puzzle 1 of 2").first()).toBeVisible();
  await ada.locator(`[data-cell="${puzzles[0].solution[0]}"][data-legal]`).click();
  await expect(teacher.locator(".work thead small")).toHaveText(["1 of 1", "0 of 1"]);
  expect(await seriousViolations(teacher)).toEqual([]);
  await ada.reload();
  await expect(ada.getByText("Puzzle 2 of 2").first()).toBeVisible();
  expect(await seriousViolations(ada)).toEqual([]);
});
