// What a newcomer sees first.
import { PHONE, REDUCED_MOTION, expect, test } from "../support/fixtures.js";

test("the app opens in Play on Instant Insanity, unsolved, and gives nothing away", async ({ app, page }) => {
  await app.open();
  await expect(page).toHaveTitle("Instant Insanity · Tantalizer");
  await expect(app.button("Play")).toHaveAttribute("aria-pressed", "true");
  await expect(app.summary).toHaveText("4 cubes · 41,472 arrangements");
  await expect(page.locator(".goal")).toContainText("Make each side all different1 of 4 sides done");
  await expect(app.caption).toContainText("Swipe a block to turn it");
  await expect(app.result).toBeHidden();
});

test("the picker has a ladder of ten from easy to hard, and a tower of every solid", async ({ app }) => {
  await app.open();
  await app.title.click();
  const rungs = app.dialog.locator(".ladder .choice");
  await expect(rungs.locator("svg.picture")).toHaveCount(10);
  await expect(rungs.first()).toContainText("Very easy");
  await expect(rungs.last()).toContainText("Very hard");
  for (const hasText of ["6 octahedra", "6 tetrahedra", "4 dodecahedra", "4 icosahedra"]) {
    await expect(app.dialog.locator(".choice").filter({ hasText })).toHaveCount(1);
  }
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, ...REDUCED_MOTION });

  for (const family of ["Towers", "Nine colours", "Happy Cubes", "Digit cube"]) {
    test(`${family} opens on its goal, with at most 12 controls`, async ({ app, page }) => {
      await app.open();
      await app.press(family);
      await expect(page.locator(".goal h2")).toBeInViewport({ ratio: 1 });
      const controls = page.locator("#app :is(button, a, input, select):visible");
      expect(await controls.count()).toBeLessThanOrEqual(12);
      for (const control of await controls.all()) await expect(control).toBeInViewport({ ratio: 1 });
    });
  }

  test("the turning buttons are a tap away, and the riddle is in view", async ({ app, page }) => {
    await app.open();
    await expect(app.button("Tip up")).toBeHidden();
    await app.press("Turning buttons", "Tip up");
    await expect(app.moves).toHaveText("1 move");
    await app.press("Digit cube");
    await expect(page.locator(".script li").first()).toBeInViewport({ ratio: 1 });
  });
});
