// The Solve screen: the list of maps, the animation and the linked views.
import { OCTAHEDRA } from "../support/app.js";
import { ready } from "../support/command.js";
import { expectSolvedTower, lit, sidesOfTower, table } from "../support/drawing.js";
import { REDUCED_MOTION, expect, test } from "../support/fixtures.js";
import { holdFrames } from "../support/frames.js";

const expectStep = (app, step) => expect(app.slider).toHaveValue(String(step * 100));

test("a newcomer watches the octahedra tumble into the one tower that works", async ({ app }) => {
  await app.open();
  await app.pick(OCTAHEDRA);
  await app.mode("Solve");
  await expect(app.summary).toHaveText("6 octahedra · 1 solution in 318,504,960");
  await expect(app.maps).toHaveCount(34);
  await expect(app.maps.filter({ hasText: "in paper" })).toHaveCount(17);
  await expect(app.maps.filter({ hasText: "Stacks" })).toHaveCount(1);
  await expect(app.page.locator(".maps .key span")).toHaveText(["32 fail on neighbours", "1 fails on twists", "1 makes a tower"]);
  await expect(app.maps.getByTitle("stars this map")).toHaveCount(1);
  await expect(app.chosenMap.getByTitle("stars this map").locator("svg")).toBeVisible();

  await app.press("Speed 1×", "Speed 2×", "Watch");
  await expect(app.caption).toContainText(/Block \d shows/);
  await expect(app.button("Watch")).toBeVisible();
  await expect(app.caption).toHaveText("Solved: none of the 6 sides repeats a colour.");
  await expectSolvedTower(app, 6, "RWBEYG");
});

test("the animation plays, pauses, steps both ways and is scrubbed", async ({ app, page }) => {
  const playFrames = await holdFrames(page);
  await app.openPuzzle(ready("instant-insanity"), "Solve");
  await expectStep(app, 5);
  const travel = async () => {
    const start = Number(await app.slider.inputValue());
    await playFrames(20);
    return Number(await app.slider.inputValue()) - start;
  };

  await app.press("Watch");
  const usual = await travel();
  expect(usual).toBeGreaterThan(0);
  await app.press("Speed 1×", "Speed 2×");
  expect(Math.round((await travel()) / usual)).toBe(4);
  await app.press("Pause");
  expect(await travel()).toBe(0);

  await app.slider.fill("250");
  await expect(app.caption).toContainText("Block 3 shows");
  await app.press("Next");
  await playFrames(60);
  await expectStep(app, 3);
  await app.press("Back");
  await playFrames(60);
  await expectStep(app, 2);
  await expect(app.caption).toContainText("Block 2 shows");
  expect((await table(app)).map((row) => row.block)).toEqual([1, 2]);
});

test.describe("with less motion", () => {
  test.use(REDUCED_MOTION);

  test("each step lights its block's edges, and lands the block as the caption says", async ({ app, page }) => {
    await app.openPuzzle(ready("instant-insanity"), "Solve");
    await app.slider.fill("0");
    for (const step of [1, 2, 3, 4]) {
      await page.keyboard.press("ArrowRight");
      await expectStep(app, step);
      const [, left, front] = (await app.caption.textContent()).match(/shows (\w+) on the left and (\w+) in front/);
      const { faces } = (await table(app)).at(-1);
      expect([faces[0].letter, faces[1].letter]).toEqual([left[0].toUpperCase(), front[0].toUpperCase()]);
      const edges = await litEdges(app);
      expect(edges.map((edge) => edge.split(" ")[1])).toEqual([`${step - 1}`, `${step - 1}`]);
    }
  });

  test("a bogus map stops at the block that cannot be placed, and shows its dual graph", async ({ app }) => {
    await app.openPuzzle(ready("simoson-octahedra"), "Solve");
    await app.maps.filter({ hasText: "Fails at block 3" }).first().click();
    await expect(app.caption).toContainText(/Block 3 needs .* but those faces are not neighbours/);
    await expect(app.stage.getByText("Block 3’s faces")).toBeVisible();
    await expect(app.slider).toHaveAttribute("aria-valuetext", "Step 3 of 3");
  });

  test("a map that fails on twists shows the two uneven classes", async ({ app }) => {
    await app.openPuzzle(ready("simoson-octahedra"), "Solve");
    await app.maps.filter({ hasText: "Twists split" }).first().click();
    await expect(app.caption).toContainText("Twists must alternate");
    await expect(app.stage.getByText(await app.chosenMap.locator("small").textContent())).toBeVisible();
    await expect(app.stage.getByText("A tower needs 3 and 3")).toBeVisible();
    await expect(app.stage.getByText(/Front face points/)).toHaveCount(2);
  });

  test("each of a map's solutions is another solved tower", async ({ app }) => {
    await app.openPuzzle(ready("carteblanche"), "Solve");
    await app.maps.filter({ hasText: "4 solutions" }).click();
    const first = await sidesOfTower(app);
    await expectSolvedTower(app, 4, "ROWG");
    await app.press("Next solution");
    await expect(app.page.getByText("2 of 4")).toBeVisible();
    await expectSolvedTower(app, 4, "ROWG");
    expect((await sidesOfTower(app)).sort()).not.toEqual(first.sort());
  });

  test("the arrow keys walk the list, and the graph follows", async ({ app, page }) => {
    await app.openPuzzle(ready("simoson-octahedra"), "Solve");
    await expect(app.chosenMap).toContainText("Map 1");
    const first = await app.graph.getAttribute("aria-label");
    await page.keyboard.press("ArrowDown");
    await expect(app.chosenMap).toContainText("Map 2");
    await expect(app.graph).not.toHaveAttribute("aria-label", first);
    await page.keyboard.press("ArrowUp");
    await expect(app.graph).toHaveAttribute("aria-label", first);
  });

  test("what is pointed at lights up in the other view", async ({ app, page }) => {
    await app.openPuzzle(ready("instant-insanity"), "Solve");
    await expect(app.caption).toContainText("Solved:");
    await expect(lit(app.stage)).toHaveCount(0);
    const { x, y } = (await table(app))[2].faces[1];
    await page.mouse.move(x, y);
    await expect.poll(() => litEdges(app)).toEqual([expect.stringMatching(/^edge 2 /)]);

    await app.caption.hover();
    await expect(lit(app.stage)).toHaveCount(0);
    await app.graph.locator('[data-spot="edge 0 0"]').last().hover();
    await expect(lit(app.stage)).not.toHaveCount(0);
    expect(await litEdges(app)).toEqual(["edge 0 0"]);
  });

  test("the stereographic view shows every face of every block", async ({ app }) => {
    await app.openPuzzle(ready("simoson-octahedra"), "Solve");
    await expect(app.caption).toContainText("Solved:");
    await app.press("Show every face");
    await expect(app.stage.locator('[data-spot^="face"][stroke]')).toHaveCount(6 * 8);
  });

  test("an unsolvable set gets its reason", async ({ app }) => {
    await app.openPuzzle(ready("fools-errand"), "Solve");
    await expect(app.summary).toContainText("no solution");
    await expect(app.caption).toContainText("every two components share one");
    await expect(app.maps.filter({ hasText: "Component" })).toHaveCount(4);
    await app.enter("RRRRRG\nRRRRRR");
    await expect(app.caption).toContainText("All 4 sides must show green, but it is on only 1 face.");
  });

  test("a long list comes a page at a time", async ({ app }) => {
    await app.openPuzzle("ABCDEF\nGHIJKL\nMNOPQR\nSTUVWX", "Solve");
    await expect(app.maps).toHaveCount(100);
    await app.press("Show more");
    await expect(app.maps).toHaveCount(200);
  });
});

/** A lit edge has its number on a dark disc. */
async function litEdges(app) {
  await app.drawn();
  const spots = await app.graph.locator('[fill="var(--ink)"], [fill="var(--accent)"]').evaluateAll((all) => all.map((it) => it.dataset.spot));
  return [...new Set(spots.filter(Boolean))];
}
