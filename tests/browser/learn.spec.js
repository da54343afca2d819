// A student does the method by hand.
import AxeBuilder from "@axe-core/playwright";
import { OCTAHEDRA } from "../support/app.js";
import { expectSolvedTower } from "../support/drawing.js";
import { REDUCED_MOTION, PHONE, expect, test } from "../support/fixtures.js";
import { learn, stageOf } from "../support/lesson.js";

const PAIRS = [
  ["left", "right"],
  ["front", "back"],
  ["top", "bottom"],
];

/** Spins and tips that pass through all 24 ways to stand a cube. */
const TOUR = "SSSTSTSSSTSTSSSTSSSTSTS";

/** Instant Insanity's two components. */
const COMPONENTS = [
  ...["1, red to blue", "2, white to green", "3, green to red", "4, blue to white"],
  ...["1, green to white", "2, red to green", "3, blue to white", "4, blue to red"],
];

async function buildGraph(press) {
  for (const block of [1, 2, 3, 4]) {
    for (const place of PAIRS.flat()) await press(new RegExp(`^Block ${block}, ${place}`));
  }
}

async function byHand(app, page, press) {
  await learn(app);
  await press("Graph");
  await press(/^Block 1, left/);
  await press(/^Block 1, front/);
  await expect(app.caption).toContainText("share an edge. Opposite faces do not touch");
  await press(/^Block 1, left/);
  await buildGraph(press);
  await expect(app.caption).toContainText("The graph is complete");

  await press("Next");
  await press("Block 1, red to red");
  await press("Block 2, red to green");
  await expect(app.caption).toContainText("would touch red 3 times, since a loop counts twice");
  await press(/^Block 1, red to red/);
  for (const edge of COMPONENTS) await press(`Block ${edge}`);
  await expect(app.caption).toContainText("That is a treasure map");

  await press("Next");
  await expect(app.caption).toContainText("so it shows twice");
  for (const arrow of ["2, green to white", "3, red to green", "1, green to white", "2, red to green"]) {
    await press(new RegExp(`^Block ${arrow}`));
  }
  await expect(app.caption).toContainText("Every cycle runs one way round");

  await press("Next");
  for (const block of [1, 2, 3, 4]) {
    await page.keyboard.press(String(block));
    await expect(app.caption).toContainText(new RegExp(`block ${block}`, "i"));
    for (const move of TOUR) {
      if (/follows its arrows|Solved/.test(await app.caption.textContent())) break;
      await press({ T: "Tip up", S: "Spin left" }[move]);
    }
  }
  await expect(app.caption).toContainText("Solved, with no guessing");
  await expectSolvedTower(app, 4, "RGBW");
}

test.describe("at once", () => {
  test.use(REDUCED_MOTION);

  test("by keyboard, each wrong pick is told its rule, and the tower gets built", async ({ app, page }) => {
    await byHand(app, page, (name) => app.button(name).press("Enter"));
    await app.reload();
    await expect(app.caption).toContainText("Solved, with no guessing");
  });

  test("the two tests on octahedra take only the true answer", async ({ app, page }) => {
    await learn(app, OCTAHEDRA);
    await app.press("Tests", "No");
    await expect(app.caption).toContainText("Look again");
    await app.press(/^Block 1, .*in left/);
    await expect(page.getByText("Block 1’s faces")).toBeVisible();
    await app.press("No");
    await expect(app.caption).toContainText("Block 1 fails");
    await app.press("Show me", ...Array(6).fill("Yes"));
    await expect(app.caption).toContainText("Twist test");
    await app.press("Yes");
    await expect(app.caption).toContainText("Both tests pass");
  });

  test("Back looks at the stage before, and keeps the work done since", async ({ app, page }) => {
    await learn(app);
    await app.press("Graph", "Show me", "Show me", "Show me");
    await page.goBack();
    await expect(stageOf(page)).toHaveText("Guess");
    await app.press("Graph");
    await expect(page.getByText("Block 2 of 4")).toBeVisible();
  });

  test("looking back, or tapping twice, costs none of the work", async ({ app, page }) => {
    await byHand(app, page, (name) => app.button(name).click());
    await app.press("Back");
    await expect(app.caption).toContainText("Every cycle runs one way round");
    await app.press(/^Block 1, .*in left/, /^Block 1, .*in left/, "Back");
    await expect(app.caption).toContainText("That is a treasure map");
    await app.press(/^Block 1, red to blue/, /^Block 1, red to blue/, "Back");
    await expect(app.caption).toContainText("The graph is complete");
    await app.press("Back");
    await expect(stageOf(page)).toHaveText("Guess");
    await app.press("Stack");
    await expect(app.caption).toContainText("Solved, with no guessing");
  });

  test("a jump ahead, and starting a stage again, can be undone", async ({ app, page }) => {
    await learn(app);
    await app.press("Arrows", "Components", "Start this stage again");
    await expect(app.caption).toContainText("Pick one edge from each block");
    await expect(app.button("Start this stage again")).toBeDisabled();
    await app.press("Undo");
    await expect(app.caption).toContainText("That is a treasure map");
    await app.press("Undo");
    await expect(page.getByText("Block 1 of 4")).toBeVisible();
    await expect(app.button("Undo")).toBeDisabled();
    await app.press("Redo");
    await expect(app.caption).toContainText("That is a treasure map");
    await app.press("Present");
    await expect(app.button("Undo")).toBeHidden();
  });

  test("a challenge does not say whether it can be done", async ({ app, friend }) => {
    await learn(app, "Fool's Errand");
    await app.press("Share", "Challenge");
    await expect(app.dialog).toContainText("Solve and hints hidden");
    await friend.open(await app.dialog.getByRole("textbox", { name: "Link" }).inputValue());
    await friend.mode("Learn");
    await friend.press("Graph");
    await buildGraph((name) => friend.press(name));
    await friend.press("Next", "It can’t be done");
    await expect(friend.caption).toContainText("Can you prove it?");
    await expect(stageOf(friend.page)).toHaveText("Components");
  });

  test("a challenge link hides Solve, hints and “show me”", async ({ app, friend }) => {
    await app.open();
    await app.mode("Solve");
    await app.press("Share", "Challenge");
    await expect(app.dialog).toContainText("Solve and hints hidden");
    await friend.open(await app.dialog.getByRole("textbox", { name: "Link" }).inputValue());
    await expect(friend.page.getByRole("group", { name: "Mode" }).getByRole("button")).toHaveText(["Play", "Learn"]);
    await expect(friend.button("Hint")).toBeHidden();
    await friend.mode("Learn");
    await friend.press("Graph");
    await expect(friend.caption).toContainText("Pick two opposite faces");
    await expect(friend.button("Show me")).toBeHidden();
  });

  for (const colorScheme of ["light", "dark"]) {
    test(`axe finds nothing in any stage in the ${colorScheme} theme`, async ({ app, page }) => {
      test.slow();
      await page.emulateMedia({ colorScheme });
      const violations = async () => (await new AxeBuilder({ page }).analyze()).violations;
      await learn(app, OCTAHEDRA);
      await app.press("Next");
      for (const stage of ["Guess", "Graph", "Components", "Arrows", "Tests", "Stack", "History"]) {
        if (stage !== "Guess") await app.press(stage);
        await expect(stageOf(page)).toHaveText(stage);
        expect(await violations()).toEqual([]);
      }
      await app.press("Present");
      expect(await violations()).toEqual([]);
      await page.keyboard.press("q");
      await expect(page.locator(".cover")).toBeVisible();
      expect(await violations()).toEqual([]);
    });
  }
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, ...REDUCED_MOTION });

  test("the lesson can be done by touch", async ({ app, page }) => {
    await byHand(app, page, (name) => app.button(name).tap());
  });
});

for (const [width, height] of [
  [390, 844],
  [740, 330],
  [1024, 768],
]) {
  test.describe(`at ${width} by ${height}`, () => {
    test.use({ ...PHONE, ...REDUCED_MOTION, viewport: { width, height } });

    test("Undo, Redo and starting again fit, at a size for a finger", async ({ app }) => {
      await learn(app);
      for (const stage of ["Graph", "Components", "Arrows", "Stack"]) {
        await app.press(stage);
        for (const name of ["Back", "Show me", "Undo", "Redo", "Start this stage again"]) {
          await expect(app.button(name)).toBeInViewport({ ratio: 1 });
          const box = await app.button(name).boundingBox();
          expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(44);
        }
      }
    });
  });
}

test("the race counts the steps of both searches, on another puzzle", async ({ app, page }) => {
  await page.clock.install();
  await learn(app);
  await app.press("Next", "Next", "Next", "Next");
  await expect(app.caption).toHaveText("That makes 41,472 different arrangements.");
  await app.press("Next");
  await expect(app.caption).toContainText("A race on another puzzle");
  await page.clock.runFor(10_000);
  await expect(app.caption).toContainText("On this other puzzle, guessing needed");
  const scores = await page.locator(".score").allTextContents();
  const [guessing, method] = scores.map((score) => Number(score.replace(/\D/g, "")));
  expect(method).toBeGreaterThanOrEqual(8);
  expect(guessing).toBeGreaterThan(10 * method);
  // Instant Insanity has green, and the other puzzle has orange.
  const letters = (letter) => page.locator(".board").getByText(letter, { exact: true });
  await expect(letters("O").first()).toBeVisible();
  await expect(letters("G")).toHaveCount(0);
});
