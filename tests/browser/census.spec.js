// Harary's census, in the towers' Learn.
import { expectNoViolation } from "../support/audit.js";
import { tantalizer } from "../support/command.js";
import { REDUCED_MOTION, PHONE, expect, test } from "../support/fixtures.js";

test.use(REDUCED_MOTION);

async function open(app) {
  await app.open();
  await app.mode("Learn");
  await app.press("Census");
}

test("the formula counts the games of any number of cubes", async ({ app, page }) => {
  await open(app);
  const games = page.locator(".working li b").last();
  await expect(games).toHaveText("4,207,395 games");
  await expect(page.getByRole("row", { name: /^Total/ })).toContainText("100,977,480");
  await expectNoViolation(app, "the formula");

  await app.press(...Array(8).fill("More cubes"));
  await page.reload();
  await expect(games).toHaveText("412,941,105,116,637,945,275,059,791,337,761,663,484,353 games");
  await expect(app.button("More cubes")).toBeDisabled();
});

test("a bar gives an example, which has that many solutions", async ({ app, page }) => {
  await open(app);
  await app.press("Every game");
  await expect(app.caption).toContainText("499,618 can be solved, and 1,907 in just one way");
  await expectNoViolation(app, "every game");

  await app.button("5 solutions: 982 games").focus();
  await page.keyboard.press("Enter");
  await expect(page.locator(".example .like")).toContainText("982 such games");
  await app.press("Play it");
  await expect(app.title).toHaveText("A game with 5 solutions");
  await app.still();
  expect(JSON.parse(tantalizer(["count", "--json", "-"], await app.text())).solutions).toBe("5");

  await page.goBack();
  await expect(page.getByRole("group", { name: "Bar" })).toContainText("5 solutions");
});

test("a clicker turns the pages both ways", async ({ app, page }) => {
  await open(app);
  await app.press("Fewer cubes", "Fewer cubes");
  const clickUntil = (key, name) =>
    expect(async () => {
      await page.keyboard.press(key);
      await expect(app.button(name)).toHaveAttribute("aria-pressed", "true", { timeout: 1000 });
    }).toPass();
  await clickUntil("PageDown", "Every game");
  await clickUntil("PageUp", "The formula");
  await clickUntil("PageUp", "History");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the strip reaches the far bars", async ({ app, page }) => {
    await open(app);
    await app.press("Fewer cubes", "Every game");
    await expect(app.caption).toContainText("Of the 5,306 games");
    await page.locator('.figure [data-spot="cell 1728"]').tap();
    await expect(app.button("1,728 solutions: 1 game")).toBeVisible();
    await expect(app.button("More solutions")).toBeDisabled();
    await expect(app.button("Play it")).toBeInViewport({ ratio: 1 });
  });
});
