import { expect, seriousViolations, test } from "./fixtures.js";

test("the counts are shown, exact and estimated, for any preset", async ({ page }) => {
  await page.goto("/maths");
  const [classic, first, other] = [0, 1, 2].map((index) => page.locator(".count").nth(index));
  await expect(classic.locator(".grand")).toHaveText("255,168 games");
  const exact = first.getByRole("region", { name: "The exact counts" });
  await expect(exact.getByRole("row").nth(1)).toContainText(/^533645/, { timeout: 90_000 });
  await expect(first.locator(".grand")).toContainText(/power of 4[45]/);

  const bar = first.locator(".plot .exact").last();
  const height = async () => (await bar.boundingBox()).height;
  expect(await height()).toBeGreaterThan(40);
  await first.getByLabel("True proportions").check();
  expect(await height()).toBeLessThan(1);

  await other.getByLabel("Rules").selectOption("First board");
  await expect(other.locator(".grand")).toHaveText(await first.locator(".grand").textContent());
  expect(await seriousViolations(page)).toEqual([]);
});

test("the map is followed by keyboard to a win, and its address holds the place", async ({
  page,
}) => {
  await page.goto("/maths/classic");
  const verdict = page.locator(".map-verdict");
  await expect(verdict).toHaveText("Only 1 of O’s 8 moves holds the draw.");
  await expect(page.locator(".map-why p", { hasText: "and 0 losses" })).toHaveCount(2);
  expect(await seriousViolations(page)).toEqual([]);

  await page.getByRole("button", { name: /^centre: you reply .* a draw/ }).focus();
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Enter");
  await expect(verdict).toHaveText("You win, whatever O does.");
  await expect(page.getByRole("log")).toContainText("O plays top. You reply");
  const width = async () =>
    Number((await page.locator(".map-explorer svg").getAttribute("viewBox")).split(" ")[2]);
  await expect.poll(width).toBe(258);
  await page.keyboard.press("3");
  await expect(verdict).toHaveText("You have won.");
  await page.reload();
  await expect(verdict).toHaveText("You have won.");
  await page.keyboard.press("Backspace");
  await expect(page).toHaveURL(/side=X&moves=2$/);
});

test("on a phone, the map for O is tapped through and leads to perfect play", async ({
  visitor,
}) => {
  const page = await visitor({ viewport: { width: 360, height: 640 }, hasTouch: true });
  await page.goto("/maths/classic");
  await page.getByLabel("O", { exact: true }).tap();
  await page.getByRole("button", { name: /^top left/ }).tap();
  await expect(page.locator(".map-steps")).toContainText("X plays top left. You reply centre.");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await page.getByRole("link", { name: "Play against perfect play" }).tap();
  await expect(page).toHaveURL(/game=classic.*moves=\d.*levels=8-0/);
});
