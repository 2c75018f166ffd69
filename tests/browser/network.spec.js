import { heading, join, openClass } from "./class.js";
import { expect, seriousViolations, test } from "./fixtures.js";
import { control } from "./playing.js";

const stateOf = (page) => page.evaluate(async () => (await fetch("/api/network")).json());

test("a teacher lets tablets in and shuts them out", async ({ page, visitor, server }) => {
  const code = await openClass(page);
  const [address, qr] = [page.locator(".address"), page.getByRole("img", { name: /QR/ })];
  const shut = page.getByText("Tablets cannot reach this computer yet.");
  await expect(shut).toBeVisible();
  await expect(qr).toBeHidden();
  expect(await seriousViolations(page)).toEqual([]);

  await control(page, "Let tablets in").click();
  await expect(control(page, "Shut tablets out")).toBeFocused();
  const { port, addresses } = await stateOf(page);
  const base = addresses[0] ?? server.url;
  await expect(address).toHaveText(`${base}/join`);
  await expect(qr).toBeVisible();

  const ada = await visitor({ baseURL: `http://ninefold.test:${port}` });
  await ada.goto(`/join/${code}`);
  await join(ada, "Ada");
  await expect(heading(ada)).toHaveText("You’re in, Ada!");

  // An invitation in another tab follows the same switch.
  const other = await page.context().newPage();
  await other.goto("/online");
  await control(other, "Create a game").click();
  await control(other, "Create game").click();
  const link = other.getByLabel("Invitation link");
  await expect(link).toHaveValue(new RegExp(`^${base}/join/`));
  await control(page, "Shut tablets out").click();
  await expect(shut).toBeVisible();
  await expect(link).toHaveValue(new RegExp(`^${server.url}/join/`));
  await expect(ada.reload()).rejects.toThrow("ERR_CONNECTION_REFUSED");

  // A restart shuts them out too, and the screen says so.
  await control(page, "Let tablets in").click();
  await expect(shut).toBeHidden();
  await server.stop();
  await server.start();
  await expect(shut).toBeVisible();
});
