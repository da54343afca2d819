// What a newcomer sees first.
import { expect, test } from "../support/fixtures.js";

test("the app opens in Play on Instant Insanity, unsolved, and gives nothing away", async ({ app, page }) => {
  await app.open();
  await expect(page).toHaveTitle("Instant Insanity · Tantalizer");
  await expect(app.button("Play")).toHaveAttribute("aria-pressed", "true");
  await expect(app.summary).toHaveText("4 cubes · 41,472 arrangements");
  await expect(app.caption).toContainText("Drag a block to turn it");
  await expect(app.stage.getByText("!").first()).toBeVisible();
});

test("the picker has seven sets of cubes, and one of each other solid", async ({ app }) => {
  await app.open();
  await app.title.click();
  const choices = app.dialog.locator(".choice");
  await expect(choices).toHaveCount(11);
  for (const hasText of ["6 octahedra", "6 tetrahedra", "4 dodecahedra", "4 icosahedra"]) {
    await expect(choices.filter({ hasText })).toHaveCount(1);
  }
  await expect(choices.locator("svg")).toHaveCount(11);
});
