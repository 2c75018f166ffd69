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

export async function join(pupil, name) {
  await pupil.getByLabel("nickname").fill(name);
  await control(pupil, "Join").dblclick();
}
