// Every screen and dialog: axe in both themes, the fit to each size of window, and less motion.
import { expectNoViolation } from "../support/audit.js";
import { ready } from "../support/command.js";
import { table, walls } from "../support/drawing.js";
import { CALM, PHONE, expect, test } from "../support/fixtures.js";

test.use(CALM);

/** Goes to each screen and dialog in turn, and has it checked. */
async function tour(app, inspect) {
  const check = async (screen) => {
    await app.drawn();
    await inspect(screen);
  };
  const panels = async (mode) => {
    const tabs = await app.page.getByRole("group", { name: "Panel" }).getByRole("button").all();
    await check(mode);
    for (const tab of tabs.slice(1)) {
      await tab.click();
      await check(`${mode}, ${await tab.textContent()}`);
    }
  };
  await app.openPuzzle(ready("simoson-octahedra"));
  await check("Play");
  await app.mode("Solve");
  await expect(app.caption).toContainText("Solved:");
  await panels("Solve");
  await app.mode("Learn");
  await panels("Learn");
  await app.mode("Edit");
  await app.press("Keep");
  await panels("Edit");
  for (const opener of ["New puzzle", "Save", "Share"]) {
    await app.press(opener);
    await check(opener);
    await app.press("Close");
  }
  await app.title.click();
  await check("the picker");
  await app.press("Import");
  await app.page.getByLabel("Puzzle text").fill("red green red green red gren");
  await check("Import");
  await app.page.goto(`${app.site}#1abc`);
  await expect(app.page.getByRole("alert")).toBeVisible();
  await check("a damaged link");
}

async function expectNoScroll({ page }, screen) {
  const excess = await page.evaluate(() =>
    [...document.querySelectorAll("html, body, #app, main:not([hidden])")].flatMap((it) => [
      it.scrollWidth - innerWidth,
      it.scrollHeight - innerHeight,
    ]),
  );
  expect.soft(Math.max(...excess), screen).toBeLessThanOrEqual(0);
}

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing in the ${colorScheme} theme`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme });
    await tour(app, (screen) => expectNoViolation(app, screen));
    await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
  });
}

for (const [width, height] of [
  [1024, 768],
  [1920, 1080],
]) {
  test(`the page never scrolls at ${width}×${height}`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    await tour(app, (screen) => expectNoScroll(app, screen));
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("everything fits the screen, and targets are 44 px", async ({ app, page }) => {
    await tour(app, async (screen) => {
      await expectNoScroll(app, screen);
      const targets = page.locator("button, select, a, label.button, input:not(.unseen), li[role=option]");
      const small = await targets.evaluateAll((all) =>
        all.flatMap((it) => {
          const { width, height } = it.getBoundingClientRect();
          const name = it.ariaLabel ?? (it.textContent || it.type);
          return width > 0 && Math.round(Math.min(width, height)) < 44 ? [`${name}: ${width}×${height}`] : [];
        }),
      );
      expect.soft(small, screen).toEqual([]);
    });
  });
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
  for (const control of [...["Towers", "Nine colours", "Happy Cubes", "Digit cube"].map((name) => app.button(name)), app.title]) {
    await page.keyboard.press("Tab");
    await expect(control).toBeFocused();
  }
  await page.keyboard.press("Enter");
  await expect(app.dialog).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(app.dialog).toBeHidden();
  await expect(app.title).toBeFocused();
  await page.keyboard.press("Enter");
  await app.press("Close");
  await expect(app.title).toBeFocused();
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
