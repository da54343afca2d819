// The nine-colour cube, in every mode.
import { readFile } from "node:fs/promises";
import { expectNoViolation } from "../support/audit.js";
import { solutionOf, tantalizer } from "../support/command.js";
import { REDUCED_MOTION, PHONE, expect, test } from "../support/fixtures.js";
import { printed } from "../support/teacher.js";

test.use(REDUCED_MOTION);

const FIGURE_1 = "nine\ntricube: straight 1 2 3\n12 14 23 35 46 47 56 58 69 78 79 89";
const PIECES = ["long piece 1–2–3", ...FIGURE_1.split("\n")[2].split(" ").map(([a, b]) => `short piece ${a}–${b}`)];

/** Cells count from 1, as the command prints them. */
function cell(number) {
  const [x, y, z] = [1, 3, 9].map((stride) => Math.floor((number - 1) / stride) % 3);
  return new RegExp(`^${["bottom", "middle", "top"][z]} layer, row ${y + 1}, column ${x + 1}:`);
}

async function open(app, mode) {
  await app.open();
  await app.press("Nine colours");
  await expect(app.title).toHaveText("Farhi's nine colours");
  if (mode) await app.mode(mode);
}

/** Reads the number drawn in each cell of the layers, and checks all nine planes. */
async function expectSolvedCube(app) {
  await expect(app.caption).toContainText("Solved in 13 moves!");
  const drawn = await app.page.locator(".cube svg.picture").evaluate((svg) => {
    const middle = (element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    };
    const texts = [...svg.querySelectorAll("text")].map((text) => [middle(text), text.textContent]);
    return [...svg.querySelectorAll('[role=button][data-spot^="cell"]')].map((button) => {
      const [x, y] = middle(button);
      return texts.find(([at]) => Math.hypot(at[0] - x, at[1] - y) < 8)?.[1];
    });
  });
  for (const stride of [1, 3, 9]) {
    for (const at of [0, 1, 2]) {
      expect(drawn.filter((_, index) => Math.floor(index / stride) % 3 === at).sort().join("")).toBe("123456789");
    }
  }
}

function solution() {
  return solutionOf(FIGURE_1).cells;
}

async function solveBy(app, press) {
  await open(app);
  for (const [piece, cells] of solution().entries()) {
    await press(`${PIECES[piece]}, in the tray`);
    for (const number of cells.slice(0, 2)) {
      await expect(app.button(cell(number))).toHaveAccessibleName(/offered$/);
      await press(cell(number));
    }
  }
  await expect(app.result).toBeVisible();
}

test("Figure 1's set is solved by pointer, and the link holds the cube", async ({ app, friend }) => {
  await solveBy(app, (name) => app.button(name).click());
  await expectSolvedCube(app);
  await friend.page.goto(await app.share());
  await expectSolvedCube(friend);
  await app.press("See the others");
  await expect(app.chosenMap).toContainText("Solution 1");
});

test("it is solved by keyboard alone", async ({ app, page }) => {
  await open(app);
  await page.keyboard.press("ArrowRight");
  let [column, row] = [0, 0];
  for (const cells of solution()) {
    await page.keyboard.press("n");
    for (const index of cells.slice(0, 2).map((number) => number - 1)) {
      const to = [(index % 3) + 3 * Math.floor(index / 9), Math.floor(index / 3) % 3];
      for (; column !== to[0]; column = (column + 1) % 9) await page.keyboard.press("ArrowRight");
      for (; row !== to[1]; row = (row + 1) % 3) await page.keyboard.press("ArrowDown");
      await expect(app.button(cell(index + 1))).toBeFocused();
      await page.keyboard.press("Enter");
    }
  }
  await expectSolvedCube(app);
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, ...REDUCED_MOTION });

  test("it is solved by touch, on targets of a finger's size", async ({ app, page }) => {
    await solveBy(app, async (name) => {
      await app.button(name).waitFor();
      const sizes = await page.locator(".cube [role=button]").evaluateAll((all) => {
        return all.map((it) => it.getBoundingClientRect()).map(({ width, height }) => Math.min(width, height));
      });
      expect(sizes).toHaveLength(27 + 13);
      expect(Math.min(...sizes)).toBeGreaterThanOrEqual(44);
      await app.button(name).tap();
    });
    // A phone shows the finished cube without its layers.
    await page.setViewportSize({ width: 1024, height: 768 });
    await expect(app.button(cell(27))).toBeVisible();
    await expectSolvedCube(app);
  });
});

test("repeats and forced cells are marked, and a hint knows a dead end", async ({ app, page }) => {
  await open(app);
  await app.press(/^long piece/, cell(1), cell(10), /^short piece 1–2/, cell(14), "Turn", "Place");
  await expect(app.button(cell(27))).toHaveAccessibleName(/needs red\s\(1\)/);
  await app.press(/^short piece 1–4/, cell(2), cell(3));
  await expect(page.locator(".cube").getByText("!").first()).toBeVisible();
  await app.press("Hint");
  await expect(app.caption).toContainText("This position cannot be finished");
  await app.press("Undo", "Undo", "Hint");
  await expect(app.caption).toContainText("This position can still be finished");
});

test("solutions are filtered, assembled, exploded and transformed", async ({ app, page }) => {
  await open(app, "Solve");
  await expect(app.summary).toHaveText("190 solutions · class 10 of 148");
  await page.getByText("Filters and details").click();
  await expect(page.getByText("is named “/:Z[yz”. This solution’s code is 167.")).toBeVisible();
  await app.press("Centre");
  await expect(app.maps).toHaveCount(8);
  await app.press("Anywhere", "A few moves away", /^Slide a layer/);
  await expect(app.maps).toHaveCount(2);
  await expect(app.maps.last()).toHaveAttribute("aria-selected", "true");

  const chosen = await app.chosenMap.locator("b").textContent();
  await app.press("Pull apart", "Back", "Back");
  await expect(app.caption).toContainText("goes in with");
  const caption = await app.caption.textContent();
  await page.reload();
  await expect(app.caption).toHaveText(caption);
  await expect(app.chosenMap.locator("b")).toHaveText(chosen);
  await expect(app.button("Pull apart")).toHaveAttribute("aria-pressed", "true");
});

test("the lesson runs on clicker keys to a table that sorts, compares, saves and opens", async ({ app, page }) => {
  await open(app, "Learn");
  await app.press("Next", "Next");
  await app.press("No");
  await expect(app.caption).toContainText("Count again");
  await app.press("Present");
  while (!(await app.caption.textContent()).includes("Every set is one of these")) {
    const before = page.url();
    await page.keyboard.press("PageDown");
    await expect(page).not.toHaveURL(before);
    await app.drawn();
  }
  const rows = page.locator("tbody tr");
  await expect(rows).toHaveCount(148);
  await page.keyboard.press("PageDown");
  await expect(rows.first()).not.toBeInViewport();
  await page.keyboard.press("Escape");

  await app.press("Compare with the paper");
  await expect(rows.nth(9).locator("del")).toHaveText("50");
  const [file] = await Promise.all([page.waitForEvent("download"), app.press("Download")]);
  expect(await readFile(await file.path(), "utf8")).toBe(tantalizer(["table"]));
  await app.press("Straight edge");
  await rows.first().getByRole("button").click();
  await expect(app.title).toHaveText("Class 7");
  await page.goBack();
  await expect(rows).toHaveCount(148);
});

test("a broken set is told its rule and kept, and a name or a seed makes a new one", async ({ app, page }) => {
  await open(app, "Edit");
  await app.press(/^Short piece 12, cube 2/);
  await expect(app.caption).toContainText("Each colour must be on three cubes, but colour 1 is on 4");
  await page.reload();
  await expect(app.button("Short piece 12, cube 2: red (1)")).toBeVisible();
  await page.getByText("Details", { exact: true }).click();
  await page.getByLabel("Name in Farhi’s paper").fill(".:Z[yz");
  await page.keyboard.press("Enter");
  await expect(app.summary).toContainText("0 solutions · class 1 of 148");

  await app.press("New puzzle", "Make it");
  await expect(app.title).toContainText("Nine colours, no.");
  await expect(app.caption).toContainText("Pick a piece, then its cells");
  const seed = (await app.title.textContent()).match(/\d+/)[0];
  expect(await app.text()).toBe(tantalizer(["generate", "nine", "--seed", seed]));

  await app.mode("Edit");
  await expect(app.button("Undo")).toBeDisabled();
  await page.goBack();
  await page.goBack();
  await expect(app.summary).toContainText("0 solutions · class 1 of 148");
});

test("a reload keeps the game's Undo", async ({ app, page }) => {
  await open(app);
  await app.press(/^long piece/, cell(1), cell(10));
  await page.reload();
  await expect(app.button("long piece 1–2–3, in the cube")).toBeVisible();
  await app.press("Undo");
  await expect(app.button("long piece 1–2–3, in the tray")).toBeVisible();
});

test("a challenge's lesson ends before the table", async ({ app, friend }) => {
  await open(app);
  await app.press("Share", "Challenge");
  await friend.page.goto(await app.dialog.getByRole("textbox", { name: "Link" }).inputValue());
  await friend.mode("Learn");
  await expect(friend.button("The table")).toBeDisabled();
  await friend.press("Counting", "Next", "Next", "Next", "Next");
  await expect(friend.caption).toContainText(": 148.");
  await expect(friend.button("Next")).toBeDisabled();
});

test("pasted text changes family, and each family is found as it was left", async ({ app, page }) => {
  await app.open();
  await app.press("Spin left");
  await app.enter("nine\ntitle: Mine\ntricube: bent 1 2 3\nname: /:Z[yz");
  await expect(app.summary).toHaveText("13 pieces, the long one bent");
  await app.press("Towers");
  await expect(app.moves).toHaveText("1 move");
  await page.goBack();
  await expect(app.title).toHaveText("Mine");
});

test("Back to another mode keeps the game", async ({ app, page }) => {
  await open(app, "Learn");
  await app.press("Play", /^long piece/, cell(1), cell(10));
  await page.goBack();
  await expect(app.button("Parity")).toBeVisible();
  await app.press("Play");
  await expect(app.button("long piece 1–2–3, in the cube")).toBeVisible();
});

test("stickers and a solution are printed", async ({ app, page }) => {
  await open(app);
  await app.press("Print", "Solution");
  expect(await printed(app)).toEqual(Array(3).fill("210×297"));
  await expect(page.locator("#pages > svg").last()).toContainText("Middle layer");
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing in the ${colorScheme} theme`, async ({ app, page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme });
    await open(app);
    for (const screen of ["Play", "Solve", "Edit", "Learn", "Counting", "The table"]) {
      await app.press(screen);
      if (screen === "Solve") await expect(app.chosenMap).toBeVisible();
      if (screen === "The table") await expect(page.locator("tbody tr")).toHaveCount(148);
      await expectNoViolation(app, screen);
    }
  });
}
