// The drawn multigraph.
import { ready, tantalizer } from "../support/command.js";
import { overlaps, table } from "../support/drawing.js";
import { REDUCED_MOTION, PHONE, expect, test } from "../support/fixtures.js";

const PUZZLES = [
  { name: "Instant Insanity", edges: 12, text: () => ready("instant-insanity") },
  { name: "the octahedra", edges: 24, text: () => ready("simoson-octahedra") },
  { name: "8 octahedra", edges: 32, text: () => tantalizer(["generate", "octahedra", "--blocks", "8", "--seed", "1"]) },
  { name: "parallel edges", edges: 24, text: () => "RGRGRG\n".repeat(8) },
  { name: "loops", edges: 24, text: () => "RRRRGG\n".repeat(8) },
];

for (const [screen, options] of [
  ["a projector", { viewport: { width: 1024, height: 768 } }],
  ["a phone", PHONE],
]) {
  test.describe(`on ${screen}`, () => {
    test.use({ ...REDUCED_MOTION, ...options });

    test("every edge has its own curve and label, and no label is on another", async ({ app }) => {
      for (const { name, edges, text } of PUZZLES) {
        await app.openPuzzle(text(), "Solve");
        await expect(app.caption).toContainText(/Solved:|No solution/);
        const svg = app.graph.locator("svg.picture");
        await svg.waitFor();
        await app.drawn();
        const shapes = await svg.evaluate((root) =>
          [...root.querySelectorAll('[data-spot^="edge"]')].map((it) => ({
            spot: it.dataset.spot,
            outline: it.getAttribute("d"),
            label: it.hasAttribute("fill") ? it.nextElementSibling.textContent : undefined,
          })),
        );
        const numbered = shapes.filter(({ spot, label }) => label === `${Number(spot.split(" ")[1]) + 1}`);
        expect.soft(new Set(numbered.map((it) => it.spot)).size, name).toBe(edges);
        expect.soft(new Set(shapes.map((it) => it.outline)).size, name).toBe(shapes.length);
        expect.soft(await overlaps(svg), name).toEqual([]);
      }
    });
  });
}

test("each of a map's components has a band, a line style and arrows of its own", async ({ app }) => {
  await app.openPuzzle(ready("simoson-octahedra"), "Solve");
  await expect(app.caption).toContainText("Solved:");
  const curves = app.graph.locator('[data-spot^="edge"]:not([fill])');
  await expect(curves).toHaveCount(24);
  const styles = await curves.evaluateAll((all) =>
    all
      .filter((band) => band.getAttribute("stroke").startsWith("#"))
      .map((band) => [band.getAttribute("stroke"), band.nextElementSibling.getAttribute("stroke-dasharray")]),
  );
  expect(styles).toHaveLength(3 * 6);
  for (const part of [([hue]) => hue, ([, dashes]) => dashes, String]) expect(new Set(styles.map(part)).size).toBe(3);
  await expect(app.graph.locator('path[fill="var(--ink)"]')).toHaveCount(3 * 6);
});

test("in Play, choosing an edge turns its block, and turning a block moves its edges", async ({ app }) => {
  await app.open();
  const edge = app.button(/^Block 4: .* hidden$/);
  const [, one, other] = (await edge.getAttribute("aria-label")).match(/(\w+) opposite (\w+)/);
  await edge.click();
  await expect(app.moves).toHaveText("1 move");
  const { faces } = (await table(app)).at(-1);
  expect([faces[0].letter, faces[2].letter].sort()).toEqual([one[0], other[0]].map((it) => it.toUpperCase()).sort());
  await app.press("Undo");
  await expect(app.button(`Block 4: ${one} opposite ${other}, hidden`)).toBeVisible();
});
