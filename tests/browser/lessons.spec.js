import { readFileSync } from "node:fs";
import { coach, hurry, move, offScreen, playLine, ready, verdict } from "./coaching.js";
import { expect, seriousViolations, test } from "./fixtures.js";
import { cell, control, keys, PHONE } from "./playing.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const course = JSON.parse(readFileSync(new URL("../../web/learn/lessons.json", import.meta.url)));
const link = (page, name) => page.getByRole("link", { name });

test("a newcomer on a phone plays every lesson to its end, and it is remembered", async ({
  visitor,
  server,
}) => {
  const page = await visitor({ ...PHONE, reducedMotion: "reduce" });
  await hurry(page);
  await page.goto("/how-to-play");
  await link(page, "Learn by playing").tap();

  const english = await (await page.request.get(`${server.url}/locales/en.json`)).json();
  for (const { name, title, steps } of course) {
    await expect(page.locator("h1")).toHaveText(english[title]);
    for (const [i, { line, punish, task, wrong, punished, done }] of steps.entries()) {
      await expect(coach(page)).toContainText(english[task]);
      expect(await offScreen(page), `${name} ${i}`).toEqual([]);
      const legal = page.locator("[data-legal]");
      if (line && (await legal.count()) > 1)
        expect(english[wrong ?? (punish && punished)], `${name} ${i}`).toBeTruthy();
      await playLine(page, line?.split(" ") ?? [await legal.first().getAttribute("data-cell")]);

      const [last, stops] = [i === steps.length - 1, steps[i + 1]?.moves !== undefined];
      expect(done in english, `${name} ${i}`).toBe(last || stops);
      if (!last && !stops) continue;
      await expect(verdict(page)).toHaveText(last ? "Lesson complete" : "Well done");
      expect(await offScreen(page), `${name} ${i}`).toEqual([]);
      await page.keyboard.press("Enter");
    }
  }
  await expect(page).toHaveURL(/\/puzzles/);
  await page.goto("/learn");
  await expect(page.getByText("14 of 14 lessons done")).toBeVisible();
});

test("a lesson explains mistakes, and is played by keyboard", async ({ page }) => {
  await page.goto("/learn/safe-send");
  await ready(page);
  await cell(page, "33").click();
  await expect(coach(page)).toContainText("O sent you to the centre board.");

  await page.keyboard.press(keys.left(1));
  await expect(coach(page)).toContainText("O had two in a row there");
  await expect(page.locator('[data-board="1"]')).toHaveAttribute("data-owner", "O");
  await expect(page.getByRole("log")).toContainText("The top left board goes to O.");
  expect(await seriousViolations(page)).toEqual([]);
  await expect(control(page, "Try again")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.locator('[data-board="1"]')).not.toHaveAttribute("data-owner");

  await control(page, "Show me").press("Enter");
  await expect(coach(page)).toContainText("centre board, bottom left cell");
  await page.keyboard.press(keys.left(7));
  await control(page, "Continue").dblclick();
  await move(page, "23");
  await expect(verdict(page)).toHaveText("Lesson complete");

  await link(page, "All lessons").click();
  await expect(link(page, /Send with care/)).toContainText("Done");
  await expect(link(page, "Continue: The send")).toBeVisible();
  await page.emulateMedia({ colorScheme: "dark" });
  expect(await seriousViolations(page)).toEqual([]);

  await page.goto("/learn/chess");
  await expect(page.getByRole("main").getByRole("alert")).toHaveText("There is no such lesson.");
});
