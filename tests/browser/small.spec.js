// The smallest phones, upright and on their sides: every family's modes, panels and stages of the lesson.
import { SMALL_SCREENS, expectFit, expectLargeTargets, expectLegible, fitted, forEachOf } from "../support/audit.js";
import { REDUCED_MOTION, expect, test } from "../support/fixtures.js";
import { LINKS, isUsable, linkOf } from "../support/links.js";

test.use({ ...REDUCED_MOTION, hasTouch: true, isMobile: true });

/** Each family, and what its Edit must open with wholly in view. */
const FAMILIES = {
  Towers: ".panel.shown :is(.card svg, .canvas > svg)",
  "Nine colours": ".pieces .canvas > svg",
  "Happy Cubes": ".pieces .canvas > svg",
  "Digit cube": ".builder .field",
};

/** What a stage of a lesson shows only once the worker has answered. */
const AWAITED = { "The table": "tbody tr", "The tree": ".tree svg" };

async function open(app, link) {
  await app.page.goto(`${app.site}#${link.fragment}`);
  await app.page.waitForFunction(isUsable, link);
}

async function inspect(app, screen) {
  await fitted(app);
  for (const check of [expectFit, expectLargeTargets, expectLegible]) await check(app, screen);
}

for (const viewport of SMALL_SCREENS) {
  test.describe(`at ${viewport.width}×${viewport.height}`, () => {
    test.use({ viewport });

    for (const [family, edited] of Object.entries(FAMILIES)) {
      test(`every screen of ${family} can be read and pressed`, async ({ app, page }) => {
        for (const link of LINKS.filter((it) => it.family === family)) {
          await open(app, link);
          if (link.mode === "Edit") await expect.soft(page.locator(edited).first()).toBeInViewport({ ratio: 0.99 });
          await forEachOf(app, "Stages of the lesson", async (stage) => {
            if (stage in AWAITED) await page.locator(AWAITED[stage]).first().waitFor();
            await forEachOf(app, stage === "The study" ? "Pages of the study" : "Panel", (panel) =>
              inspect(app, [link.mode, stage, panel].filter(Boolean).join(", ")),
            );
          });
        }
      });
    }

    test("the live graph opens, and its edges can be pressed", async ({ app }) => {
      await app.open();
      await app.press("Graph");
      for (const edge of [/^Block 1: .* hidden$/, /^Block 4: .* hidden$/]) await expect(app.button(edge)).toBeInViewport({ ratio: 0.9 });
      await inspect(app, "the cubes");
      await open(app, linkOf("Towers", "Play"));
      if (!(await app.graph.isVisible())) await app.press("Graph");
      await inspect(app, "the octahedra");
      for (const edge of await app.graph.locator("svg [role=button]").all()) await expect(edge).toBeInViewport({ ratio: 0.9 });
      expect(await app.graph.evaluate((it) => [it.scrollWidth - it.clientWidth, it.scrollHeight - it.clientHeight])).toEqual([0, 0]);
    });

    test("Farhi's table shows several rows, and Back finds it as it was", async ({ app, page }) => {
      await open(app, linkOf("Nine colours", "Learn"));
      await app.press("The table");
      await expect(app.button("Open class 3")).toBeInViewport({ ratio: 0.5 });
      await app.press("Compare with the paper", "Solutions bent", "Open class 95");
      await expect(app.title).toContainText("Class 95");
      await app.mode("Solve");
      await expect(app.caption).toContainText("Solved.");

      await page.reload();
      await page.goBack();
      await page.goBack();
      await expect(app.button("Open class 95")).toBeInViewport({ ratio: 1 });
      await expect(app.button("Compare with the paper")).toHaveAttribute("aria-pressed", "true");
      await expect(page.locator("[aria-sort]")).toHaveText("Solutions bent");
    });

    test("later pages of the lesson can be read, the plot names every cube, and a question shows every answer", async ({ app, page }) => {
      await open(app, linkOf("Happy Cubes", "Learn"));
      for (const presses of [["Next"], ["Edges", "Next", "No"], ["Best start", "Next", "Next"]]) {
        await app.press(...presses);
        await inspect(app, presses.join(", "));
      }
      await app.press("The study");
      for (const name of ["Omar Khayyam", "Da Vinci"]) await expect(page.locator(".figure").getByText(name)).toBeInViewport();
      await app.press("Your class");
      await page.getByLabel("Table of times").fill("Student,Watt,Newton\nAda,1.35,2:10");
      const answers = page.locator(".option");
      await expect(answers).toHaveCount(3);
      for (const answer of await answers.all()) await expect(answer).toBeInViewport({ ratio: 0.99 });
      await inspect(app, "the question");
    });
  });
}
