// The Learn mode's controls.

/**
 * @param {import("@playwright/test").Page} page
 * @returns {import("@playwright/test").Locator} the button of the stage that is showing
 */
export function stageOf(page) {
  return page.getByRole("group", { name: "Stages of the lesson" }).getByRole("button", { pressed: true });
}
