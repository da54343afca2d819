// "I own this puzzle" and "Build it", on a phone, with a model of the real cubes.
import { SMALL_SCREENS, expectFit, expectLargeTargets, expectLegible, expectNoViolation } from "../support/audit.js";
import { ready } from "../support/command.js";
import { PHONE, REDUCED_MOTION, expect, test } from "../support/fixtures.js";
import { finger } from "../support/hands.js";
import { allowedBy, buildTower, cube, enterCube, enterFoam, foamPieces, mirrored, said } from "../support/owner.js";
import { printed, secondTab } from "../support/teacher.js";

test.use({ ...PHONE, ...REDUCED_MOTION });

/** Instant Insanity, in no special order and lying any way. */
const CUBES = ["WWRBGR", "GBWRRR", "BGRWBW", "RBGBWG"].map(cube);

const heading = (page, name) => page.getByRole("heading", { name });
const answers = (page) => page.getByRole("group", { name: "Answers" }).getByRole("button");

async function own(app, family) {
  await app.open();
  if (family) await app.press(family);
  await app.title.click();
  await app.press(/^I own this puzzle/);
}

test("four cubes are entered in under 30 taps, with a slip that is found, and the tower is built", async ({ app, page }) => {
  await app.open();
  await page.evaluate(() => {
    window.taps = 0;
    document.addEventListener("pointerdown", () => window.taps++, true);
  });
  await app.title.tap();
  for (const name of [/^I own this puzzle/, /^Instant Insanity/, "Enter my pieces"]) await app.button(name).tap();
  for (const real of CUBES) {
    const seen = real === CUBES[1] ? { ...real, "in front": "red" } : real;
    await expect(page.locator(".owner")).not.toContainText(/solution|solved/i);
    await enterCube(app, seen, (colour) => app.button(colour).tap());
  }

  await expect(heading(page, "No solution. Was there a slip?")).toBeVisible();
  const likeliest = page.getByRole("list", { name: "Likeliest slips" }).getByRole("button").first();
  await expect(likeliest).toContainText("Does cube 2 have green opposite white, and not red?That makes it Instant Insanity.");
  await expectNoViolation(app, "the slips");
  await likeliest.tap();
  await expect(heading(page, "Your set can be solved")).toBeVisible();
  expect(await page.evaluate(() => window.taps)).toBeLessThan(30);

  await app.button("Build it").tap();
  const swipe = await finger(app);
  const next = () => app.button("Next").tap();
  await buildTower(app, CUBES, [() => page.keyboard.press(" "), () => swipe({ x: 300, y: 500 }, { x: 100, y: 510 }), next, next]);
  await app.press("Done");
  await expect(app.title).toContainText("My tower");
});

test("an unfinished entry survives a reload, Back and a second tab, and an answer can be taken back", async ({ app, page }) => {
  await own(app);
  await app.press(/^Instant Insanity/, "Enter my pieces", "red", "green");
  await page.keyboard.press("w");
  const progress = page.getByRole("progressbar");
  await expect(progress).toHaveAttribute("value", "3");
  await expectNoViolation(app, "a question");

  await page.reload();
  await expect(progress).toHaveAttribute("value", "3");
  const tab = await secondTab(app);
  await tab.getByRole("button", { name: "Back" }).click();
  await expect(progress).toHaveAttribute("value", "2");
  await tab.close();

  await page.goBack();
  await expect(app.button(/^Carry on with your set/)).toContainText("2 of 24 answered");
  await app.press(/^Carry on with your set/);
  await expect(progress).toHaveAttribute("value", "2");
  await app.press("Close");
  await expect(app.title).toContainText("Instant Insanity");
});

test("one question tells a mirror image of the ready set, and the link keeps the answer and the step", async ({ app, page, friend }) => {
  const cubes = CUBES.map(mirrored);
  await app.open();
  await app.mode("Solve");
  await app.press("Build it");
  await expect(heading(page, "First, one question")).toBeVisible();
  const question = await said(app);
  const seen = allowedBy(question, cubes).map(({ held }) => held[question.match(/Which colour is (.*)\?/)[1]]);
  expect(new Set(seen).size).toBe(1);
  await app.press(seen[0]);
  const reloading = async () => {
    await app.press("Next");
    await page.reload();
  };
  await buildTower(app, cubes, [reloading, ...Array(3).fill(() => app.press("Next"))]);

  await app.press("Back");
  await friend.page.goto(page.url());
  await expect(heading(friend.page, "Step 4 of 4")).toBeVisible();
  expect(await said(friend)).toBe(await said(app));
});

test("the screen stays awake while the steps are on show, and they can be printed", async ({ app, page }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    const request = async () => (window.locks++, { release: () => window.locks-- });
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
  });
  await app.open();
  await app.press("Nine colours", "Solve", "Build it");
  await expect(heading(page, "Step 1 of 13")).toBeVisible();
  expect(await page.evaluate(() => window.locks)).toBe(1);
  await expectNoViolation(app, "a step");

  await app.press("Print the steps");
  expect(await printed(app)).toEqual(Array(3).fill("210×297"));
  await expect(page.locator("#pages")).toContainText("Step 13 of 13");
  await app.press("Close", "Close");
  await expect.poll(() => page.evaluate(() => window.locks)).toBe(0);
});

test("a foam cube is entered edge by edge, a wrong square is found, and the set goes into my box", async ({ app, page }) => {
  const pieces = foamPieces(ready("amber", "happy"));
  pieces[3][0][2] = !pieces[3][0][2];
  await own(app, "Happy Cubes");
  await app.press(/^Happy Cube/, "blue", "Enter my pieces");
  for (const piece of pieces) await enterFoam(app, piece);
  await app.press(new RegExp(`^Does piece 4 have a ${pieces[3][0][2] ? "gap" : "tooth"} at square 3 of the top edge`));
  await expect(heading(page, "Your set can be solved")).toBeVisible();

  await app.press("Add to my box");
  await expect(heading(page, "My box")).toBeVisible();
  await app.press("Back in the frame", "Make one up");
  await app.mode("Solve");
  await app.press("Build it");
  expect(await said(app)).toContain("Lay the frame down");
  await app.press(...Array(5).fill("Next"));
  await page.reload();
  await expect(heading(page, "Step 6 of 6")).toBeVisible();
  expect(await said(app)).toContain("row 2, column 3");
});

for (const viewport of SMALL_SCREENS) {
  test(`every family's screens fit ${viewport.width}×${viewport.height}`, async ({ app, page }) => {
    await page.setViewportSize(viewport);
    const inspect = async (screen) => {
      await page.evaluate(() => new Promise((next) => requestAnimationFrame(() => requestAnimationFrame(next))));
      await app.drawn();
      for (const check of [expectFit, expectLargeTargets, expectLegible]) await check(app, screen);
    };
    for (const [family, kind] of [["Towers", /^Drive Ya Crazy/], ["Nine colours", /^Kolor Kraze/], ["Happy Cubes", /^Happy Cube/]]) {
      await own(app, family);
      await inspect(`${family}: kinds`);
      await app.press(kind);
      await inspect(`${family}: colours`);
      await app.press("Enter my pieces");
      await answers(page).first().click();
      await inspect(`${family}: a question`);
      await expect(answers(page).last()).toBeInViewport({ ratio: 0.99 });
      await app.press("Close", "Solve", "Build it");
      if (family === "Towers") await answers(page).first().click();
      await app.press("Next");
      await inspect(`${family}: a step`);
      await expect(app.button("Next")).toBeInViewport({ ratio: 0.99 });
    }
  });
}
