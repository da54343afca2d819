// A short run of random actions in each family. `./dev monkey` makes a long one.
import { expect, test } from "../support/fixtures.js";
import { act, confine } from "../support/monkey.js";

for (const [seed, family] of ["Towers", "Nine colours", "Happy Cubes", "Digit cube"].entries()) {
  test(`random actions, starting in ${family}, cause no error`, async ({ app, page }) => {
    await page.addInitScript(confine);
    await app.open();
    await app.press(family);
    expect((await page.evaluate(act, { seed, count: 120 })).length).toBeGreaterThan(1);
    await expect(page.locator(".banner")).toHaveCount(0);
  });
}
