// A teacher at a projector, with a clicker.
import { PNG } from "pngjs";
import { OCTAHEDRA } from "../support/app.js";
import { overflowing } from "../support/audit.js";
import { scan } from "../support/camera.js";
import { expectSolvedTower } from "../support/drawing.js";
import { REDUCED_MOTION, expect, test } from "../support/fixtures.js";
import { learn, stageOf } from "../support/lesson.js";

test.use({ ...REDUCED_MOTION, viewport: { width: 1024, height: 768 } });

const ON = ["PageDown", "ArrowRight", " ", "ArrowDown"];
const BACK = ["PageUp", "ArrowLeft", "ArrowUp"];

async function present(app, puzzle) {
  await learn(app, puzzle);
  await app.press("Present");
}

/** Presses a key, which must change the link. */
async function click(page, key) {
  const before = page.url();
  await page.keyboard.press(key);
  await expect(page).not.toHaveURL(before);
}

test("the whole lesson on six octahedra runs both ways on clicker keys alone", async ({ app, page }) => {
  test.slow();
  await present(app, OCTAHEDRA);
  const start = page.url();
  await expect(page.locator(".factors")).not.toContainText("×");

  const seen = new Set(["Guess"]);
  let presses = 0;
  for (; !(await app.caption.textContent()).startsWith("Solved"); presses += 1) {
    await click(page, ON[presses % ON.length]);
    await app.drawn();
    seen.add(await stageOf(page).textContent());
    expect(await overflowing(page)).toEqual([]);
  }
  await expectSolvedTower(app, 6, "RWBEYG");
  expect([...seen]).toEqual(["Guess", "Graph", "Components", "Arrows", "Tests", "Stack"]);

  for (let back = 0; back < presses; back += 1) await click(page, BACK[back % BACK.length]);
  await expect(page).toHaveURL(start);
});

test("type is large, B blanks the screen without losing the place, and Escape ends it", async ({ app, page }) => {
  await present(app);
  const size = () => app.caption.evaluate((it) => parseFloat(getComputedStyle(it).fontSize));
  expect(await size()).toBeGreaterThanOrEqual(24);
  expect(await page.evaluate(() => document.fullscreenElement !== null)).toBe(true);

  const place = page.url();
  await page.keyboard.press("b");
  await expect(page.locator(".cover")).toBeVisible();
  const { data } = PNG.sync.read(await page.screenshot());
  expect(data.every((value, at) => value === 0 || at % 4 === 3)).toBe(true);
  await page.keyboard.press("PageDown");
  await expect(page.locator(".cover")).toBeHidden();
  await expect(page).toHaveURL(place);

  await page.keyboard.press("Escape");
  await expect(app.menu).toBeVisible();
  expect(await size()).toBeLessThan(24);
});

test("Q shows a code that a camera reads as the current link", async ({ app, page, friend }) => {
  await present(app);
  for (let press = 0; press < 8; press += 1) await click(page, "PageDown");
  await page.keyboard.press("q");
  await expect(page.locator(".cover svg.picture")).toBeVisible();
  const link = scan(await page.screenshot());
  expect(link).toBe(page.url());

  await friend.page.goto(link);
  await expect(stageOf(friend.page)).toHaveText("Graph");
});

test("a link too long for a code says so", async ({ app, page }) => {
  const cube = (at) => Array.from({ length: 6 }, (_, face) => 6 * at + face + 1).join(" ");
  await app.openPuzzle(Array.from({ length: 90 }, (_, at) => cube(at)).join("\n"));
  await page.keyboard.press("q");
  await expect(page.locator(".cover")).toContainText("too long for a QR code");
});

test("presenting Solve starts from no blocks, and the clicker stacks them", async ({ app, page }) => {
  await app.open();
  await app.mode("Solve");
  await expect(app.caption).toContainText("Solved");
  await app.press("Present");
  await expect(app.caption).toContainText("Each arrow is a block");
  await click(page, " ");
  await expect(app.caption).toContainText("Block 1 shows");
});

test("Play shows no button pad, and Solve opens any map from its first step", async ({ app, page }) => {
  await present(app, OCTAHEDRA);
  await app.mode("Play");
  await expect(page.locator(".footer button:visible")).toHaveCount(0);
  await app.mode("Solve");
  await expect(app.maps).toHaveCount(34);
  await expect(app.maps.last()).toBeInViewport({ ratio: 1 });
  for (const map of [app.maps.last(), app.maps.nth(32)]) {
    await map.click();
    await expect(map).toHaveAttribute("aria-selected", "true");
    await expect(app.caption).toContainText("Each arrow");
    await page.keyboard.press("PageDown");
    await expect(app.caption).toContainText(/block \d/i);
  }
});
