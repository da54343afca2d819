// The drawn multigraph.
import { ready, tantalizer } from "../support/command.js";
import { overlaps } from "../support/drawing.js";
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
        if (options.isMobile) await app.press("Graph");
        const svg = app.graph.locator("svg");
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

test("a map's components differ by line style, and are drawn apart with arrows", async ({ app }) => {
  await app.openPuzzle(ready("simoson-octahedra"), "Solve");
  await expect(app.caption).toContainText("Solved:");
  const curves = app.graph.locator('[data-spot^="edge"]:not([fill])');
  await expect(curves).toHaveCount(24 + 3 * 6);
  const chosen = curves.and(app.page.locator('[stroke="var(--ink)"]'));
  await expect(chosen).toHaveCount(2 * 3 * 6);
  await expect(chosen.and(app.page.locator(":not([stroke-dasharray])"))).toHaveCount(2 * 6);
  await expect(app.graph.locator('path[fill="var(--ink)"]')).toHaveCount(3 * 6);
});
