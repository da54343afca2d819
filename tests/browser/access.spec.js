// Every screen and dialog: axe in both themes, the fit to each size of window, and less motion.
import { expectFit, expectLargeTargets, expectNoViolation } from "../support/audit.js";
import { ready } from "../support/command.js";
import { table, walls } from "../support/drawing.js";
import { REDUCED_MOTION, PHONE, expect, test } from "../support/fixtures.js";
import { linkOf } from "../support/links.js";

test.use(REDUCED_MOTION);

const HOMEWORK = "#1haaiiqcgagelutjdbmxepljeq33nmv3w64tlebxg6lragetheaijeig4wtdoo";

/** Ways to put screens through some checks. */
function inspector(app, checks) {
  const screen = async (name) => {
    await app.drawn();
    for (const check of checks) await check(app, name);
  };
  const panels = async (name) => {
    const tabs = await app.page.getByRole("group", { name: "Panel" }).getByRole("button").all();
    await screen(name);
    for (const tab of tabs.slice(1)) {
      await tab.click();
      await screen(`${name}, ${await tab.textContent()}`);
    }
  };
  const dialogs = async (...openers) => {
    for (const opener of openers) {
      await app.press(opener);
      await screen(opener);
      await app.press("Close");
    }
  };
  return { screen, panels, dialogs };
}

/** Goes to each mode of a tower, and to each dialog that the families share. */
async function tour(app, ...checks) {
  const { screen, panels, dialogs } = inspector(app, checks);
  await app.openPuzzle(ready("simoson-octahedra"));
  await screen("Play");
  await app.mode("Solve");
  await expect(app.caption).toContainText("Solved:");
  await panels("Solve");
  await app.mode("Learn");
  await panels("Learn");
  await app.mode("Edit");
  await app.press("Add to my puzzles");
  await panels("Edit");
  await dialogs("New puzzle", "Download", "Share", "Help", "Menu");
  await app.title.click();
  await screen("the picker");
  await app.press("My puzzles");
  await screen("My puzzles");
  await app.press("Import");
  await app.page.getByLabel("Puzzle text").fill("red green red green red gren");
  await screen("Import");
  await app.page.goto(`${app.site}${HOMEWORK}`);
  await expect(app.dialog).toContainText("Your homework");
  await screen("the task");
  await app.press("Start");
  await dialogs("Hand in");
  await app.page.goto(`${app.site}#1abc`);
  await expect(app.page.getByRole("alert")).toBeVisible();
  await screen("a damaged link");
}

test("axe finds nothing in the light theme, and everything fits 1024×768", async ({ app, page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await tour(app, expectNoViolation, expectFit);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "light");
  await app.open(`${app.site}?embed`);
  await expectNoViolation(app, "an embedded puzzle");
});

test("everything fits 1920×1080", async ({ app, page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await tour(app, expectFit);
});

test.describe("on a phone, in the dark theme", () => {
  test.use({ ...PHONE, colorScheme: "dark" });
  const checks = [expectNoViolation, expectFit, expectLargeTargets];

  test("axe finds nothing, everything fits, and targets are 44 px", async ({ app, page }) => {
    await tour(app, ...checks);
    await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  });

  for (const family of ["Nine colours", "Happy Cubes", "Digit cube"]) {
    test(`the same holds in each mode of ${family}, and in its own dialogs`, async ({ app }) => {
      const { screen, dialogs } = inspector(app, checks);
      await app.open();
      await app.press(family);
      for (const mode of ["Play", "Solve", "Learn", "Edit"]) {
        await app.mode(mode);
        if (mode === "Solve") await app.slider.waitFor();
        await screen(mode);
      }
      await dialogs("New puzzle", "Print");
    });
  }
});

for (const [width, height] of [
  [390, 664],
  [844, 390],
]) {
  test(`the tower is large enough to turn, and no word is cut off, at ${width}×${height}`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    await app.openPuzzle(ready("simoson-octahedra"));
    const [bottom, next] = await table(app);
    expect.soft(bottom.y - next.y, "the height of a block").toBeGreaterThan(24);
    const cut = await app.stage.locator("svg").evaluate((svg) => {
      const foot = svg.getBoundingClientRect().bottom;
      return [...svg.querySelectorAll("text")]
        .filter((it) => it.getBoundingClientRect().bottom > foot + 1)
        .map((it) => it.textContent);
    });
    expect(cut).toEqual([]);
  });
}

test("a dialog opens and closes by keyboard, and gives the focus back", async ({ app, page }) => {
  await app.open();
  await page.keyboard.press("Tab");
  await expect(app.title).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(app.dialog).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(app.dialog).toBeHidden();
  await expect(app.title).toBeFocused();
  await page.keyboard.press("Enter");
  await app.press("Close");
  await expect(app.title).toBeFocused();
});

test("the focus is kept when a dialog's page, a talk or the owner's screen goes", async ({ app, page }) => {
  const mode = page.locator(".modes [aria-pressed=true]");
  await app.open(`${app.site}#${linkOf("Towers", "Solve").fragment}`);
  await app.button("Build it").press("Enter");
  await expect(page.locator(".owner .words")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(mode).toBeFocused();
  for (const name of ["Teach", /^Talks/, "Scenes"]) await page.getByRole("button", { name }).first().press("Enter");
  await expect(app.button("All talks")).toBeFocused();
  await app.button("Give the talk").press("Enter");
  await app.button("End the talk (Esc)").press("Enter");
  await expect(mode).toBeFocused();
});

test("Tab passes a Happy Cube's rims as one stop, and the arrows scroll a riddle that has the focus", async ({ app, page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await page.goto(`${app.site}#${linkOf("Happy Cubes", "Edit").fragment}`);
  await page.locator(".picture [role=button]").nth(20).press("Tab");
  await expect(page.getByLabel("Title")).toBeFocused();
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Shift+Tab");
  await expect(app.menu).toBeFocused();

  await page.goto(`${app.site}#${linkOf("Digit cube", "Play").fragment}`);
  await page.locator(".script").press("ArrowDown");
  await expect(page.locator(".script")).not.toHaveJSProperty("scrollTop", 0);
});

test("the theme that is chosen outlasts the visit", async ({ app, page }) => {
  await app.open();
  await app.press("Light or dark");
  await app.reload();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("with less motion, a turn needs no frame of animation", async ({ app, page }) => {
  await app.open();
  const before = await walls(app);
  await page.evaluate(() => (window.requestAnimationFrame = () => 0));
  await page.keyboard.press("ArrowUp");
  expect(await walls(app)).not.toEqual(before);
  await expect(app.stage).not.toHaveAttribute("aria-busy");
});
