// Tidying Happy Cubes away: back in the frame, and a heap sorted into cubes.
import { SMALL_SCREENS, expectFit, expectLargeTargets, expectLegible, expectNoViolation } from "../support/audit.js";
import { linkTo, ready, tantalizer } from "../support/command.js";
import { REDUCED_MOTION, expect, test } from "../support/fixtures.js";

test.use(REDUCED_MOTION);

/** A ready cube's six pieces, each as its rows. */
function piecesOf(name) {
  const rows = ready(name, "happy").match(/^[#. ]+$/gm).map((row) => row.split(" "));
  return rows[0].map((_, at) => rows.map((row) => row[at]).join("\n"));
}
const loose = (pieces) => `happy\nshape: 1x1x2\n${pieces.join("\n\n")}\n`;

const [AGATE, AMBER, ONYX] = ["agate", "amber", "onyx"].map(piecesOf);
const TWO_SETS = loose([...AMBER, ...AGATE]);
const HEAP = loose([...AMBER.flatMap((piece, at) => [piece, AGATE[at]]), ONYX[0]]);
/** Agate lying flat: each cell is its piece's number, or a dot. */
const DRAWING = tantalizer(["solve", "-"], `${ready("agate", "happy")}shape: flat 3x2\n`).trim().split("\n\n").at(-1);
const TEETH = DRAWING.split("\n").flatMap((row, y) => row.split(" ").flatMap((mark, x) => (mark === "." ? [[y + 1, x + 1]] : [])));

const cell = (app, [row, column]) => app.button(new RegExp(`^Row ${row}, column ${column}:`));

async function open(app, text, mode = "Edit") {
  await app.page.goto(linkTo(app.site, text));
  await app.mode(mode);
}

/** Reads the picture: a piece covers the middle of each cell of the hole, just once, unless it is a tooth. */
async function expectLayout(app) {
  await expect(app.caption).toContainText("The pieces fit");
  const notOnce = await app.page.locator(".frame svg.picture").evaluate((svg) => {
    const pieces = [...svg.querySelectorAll('[aria-hidden] [data-spot^="block"]')];
    const { x, y, width } = svg.querySelector('[data-spot="cell 0"]').getBBox();
    const cells = Array.from({ length: 13 * 9 }, (_, at) => [Math.floor(at / 13) + 1, (at % 13) + 1]);
    const middle = ([row, column]) => new DOMPoint(x + (column - 0.5) * width, y + (row - 0.5) * width);
    return cells.filter((it) => pieces.filter((piece) => piece.isPointInFill(middle(it))).length !== 1);
  });
  expect(notOnce).toEqual(TEETH);
}

test("a painted frame gives the layout, which a link holds and the set keeps", async ({ app, page, friend }) => {
  await open(app, TWO_SETS);
  await app.press("Set 2", "Back in the frame");
  await expect(app.caption).toContainText("leave room for 19");
  for (const tooth of TEETH.slice(1)) await cell(app, tooth).click();
  await expect(app.caption).toContainText("18 of 19");
  await page.reload();
  await cell(app, TEETH[0]).click();
  await expectLayout(app);
  await expectNoViolation(app, "a painted frame");

  await friend.page.goto(await app.share());
  await expectLayout(friend);
  await friend.mode("Solve");
  await friend.slider.fill("1");
  await expect(friend.caption).toContainText("goes in next");

  await page.goBack();
  await app.press("Set 2", "Back in the frame");
  await expectLayout(app);
});

test("the keyboard goes round the frame", async ({ app, page }) => {
  await open(app, TWO_SETS);
  await app.press("Back in the frame");
  await page.keyboard.press("ArrowRight");
  await expect(cell(app, [1, 1])).toBeFocused();
  await page.keyboard.press("ArrowLeft");
  await expect(cell(app, [2, 1])).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(app.button("Row 2, column 1: a tooth")).toBeFocused();
  await app.press("Make one up");
  await expect(app.caption).toContainText("The pieces fit");
  await app.press("Undo");
  await expect(app.caption).toContainText("1 of 19");
});

test("a flat drawing is imported with its frame", async ({ app }) => {
  await app.open();
  await app.enter(`happy\nshape: frame\n${DRAWING}\n`);
  await app.mode("Edit");
  await expectLayout(app);
});

test("Print makes a frame for a cube, on paper and for a laser cutter", async ({ app }) => {
  await open(app, ready("agate", "happy"), "Play");
  await app.press("Print", "In a frame");
  await expect(app.dialog.locator(".preview")).toContainText("the frame that keeps them");
  const { bytes } = await app.download("SVG with a frame");
  expect(bytes.toString().match(/<path/g)).toHaveLength(8);
});

test("a build's Print has a laser file of its pieces, and of its frame when it has one", async ({ app }) => {
  const cuts = async (label) => (await app.download(label)).bytes.toString().match(/<path/g);
  await open(app, TWO_SETS.replace("1x1x2", "1x1x1"));
  await app.press("Print");
  expect(await cuts("SVG for a laser cutter")).toHaveLength(12);
  await expect(app.button("SVG with a frame")).toBeHidden();
  await app.press("Close");
  await app.press("Back in the frame", "Make one up");
  await expect(app.caption).toContainText("The pieces fit");
  await app.press("Print");
  expect(await cuts("SVG with a frame")).toHaveLength(8);
});

test("a heap is parted into cubes, which can be put together and kept as sets", async ({ app, page }) => {
  await open(app, HEAP);
  await app.press("More", "Sort a heap");
  const status = app.dialog.getByRole("status");
  await expect(status).toHaveText("These pieces make 2 whole cubes. One piece is left over.");
  const rows = await app.dialog.getByRole("img", { name: /^Pieces/ }).evaluateAll((all) => all.map((it) => it.ariaLabel.match(/\d+/g)));
  expect(rows.flat().map(Number).sort((a, b) => a - b)).toEqual(Array.from({ length: 13 }, (_, at) => at + 1));
  await expectNoViolation(app, "a sorted heap");

  await app.button("Put it together").last().click();
  await expect(app.caption).toContainText("It is built, with every piece");
  await page.goBack();
  await app.press("More", "Sort a heap", "Keep these as my sets");
  for (const set of ["Set 1", "Set 2"]) {
    await app.press(set);
    await expect(app.caption).toContainText(/makes a cube|indicators/);
  }
  await page.reload();
  await app.press("More", "Sort a heap");
  await expect(status).toContainText("2 whole cubes");
  await expect(app.button("Keep these as my sets")).toBeHidden();
});

for (const viewport of SMALL_SCREENS) {
  test(`the heap and the frame suit ${viewport.width}×${viewport.height}`, async ({ app, page }) => {
    const audit = async (screen) => {
      for (const check of [expectFit, expectLargeTargets, expectLegible]) await check(app, screen);
    };
    await page.setViewportSize(viewport);
    await open(app, HEAP);
    await app.press("More", "Sort a heap");
    await expect(app.button("Keep these as my sets")).toBeVisible();
    await audit("the heap");
    await app.press("Keep these as my sets", "Back in the frame");
    await expect(cell(app, [1, 1])).toBeVisible();
    await audit("the frame");
  });
}
