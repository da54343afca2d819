// Bigger shapes from a box of Happy Cube pieces.
import { SMALL_SCREENS, expectFit, expectLargeTargets, expectLegible, expectNoViolation } from "../support/audit.js";
import { linkTo, ready } from "../support/command.js";
import { PHONE, REDUCED_MOTION, expect, test } from "../support/fixtures.js";

test.use(REDUCED_MOTION);

const READY = ready("ready-box", "builds");
/** Two cubes, whose pieces also make a beam of two. */
const SETS = {
  Sky: `##.#. .#.## #.#.# .#.## ##.## ..#..
##### .#### ##### ####. .#### .###.
.###. ####. .###. .#### ####. #####
##### .#### ##### ####. .#### .###.
..#.. ..#.. .#.#. ..#.. ..#.# ..#..`,
  Moss: `#.#.. ##.## .#.## .#.#. ..#.. ..#.#
####. .###. ##### .###. .###. #####
.#### ##### .###. ##### ##### .###.
####. .###. ##### .###. .###. #####
.#.#. ..#.. ##.#. ##.## ..#.. .#.#.`,
};

const shape = (app) => app.page.getByRole("img", { name: /with \d+ faces/ });
const entry = (app, name) => app.page.locator(".gallery .choice", { hasText: name });
const setButtons = (app) => app.page.getByRole("group", { name: "Sets" }).getByRole("button");

async function open(app, mode, text = READY) {
  await app.page.goto(linkTo(app.site, text));
  await app.mode(mode);
}

async function openBox(app, name = /^My box/) {
  await app.title.click();
  await app.dialog.getByRole("button", { name: "Happy Cubes", exact: true }).click();
  await app.press(name);
}

/** Presses the full cells of a set's rims, within the page, since there are some fifty. */
async function enterSet(app, name, first) {
  await expect(app.caption).toContainText("Press the cells of each rim");
  await app.button(`Piece ${first}, row 1, column 1: empty`).waitFor();
  const labels = SETS[name].split("\n").flatMap((line, row) =>
    [...line].flatMap((mark, at) => (mark === "#" ? [`Piece ${first + Math.floor(at / 6)}, row ${row + 1}, column ${(at % 6) + 1}: empty`] : [])));
  await app.page.evaluate((labels) => {
    const cells = labels.flatMap((label) => [...document.querySelectorAll(`[aria-label="${label}"]`)]);
    for (const cell of cells) cell.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  }, labels);
  await expect(app.caption).toContainText(/1 way|1 solution/);
  await app.press("More");
  await app.page.getByLabel("Name", { exact: true }).fill(name);
  // A press outside the dialog closes it, and must keep what was typed.
  await app.page.mouse.click(1, 1);
}

/** Presses the middle of the part of the shape's picture that has a spot. */
async function pressShape(app, spot, how = "click") {
  const { x, y, width, height } = await shape(app).locator(`[data-spot="${spot}"]`).last().boundingBox();
  await (how === "tap" ? app.page.touchscreen.tap(x + width / 2, y + height / 2) : app.page.mouse.click(x + width / 2, y + height / 2));
}

/** The spot of the highest face in the editor's picture. */
function topFace(app) {
  return shape(app).locator("[data-spot]").evaluateAll((faces) => {
    const middle = (it) => it.getBBox().y + it.getBBox().height / 2;
    return faces.reduce((top, it) => (middle(it) < middle(top) ? it : top)).dataset.spot;
  });
}

const drawnPieces = (app) => shape(app).locator('[data-spot^="block"]').evaluateAll((cells) => new Set(cells.map((it) => it.dataset.spot)).size);

test("two sets are entered, and built into a beam that reopens from its link", async ({ app, page, friend }) => {
  await app.open();
  await openBox(app);
  await enterSet(app, "Sky", 1);
  await app.press("Add a set");
  await enterSet(app, "Moss", 7);
  await expect(setButtons(app)).toHaveText(["Sky", "Moss"]);

  await app.mode("Solve");
  await expect(entry(app, "Beam of 2")).toContainText("Possible");
  await expect(entry(app, "Star")).toContainText("Too few pieces");
  await expect(app.caption).toContainText("It is built, with 2 pieces left over");

  await app.mode("Play");
  for (let placed = 1; placed <= 10; placed++) {
    await page.keyboard.press("h");
    await expect(app.caption).toContainText("can still be finished");
    await page.keyboard.press("h");
    await page.keyboard.press("h");
    await expect(page.locator(".goal .done")).toHaveText(`${placed} of 10 pieces placed`);
  }
  await expect(app.result).toBeVisible();
  await friend.page.goto(await app.share());
  await expect(friend.caption).toContainText("No overlap, and no gap");
  await expect(friend.button(/^Piece \d+, on the shape/)).toHaveCount(10);
  await friend.mode("Edit");
  await friend.press("More");
  await expect(friend.button("Add to my box")).toBeVisible();

  await page.goto(app.site);
  await openBox(app, /^My box 2 sets/);
  await expect(setButtons(app)).toHaveText(["Sky", "Moss"]);
});

test("imported sets join my box, a second tab shares it, and Undo brings a set back", async ({ app, page }) => {
  await app.open();
  for (const [name, rows] of Object.entries(SETS)) {
    await app.paste(`happy\ntitle: ${name}\n${rows}`);
    await app.press("Add to my box");
    await expect(app.button(name)).toHaveAttribute("aria-pressed", "true");
  }
  await app.press("More", "Remove this set");
  await page.reload();
  await expect(setButtons(app)).toHaveText(["Sky"]);
  await app.press("Undo");
  const tab = new app.constructor(await page.context().newPage(), app.site);
  await tab.open();
  await openBox(tab);
  await expect(setButtons(tab)).toHaveText(["Sky", "Moss"]);
});

test("the ready box builds a star piece by piece, and Back and a reload keep the place", async ({ app, page }) => {
  await app.open();
  await openBox(app, /^Ready box/);
  await expect(page.locator(".gallery .solved")).toHaveCount(8);
  await entry(app, "Star").click();
  await app.slider.fill("300");
  await expect(app.caption).toContainText(/^Piece \d+ \(Set \d\) goes on the/);
  const step = await app.caption.textContent();
  await expect.poll(() => drawnPieces(app)).toBe(3);
  await expect(page).toHaveURL(await app.share());
  await page.reload();
  await expect(app.caption).toHaveText(step);
  await app.slider.fill("3000");
  await app.press("Pull apart");
  await expect.poll(() => drawnPieces(app)).toBe(30);
  await page.goBack();
  await expect(app.title).toHaveText("Beam of 2");

  await app.press("Print");
  await expect(app.dialog.locator(".preview")).toContainText("Step 10");
  await expect(app.dialog.locator(".preview > svg")).toHaveCount(2);
});

test("pieces go on by pointer and by keyboard, and a misfit is named", async ({ app, page }) => {
  await open(app, "Play");
  await app.press(/^Piece 1, in the tray/, "Next face");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowDown");
  await expect(app.button(/^Piece 2, in the tray/)).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(app.caption).toContainText("Piece 2 fits");
  const captions = [];
  for (let turn = 0; turn < 4; turn++) {
    await app.press("Turn");
    captions.push(await app.caption.textContent());
  }
  expect(captions).toContainEqual(expect.stringMatching(/Pieces 1 and 2 (overlap|leave a gap)/));
  await page.keyboard.press("Delete");
  await expect.poll(() => drawnPieces(app)).toBe(1);
  await app.drawn();
  const empty = await shape(app).locator('[data-spot^="cell"]').last().boundingBox();
  await app.button(/^Piece 9, in the tray/).hover();
  await page.mouse.down();
  await page.mouse.move(empty.x + empty.width / 2, empty.y + empty.height / 2, { steps: 4 });
  await page.mouse.up();
  await expect(app.button(/on the shape/)).toHaveCount(2);
  await expect(app.button(/^Piece 9, on the shape/)).toBeVisible();
});

test("the shape is edited by pointer and by keyboard", async ({ app, page }) => {
  await open(app, "Edit");
  await page.keyboard.press("a");
  await expect(app.title).toHaveText("Beam of 3");
  await page.keyboard.press("Delete");
  await expect(app.title).toHaveText("Beam of 2");
  await pressShape(app, await topFace(app));
  await expect(app.title).toHaveText("L of 3");
  await expect(app.caption).toContainText("These pieces can make this shape");
  await app.press("Remove cubes");
  await pressShape(app, await topFace(app));
  await expect(app.title).toHaveText("Beam of 2");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a tap adds a cube, and choosing from the gallery shows the shape", async ({ app }) => {
    await open(app, "Edit");
    await app.press("Add a set");
    await expect(app.button("Set 7")).toBeInViewport({ ratio: 0.9 });
    await app.press("Shape");
    await expect(app.caption).toContainText("Press a face to put a cube on it");
    await pressShape(app, await topFace(app), "tap");
    await expect(app.title).toHaveText("L of 3");
    await app.mode("Solve");
    await app.press("What can I build?");
    await entry(app, "Big cube").tap();
    await expect(shape(app)).toHaveAccessibleName(/^Big cube/);
  });

  for (const viewport of SMALL_SCREENS) {
    test(`every screen fits and is accessible at ${viewport.width}×${viewport.height}`, async ({ app, page }) => {
      await page.setViewportSize(viewport);
      await open(app, "Play");
      const piece = await app.button(/^Piece 36, in the tray/).boundingBox();
      expect(piece.width).toBeGreaterThanOrEqual(viewport.width > viewport.height ? 44 : 36);
      const screens = [["Play"], ["Solve"], ["Solve", "What can I build?"], ["Learn", /Edges/], ["Learn", /Corners/], ["Learn", /Counting/], ["Edit"], ["Edit", "Shape"], ["Edit", "Sets", "More"]];
      for (const [mode, ...buttons] of screens) {
        await app.mode(mode);
        await app.press(...buttons);
        for (const check of [expectFit, expectLargeTargets, expectLegible]) await check(app, `${mode} ${buttons}`);
        if (viewport === SMALL_SCREENS[0] && mode !== "Learn") await expectNoViolation(app, mode);
      }
    });
  }
});
