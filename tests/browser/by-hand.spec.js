// Whole puzzles, solved by turning and swapping blocks with each kind of input.
import { ready } from "../support/command.js";
import { expectSolvedTower } from "../support/drawing.js";
import { REDUCED_MOTION, PHONE, expect, test } from "../support/fixtures.js";
import { dragging, finger, flick, mouse, solveByHand, typing } from "../support/hands.js";

const PUZZLES = [
  { name: "instant-insanity", sides: 4, letters: "RGBW" },
  { name: "simoson-octahedra", sides: 6, letters: "RWBEYG" },
];
const HANDS = [
  { input: "mouse", options: {}, hand: (app) => dragging(app, mouse(app)) },
  { input: "touch", options: PHONE, hand: async (app) => dragging(app, await finger(app)) },
  { input: "keyboard", options: {}, hand: typing },
];

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const family of ["Towers", "Digit cube"]) {
    test(`in ${family}, a tap straight after a flick is not lost`, async ({ app, page }) => {
      await app.open();
      await app.press(family);
      await expect(page.locator(".stage, .twisting").locator("svg")).toBeVisible();
      await expect(app.title).toHaveText(family === "Towers" ? "Instant Insanity" : "Enigma 362");
      const { x, y, height } = await page.locator(".stage, .twisting").first().boundingBox();
      const menu = await app.menu.boundingBox();
      await flick(app, { x: x + 170, y: y + height / 2 });
      await page.touchscreen.tap(menu.x + menu.width / 2, menu.y + menu.height / 2);
      await expect(app.dialog).toBeVisible();
    });
  }
});

for (const { input, options, hand } of HANDS) {
  test.describe(`by ${input}`, () => {
    test.use({ ...REDUCED_MOTION, ...options });

    for (const { name, sides, letters } of PUZZLES) {
      test(`${name} can be solved`, async ({ app }) => {
        await app.openPuzzle(ready(name));
        const moves = await solveByHand(app, await hand(app), ready(name));
        await expect(app.caption).toContainText(`Solved in ${moves} moves!`);
        await expect(app.stage.getByText("!")).toHaveCount(0);
        await expect(app.button("See the graph that cracks it")).toBeVisible();
        await expectSolvedTower(app, sides, letters);
      });
    }
  });
}
