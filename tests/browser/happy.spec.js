// Happy Cubes, in every mode.
import { readFile } from "node:fs/promises";
import { expectNoViolation } from "../support/audit.js";
import { linkTo, ready, solutionOf } from "../support/command.js";
import { REDUCED_MOTION, PHONE, expect, test } from "../support/fixtures.js";

test.use(REDUCED_MOTION);

const AMBER = ready("amber", "happy");
const SOLUTION = solutionOf(AMBER).faces;

const piece = (app, number) => app.button(new RegExp(`^Piece ${number}, (in|on) the`));
const face = (app, name) => app.button(new RegExp(`^The ${name} face`));

async function open(app, text = AMBER, mode) {
  await app.page.goto(linkTo(app.site, text));
  await expect(app.caption).not.toBeEmpty();
  if (mode) await app.mode(mode);
}

/** Runs in the page: the timer's seconds pass only when the test calls `tick`. */
function holdTimer() {
  window.setInterval = (tick) => ((window.tick = tick), 0);
}

/** Reads the drawn net: its six outlines cover 98 cells between them, and none twice. */
async function expectWholeNet(app) {
  await expect(app.caption).toContainText("Solved in");
  const covers = () =>
    app.page.locator(".flat svg.picture").evaluate((svg) => {
      const pieces = [...svg.querySelectorAll('[aria-hidden] [data-spot^="block"]')];
      const front = svg.querySelector('[data-spot="cell 0"]').getBBox();
      const counts = [0, 0, 0, 0];
      for (let row = -4; row <= 8; row++) {
        for (let column = -4; column <= 12; column++) {
          const point = new DOMPoint(front.x + (column * front.width) / 4, front.y + (row * front.height) / 4);
          counts[pieces.filter((it) => it.isPointInFill(point)).length] += 1;
        }
      }
      return counts.slice(1);
    });
  await expect.poll(covers).toEqual([98, 0, 0]);
}

async function assemble(app, press) {
  await open(app);
  for (const { face: name, piece: number, flipped, turns } of SOLUTION) {
    await press(piece(app, number));
    if (flipped) await press(app.button("Flip"));
    await press(face(app, name));
    for (let turn = 0; turn < turns; turn++) await press(app.button("Turn"));
  }
  await expect(app.result).toBeVisible();
}

test("a cube is assembled by pointer, and the link holds it", async ({ app, friend }) => {
  await assemble(app, (button) => button.click());
  await expectWholeNet(app);
  await friend.page.goto(await app.share());
  await expectWholeNet(friend);
  await app.press("Watch it fold");
  await expect(app.button("Pause")).toBeVisible();
});

test("it is assembled by keyboard alone", async ({ app, page }) => {
  await open(app);
  const ways = { front: "Up", top: "Up", right: "Down Right", bottom: "Down", left: "Up Left", back: "Left" };
  for (const { face: name, piece: number, flipped, turns } of SOLUTION) {
    const arrows = ways[name].split(" ").map((way) => `Arrow${way}`);
    for (const key of [String(number), ...(flipped ? "f" : ""), ..."t".repeat(turns), ...arrows]) await page.keyboard.press(key);
    await expect(face(app, name)).toBeFocused();
    await page.keyboard.press("Enter");
  }
  await expectWholeNet(app);
});

test("an arrow key that comes before the net is drawn still moves the focus", async ({ app, page }) => {
  await page.addInitScript(() => {
    const { observe } = ResizeObserver.prototype;
    const allowed = new Promise((allow) => (window.measure = allow));
    ResizeObserver.prototype.observe = function (element) {
      allowed.then(() => observe.call(this, element));
    };
  });
  await page.goto(linkTo(app.site, AMBER));
  await expect(app.caption).not.toBeEmpty();
  await page.keyboard.press("ArrowUp");
  await page.evaluate(() => window.measure());
  await expect(face(app, "front")).toBeFocused();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("it is assembled by touch, on the first screen", async ({ app, friend }) => {
    await assemble(app, async (button) => {
      await expect(button).toBeInViewport({ ratio: 1 });
      const { width, height } = await button.boundingBox();
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
      await button.tap();
    });
    // The result card takes the net's place on a phone.
    await friend.page.setViewportSize({ width: 1024, height: 768 });
    await friend.page.goto(await app.share());
    await expectWholeNet(friend);
  });
});

test("pieces are dragged, faults are named, and hints mend them", async ({ app, page }) => {
  await page.addInitScript(holdTimer);
  await open(app);
  for (const [number, name] of [[1, "front"], [2, "top"], [3, "right"], [4, "left"]]) {
    await piece(app, number).dragTo(face(app, name));
    await expect(face(app, name)).toHaveAccessibleName(new RegExp(`piece ${number}$`));
  }
  await expect(app.caption).toContainText(/Pieces \d.* (overlap|leave a gap)/);
  await expectNoViolation(app, "Play");
  await page.evaluate(() => Array.from({ length: 61 }, () => window.tick()));
  await expect(page.getByRole("timer")).toHaveText("1:01");
  await face(app, "left").dragTo(piece(app, 4));
  await expect(face(app, "left")).toHaveAccessibleName(/empty$/);
  await app.press("Hint");
  await expect(app.caption).toContainText("cannot be finished");
  for (let press = 0; press < 30; press++) await page.keyboard.press("h");
  await expectWholeNet(app);
});

test("a reload keeps the timer and Undo", async ({ app, page }) => {
  await page.addInitScript(holdTimer);
  await open(app);
  await piece(app, 1).click();
  await face(app, "front").click();
  await expect(face(app, "front")).toHaveAccessibleName(/piece 1$/);
  await app.drawn();
  await page.evaluate(() => Array.from({ length: 5 }, () => window.tick()));
  await expect(page.getByRole("timer")).toHaveText("0:05");
  await page.reload();
  await expect(page.getByRole("timer")).toHaveText("0:05");
  await app.press("Undo");
  await expect(face(app, "front")).toHaveAccessibleName(/empty$/);
});

test("Solve lists each solution, folds it and explodes it", async ({ app, page }) => {
  await open(app, ready("agate", "happy"), "Solve");
  await expect(app.summary).toContainText("3 solutions");
  await expect(page.locator(".measures")).toContainText("19/2");
  await app.maps.nth(2).click();
  await expect(app.chosenMap).toContainText("Solution 3");
  const shapes = page.locator(".cube svg.picture path");
  const closed = await shapes.count();
  await app.press("Pull apart");
  await expect.poll(() => shapes.count()).toBeGreaterThan(closed);
  await app.slider.fill("0");
  await expect(app.caption).toContainText("lie flat");
  await app.press("Next");
  await expect(app.caption).toContainText("to make the top");
  await expectNoViolation(app, "Solve");
  expect((await app.saveFigure("Net")).bytes.toString().match(/<text/g), "a number and a face for each piece").toHaveLength(12);
});

test("Learn goes from a matrix to the tree, whose nodes can be chosen", async ({ app, page }) => {
  await open(app, AMBER, "Learn");
  await app.press("Show piece 3", "Next");
  await expect(page.locator(".board")).toContainText("Matrix 17");
  await expectNoViolation(app, "matrices");
  await app.press("Next", "Next", "Yes");
  await expect(app.caption).toContainText("Look again");
  await app.button("No").press("Enter");
  await expect(app.button("Next")).toBeFocused();
  await expect(app.caption).toContainText("Neither has a cell");
  await app.press("All pairs");
  await page.locator(".board .canvas").hover({ position: { x: 200, y: 300 } });
  await expect(app.caption).toContainText(/^Row \d+, column \d+ is [01]/);
  await app.press("Best start");
  await expect(app.caption).toContainText("The least is 2");
  await app.press("The tree", /level 5$/);
  await expect(app.caption).toContainText("The cube is whole");
  await expect(page.locator(".cube .canvas")).toHaveAccessibleName(/(On the .*){6}/);
  await expectNoViolation(app, "the tree");
  await page.reload();
  await expect(app.caption).toContainText("The cube is whole");
});

test("a challenge's lesson goes from the column sums to the study", async ({ app, friend }) => {
  await open(app);
  await app.press("Share", "Challenge");
  await friend.page.goto(await app.dialog.getByRole("textbox", { name: "Link" }).inputValue());
  await friend.mode("Learn");
  await expect(friend.button("The tree")).toBeDisabled();
  await friend.press("Best start", "Next");
  await expect(friend.caption).toContainText("calls cs1");
  await friend.press("Next");
  await expect(friend.button("The study")).toHaveAttribute("aria-pressed", "true");
  await friend.press("Cubes");
  await expect(friend.page.locator("tbody tr").first()).toBeVisible();
  await expect(friend.page.locator("tbody tr.current")).toHaveCount(0);
});

test("a clicker goes on through the study's pages, and back out of the first", async ({ app, page }) => {
  await open(app, AMBER, "Learn");
  await app.press("The study", "Present");
  await expect(async () => {
    await page.keyboard.press("PageDown");
    await expect(app.button("Components")).toHaveAttribute("aria-pressed", "true", { timeout: 100 });
  }).toPass({ intervals: [0], timeout: 20_000 });
  await expect(async () => {
    await page.keyboard.press("PageUp");
    await expect(page.locator(".panel.tree")).toBeVisible({ timeout: 100 });
  }).toPass({ intervals: [0], timeout: 20_000 });
});

test("an owner enters a cube cell by cell, or asks for a new one", async ({ app, page }) => {
  await open(app, AMBER, "Edit");
  await app.press("New puzzle", "4×4", "Start with bare rims");
  await expect(app.title).toHaveText("Amber (changed)");
  const rows = ready("sugar-lump", "happy").trim().split("\n").slice(2);
  const isRim = (row, column) => row % 3 === 0 || column % 3 === 0;
  for (const [row, line] of rows.entries()) {
    for (const [at, cell] of [...line].entries()) {
      const name = `Piece ${Math.floor(at / 5) + 1}, row ${row + 1}, column ${(at % 5) + 1}: empty`;
      if (cell === "#" && isRim(row, at % 5)) await page.getByLabel(name).click();
    }
  }
  await expect(app.caption).toContainText("1 solution");
  expect(await app.text()).toContain(rows.join("\n"));
  await app.press("Undo");
  await expect(app.caption).toContainText("55 cells, not 56");
  await expectNoViolation(app, "Edit");
  await app.press("New puzzle", "6×6", "Hard", "Make it");
  await expect(app.caption).toContainText("Pick a piece, and then a face");
  await expect(app.summary).toHaveText("6 pieces, 6×6");
  await app.mode("Solve");
  await expect(app.summary).toHaveText("Hard · 1 solution · 6×6");
});

test("a drawing is imported, and printed for a sheet's thickness", async ({ app, page }) => {
  await app.open();
  await app.enter(AMBER.split("\n").slice(2).join("\n").replaceAll("#", "x").replaceAll(".", "o"));
  await app.press("Print");
  const thickness = page.getByLabel("Sheet thickness");
  await thickness.fill("99");
  await thickness.blur();
  await expect(app.dialog).toContainText("from 1 to 22");
  await thickness.fill("3,5");
  await thickness.blur();
  await expect(app.dialog.locator(".preview")).toContainText("17.5 mm across");
  await expectNoViolation(app, "Print");
  const [file] = await Promise.all([page.waitForEvent("download"), app.press("SVG for a laser cutter")]);
  expect(await readFile(await file.path(), "utf8")).toContain('width="64.5mm" height="43mm"');
});
