// The digit cube, in every mode.
import { expectNoViolation, overflowing } from "../support/audit.js";
import { linkTo, ready, tantalizer } from "../support/command.js";
import { REDUCED_MOTION, PHONE, expect, test } from "../support/fixtures.js";
import { finger, mouse } from "../support/hands.js";
import { printed } from "../support/teacher.js";

test.use({ ...REDUCED_MOTION, viewport: { width: 1024, height: 768 } });

const ENIGMA = ready("enigma-362", "digit");
const DOWN = "Bottom twist";

async function open(app, mode, text = ENIGMA) {
  await app.page.goto(linkTo(app.site, text));
  await expect(app.button(/^The front face/)).toBeVisible();
  if (mode) await app.mode(mode);
}

async function type(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

/** Drags the cube, after which this face must be in front. */
async function pull(app, drag, [across, down], face) {
  const { x, y, width, height } = await app.page.locator(".twisting").boundingBox();
  const from = { x: x + width * 0.4, y: y + height * 0.5 };
  await drag(from, { x: from.x + across, y: from.y + down });
  await expect(app.caption).toContainText(`The ${face} face`);
}

/** The digits that have been written out beside the riddle. */
async function written(page) {
  return (await page.locator(".riddle .look").allTextContents()).join("");
}

/** Reads the largest digit that is drawn: both have six bars, and a 6 has its loop below its middle. */
function sixOrNine(page) {
  return page.locator(".cube svg.picture").evaluate((svg) => {
    const digits = [...svg.querySelectorAll("path")].filter((path) => path.getAttribute("d").split("M").length === 7);
    const [largest] = digits.sort((a, b) => b.getBBox().height - a.getBBox().height);
    const heights = largest.getAttribute("d").match(/[\d.]+/g).filter((_, at) => at % 2).map(Number);
    const { y, height } = largest.getBBox();
    return heights.reduce((sum, it) => sum + it) / heights.length > y + height / 2 ? 6 : 9;
  });
}

test("the cube of Enigma 362 is entered by hand and accepted, and the link says that it is solved", async ({ app, friend }) => {
  await app.open();
  await app.press("Digit cube", "7", DOWN, "9", DOWN, "2", DOWN, "1", "Check");
  await expect(app.caption).toHaveText("The first digit of the second number fails. The right face is blank.");
  await app.press("5", /^The left face/, "8", "Turn", "Check");
  await expect(app.caption).toContainText("on its side, which cannot be read. No fresh start gets further.");
  await app.press("Undo", "Check");
  await expect(app.caption).toHaveText("Solved! Your cube fits, and its answer is 5189.");
  expect(await written(app.page)).toBe("7921562515685189");

  await friend.page.goto(await app.share());
  await expect(friend.caption).toHaveText("Solved! Your cube fits, and its answer is 5189.");
});

test("1521 is refuted at its fourth digit, on the cube and as a claim", async ({ app, page }) => {
  await open(app);
  await type(page, "1 ArrowDown 5 ArrowDown 2 ArrowDown 1 c");
  await expect(app.caption).toContainText("The fourth digit of the first number fails. The front and bottom faces");
  await expect(page.locator(".riddle li.wrong .chips > :last-child")).toHaveClass(/now/);
  expect(await overflowing(page)).toEqual([]);
  await expectNoViolation(app, "Play");

  await app.press("Learn", "A claim");
  await expect(app.caption).toContainText("1521 fails at its fourth digit.");
  await page.getByLabel("Numbers to test").fill("7921 5625");
  await page.keyboard.press("Enter");
  await expect(app.caption).toContainText("This cube gives those numbers.");
  await expectNoViolation(app, "A claim");
});

test("a 6 that is dragged head over heels is drawn as a 9", async ({ app, page }) => {
  await open(app);
  await app.press("6");
  await expect.poll(() => sixOrNine(page)).toBe(6);
  await pull(app, mouse(app), [0, -90], "bottom");
  await pull(app, mouse(app), [0, -90], "back");
  await pull(app, mouse(app), [-90, 0], "right");
  await pull(app, mouse(app), [-12, 0], "right");
  await pull(app, mouse(app), [-90, 0], "front");
  await expect(app.caption).toContainText("a 6 upside down, which reads 9");
  await expect.poll(() => sixOrNine(page)).toBe(9);
});

test("Solve writes the numbers out, and a clicker steps through it and the lesson", async ({ app, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await open(app, "Solve");
  await expect(app.caption).toHaveText("2 solutions. The answer is unique: 5189.");
  await expect(app.maps).toContainText(["top 6 upside down", "top 9,"]);
  await expectNoViolation(app, "Solve");
  expect((await app.saveFigure("Net")).bytes.toString()).toContain(">bottom</text>");

  await app.press("Present");
  for (const said of ["reads 7", "bottom twist", "6 is upside down, so it reads 9"]) {
    await page.keyboard.press("PageDown");
    await expect(app.caption).toContainText(said);
  }
  expect(await written(page)).toBe("79");
  await app.mode("Learn");
  const pages = [[2, "6 and 9 swap"], [4, "visits the right, top, back and right"], [3, "leaves 69 cubes"], [4, "1521 fails"]];
  for (const [presses, said] of pages) {
    await type(page, Array(presses).fill("PageDown").join(" "));
    await expect(app.caption).toContainText(said);
    expect(await overflowing(page)).toEqual([]);
  }
});

test("a riddle is built and typed, with its count live, and a bad word loses nothing", async ({ app, page }) => {
  await open(app, "Edit", "ask any: look");
  const text = page.getByLabel("The riddle as text");
  await page.getByLabel("Property", { exact: true }).selectOption("a cube number");
  await app.press("Left twist", "Look", "6 is 9");
  await expect(app.caption).toContainText("2 solutions. The answer is not unique. It has 2 values: 27, 64.");
  await expect(text).toHaveValue(/six-nine: same\nask cube: look left look/);
  await expectNoViolation(app, "Edit");

  await text.press("Control+End");
  await text.pressSequentially("read squ");
  await expect(page.locator(".typing .error")).toContainText("Line 5: “squ” is not a property. Write square, twice-square,");
  expect(await overflowing(page)).toEqual([]);
  await app.press("Play");
  await page.reload();
  await app.press("Edit");
  await expect(text).toHaveValue(/read squ$/);
  await text.press("Control+End");
  await text.pressSequentially("are: look");
  await expect(app.caption).toHaveText("1 solution. The answer is unique: 64.");

  await app.press("New puzzle", "Make it");
  await expect(app.title).toContainText("Digit cube, no.");
  await expect(app.caption).toContainText("Write a digit on the front face");
  const seed = (await app.title.textContent()).match(/\d+/)[0];
  await app.mode("Edit");
  await expect(app.button("Undo")).toBeDisabled();
  await expect(text).toHaveValue(tantalizer(["generate", "digits", "--seed", seed]));
});

test("text with a typo is never passed off as the lines before it, and is never lost", async ({ app, page }) => {
  await open(app, "Edit", "ask square: look");
  const text = page.getByLabel("The riddle as text");
  const [good, bad] = [await text.inputValue(), "ask square: look\ntwist lft\nread cube: look"];
  await text.evaluate((field, typed) => {
    field.value = typed;
    field.dispatchEvent(new InputEvent("input", { bubbles: true, inputType: "insertFromPaste" }));
  }, bad);
  await expect(page.locator(".typing .error")).toContainText("Line 2: “lft” is not a twist.");
  await app.press("Add to my puzzles");
  await expect(app.caption).toContainText("Not added: the text has an error.");
  expect(await app.text()).toBe(bad);
  await app.press("Share", "Challenge");
  await expect(app.dialog).toContainText("The puzzle’s text has an error.");
  await expect(app.dialog.getByRole("textbox", { name: "Link" })).toHaveCount(0);
  await app.press("Close", "Play");
  await expect(page.locator(".reminder")).toContainText("this is the puzzle as it last was");

  await app.press("Mend it", "Undo");
  await expect(text).toHaveValue(good);
  await app.press("Redo");
  await expect(text).toHaveValue(bad);
  await page.reload();
  await expect(text).toHaveValue(bad);
});

test("several properties, repeats and home are set with the controls, and Solve shows them", async ({ app, page }) => {
  await open(app, "Edit", "ask square: look left look left look");
  await app.press("Another property");
  await expect(app.caption).toContainText("2 values: 196, 784.");
  await app.press("Repeats");
  await expect(app.caption).toContainText("3 values: 196, 441, 784.");
  expect(await overflowing(page)).toEqual([]);
  await expectNoViolation(app, "Two properties");
  await app.press("Home");
  await expect(page.getByLabel("The riddle as text")).toHaveValue(
    /repeats: allowed\nask square multiple-of-7: look left look left look\nhome\n$/,
  );

  await app.mode("Solve");
  await expect(page.locator(".riddle li")).toContainText(["a square and a multiple of 7", "Go home"]);
  await expect(page.locator(".cube svg.picture")).toContainText("a multiple of 7");
});

test("a challenge's lesson searches for no cube until the riddle is solved", async ({ app, friend }) => {
  await open(app, undefined, "ask equals-7: look");
  await app.press("Share", "Challenge");
  await friend.page.goto(await app.dialog.getByRole("textbox", { name: "Link" }).inputValue());
  await friend.press("Learn", "Runs");
  for (const name of ["Cubes left", "A claim", "Next"]) await expect(friend.button(name)).toBeDisabled();
  await friend.press("Play", "7", "Check");
  await expect(friend.caption).toContainText("Solved!");
  await friend.press("Learn", "Cubes left");
  await expect(friend.caption).toContainText("leaves 1 cube.");
});

test("an imported riddle with millions of solutions shows progress, and is cancelled", async ({ app, page }) => {
  await app.open();
  await app.enter("fresh\nread any: look\n".repeat(100));
  await app.mode("Solve");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await app.press("Cancel");
  await expect(app.caption).toContainText(/At least [\d,]+ solutions when the count stopped/);
  await expect(app.maps).toHaveCount(20);

  await app.mode("Learn");
  await app.press("A claim", "Back", "Cancel");
  await expect(app.caption).toHaveText("The count was stopped before the end.");
  await expect(app.button("Count again")).toBeVisible();
});

test("the net is printed blank and filled, but a challenge keeps its secret", async ({ app, page, friend }) => {
  await open(app);
  await app.press("Print", "Solution");
  expect(await printed(app)).toEqual(Array(2).fill("210×297"));
  await expect(page.locator("#pages > svg").last()).toContainText("7921, 5625, 1568, 5189");

  await app.press("Close", "Share", "Challenge");
  await friend.page.goto(await app.dialog.getByRole("textbox", { name: "Link" }).inputValue());
  await friend.press("Print");
  await expect(friend.button("Blank net")).toBeVisible();
  await expect(friend.page.getByRole("button", { name: /^(Solution|Solve|Hint)$/, includeHidden: true })).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the gentlest riddle is picked, and solved by touch, with a hint", async ({ app, page }) => {
    await open(app);
    await app.pick("Head over Heels");
    await app.button("Write").tap();
    await app.button("1").tap();
    await pull(app, await finger(app), [-90, 0], "right");
    for (const name of ["6", "Left twist", "4", "Hint", "More", "Do it", "Check"]) {
      expect(await overflowing(page), name).toEqual([]);
      await app.button(name).tap();
    }
    await expect(app.result).toContainText("18");
    await expect(app.caption).toContainText("its answer is 18");
  });
});
