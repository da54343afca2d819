// The blocks' stage: the first swipe, and the cards under the tower on a phone.
import { ready } from "../support/command.js";
import { hasCards, lit, sidesOfTower, table, walls } from "../support/drawing.js";
import { PHONE, REDUCED_MOTION, expect, test } from "../support/fixtures.js";
import { mouse } from "../support/hands.js";

const hand = (app) => app.stage.locator(".swipe");
const animations = (layer) => layer.getAnimations().length;

test("a first visit is shown a swipe, which can be dragged through and goes with the first move", async ({ app }) => {
  await app.open();
  await expect(hand(app)).toHaveCSS("animation-iteration-count", "2");
  await expect(app.stage).not.toHaveAttribute("aria-busy");
  await hand(app).evaluate((layer) => layer.getAnimations().forEach((it) => it.finish()));
  const { x, y, width, height } = await hand(app).locator("path").first().boundingBox();
  const [tip, before] = [{ x: x + width / 2, y: y + height / 2 }, await table(app)];
  await mouse(app)(tip, { ...tip, x: tip.x - 4 * width });
  await expect(hand(app)).toHaveCount(0);
  expect((await table(app)).at(-1).faces[1].id).not.toBe(before.at(-1).faces[1].id);
});

test.describe("on a phone, with less motion", () => {
  test.use({ ...PHONE, ...REDUCED_MOTION });

  test("the hand that shows the swipe is still", async ({ app }) => {
    await app.open();
    await expect(hand(app)).toBeVisible();
    expect(await hand(app).evaluate(animations)).toBe(0);
  });

  test("each card shows one side of the tower, lights it, and brings it round", async ({ app, page }) => {
    await app.openPuzzle(ready("instant-insanity"));
    expect(await hasCards(app)).toBe(true);
    const rows = await table(app);
    const cards = [0, 1, 2, 3].map((side) => rows.map((row) => row.faces[side].letter));
    expect((await sidesOfTower(app)).toSorted()).toEqual(cards.toSorted());

    const back = rows[0].faces[3];
    await page.touchscreen.tap(back.x, back.y);
    await expect.poll(async () => (await walls(app)).map((face) => face.id)).toContain(back.id);
    const before = await lit(app.stage).count();
    await page.mouse.move(back.x, back.y);
    // The card, and its face on each block.
    await expect(lit(app.stage)).toHaveCount(before + 1 + rows.length);
  });
});
