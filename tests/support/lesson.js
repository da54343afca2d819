// The Learn mode's controls.
import { expect } from "@playwright/test";

/**
 * @param {import("@playwright/test").Page} page
 * @returns {import("@playwright/test").Locator} the button of the stage that is showing
 */
export function stageOf(page) {
  return page.getByRole("group", { name: "Stages of the lesson" }).getByRole("button", { pressed: true });
}

/**
 * Opens a tower's lesson, by way of Solve: that shows that the solver has answered, and "show me" draws on its answer.
 * @param {import("./app.js").App} app
 * @param {string | RegExp} [puzzle]
 */
export async function learn(app, puzzle) {
  await app.open();
  if (puzzle) await app.pick(puzzle);
  await app.mode("Solve");
  await expect(app.caption).toContainText(/Solved|No solution/);
  await app.mode("Learn");
}
