// What the tests of classrooms share.

import { control } from "./playing.js";

export const view = (teacher, name) => teacher.getByRole("radio", { name, exact: true }).check();
export const dialog = (page) => page.getByRole("dialog");
export const heading = (page) => page.getByRole("heading", { level: 1 });

/** Opens a class, and gives its code as the projector shows it. */
export async function openClass(teacher, title = "Year 5") {
  await teacher.goto("/class");
  await teacher.getByLabel("Name of the class").fill(title);
  await control(teacher, "Open a class").dblclick();
  return teacher.locator(".class-ways .code").textContent();
}

export async function knock(pupil, name) {
  await pupil.getByLabel("nickname").fill(name);
  await control(pupil, "Join").dblclick();
}

/** Takes the first secret picture that is offered, and gives its name. */
export async function choosePicture(pupil) {
  await pupil.locator(".notice .pictures button").first().click();
  const picture = await pupil.locator(".chosen-picture").textContent();
  await control(pupil, "I’ll remember it").click();
  await pupil.locator(".chosen-picture").waitFor({ state: "detached" });
  return picture;
}

export async function join(pupil, name) {
  await knock(pupil, name);
  return choosePicture(pupil);
}
