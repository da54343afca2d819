// A teacher gives the ready talks, makes one, and runs a race.
import { expectNoViolation, overflowing } from "../support/audit.js";
import { scan } from "../support/camera.js";
import { ready } from "../support/command.js";
import { expectSolvedTower } from "../support/drawing.js";
import { REDUCED_MOTION, expect, test } from "../support/fixtures.js";
import { solveByHand, typing } from "../support/hands.js";
import { saved, textFile } from "../support/teacher.js";

test.use({ ...REDUCED_MOTION, viewport: { width: 1024, height: 768 } });

const headingOf = ({ page }) => page.locator(".talk-header h1");

/** Starts a talk from the list, and gives its scenes' headings. */
async function give(app, title) {
  await app.press("Teach", "Talks");
  await app.dialog.getByRole("group", { name: title }).getByRole("button", { name: "Scenes" }).click();
  await app.dialog.locator(".scenes").waitFor();
  const headings = await app.dialog.locator(".scenes b").allTextContents();
  await app.press("Give the talk");
  await expect(headingOf(app)).toHaveText(headings[0]);
  return headings;
}

/** Presses a key, and gives the heading and the caption once it has had its effect. */
async function click({ page }, key) {
  await page.keyboard.press(key);
  return page.evaluate(async () => {
    do {
      await window.drawn();
      await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
      await window.drawn();
    } while (document.querySelector("main[aria-busy]"));
    return [".talk-header h1", ".caption"].map((it) => document.querySelector(it).textContent);
  });
}

for (const [title, beginning, ending, tower] of [
  ["Cracking Instant Insanity", /^Scan the code/, /^(?!How many different games)/, ["Follow the arrows", 4, "RGBW"]],
  ["A Greater Tantalizer", /^Swipe a block/, /^Solved/, ["The one that stacks", 6, "RWBEYG"]],
  ["Three more cubes", /./, /5189/, []],
]) {
  test(`“${title}” is given with Page Down alone, and returns with Page Up`, async ({ app, page }) => {
    test.slow();
    await app.open();
    const headings = await give(app, title);
    const [start, seen] = [page.url(), new Set([headings[0]])];
    for (let [heading, caption] = ["", ""]; heading !== headings.at(-1) || !ending.test(caption); ) {
      [heading, caption] = await click(app, "PageDown");
      seen.add(heading);
      expect(await overflowing(page), caption).toEqual([]);
      if (heading.startsWith("A map that")) await expect(page.locator(".square.stacks")).toBeHidden();
      if (heading === "The one that stacks") await expect(page.locator(".square.stacks")).toBeVisible();
      if (heading === tower[0] && caption.startsWith("Solved")) await expectSolvedTower(app, tower[1], tower[2]);
    }
    expect([...seen]).toEqual(headings);

    seen.clear();
    for (let [heading, caption] = ["", ""]; heading !== headings[0] || !beginning.test(caption); seen.add(heading)) {
      [heading, caption] = await click(app, "PageUp");
    }
    expect([...seen].reverse()).toEqual(headings);
    await expect(page).toHaveURL(start);
    expect(await page.evaluate(() => localStorage.length)).toBe(0);
  });
}

test("a talk keeps its place through a reload and Back, and leaves the teacher's game alone", async ({ app, page }) => {
  await app.open();
  await app.press("Tip up");
  await give(app, "A Greater Tantalizer");
  for (let press = 0; press < 3; press += 1) await click(app, "PageDown");
  const [heading, caption] = await click(app, "PageDown");
  await page.reload();
  await expect(app.caption).toHaveText(caption);
  await expectNoViolation(app, "a talk");

  await page.keyboard.press("Escape");
  await expect(app.moves).toHaveText("1 move");
  await page.goBack();
  await expect(headingOf(app)).toHaveText(heading);
  await expect(app.caption).toHaveText(caption);
});

test("a teacher makes a talk, and sends it as a link and as a file", async ({ app, page, friend }) => {
  const name = async (label, words) => {
    await page.getByLabel(label, { exact: true }).fill(words);
    await page.keyboard.press("Enter");
  };
  await app.open();
  await app.press("Teach", "Talks", "New talk", "Add this view", "Add a race on this puzzle");
  await name("Title", "Club <night>");
  await app.press("Close", "Solve", "Teach", "Talks", "Add this view");
  await name("Heading of scene 3", "The answer first");
  await app.press("Remove scene 2", "Move scene 2 up", "Send as a link");
  const link = await app.dialog.getByRole("textbox", { name: "Link" }).inputValue();
  await expectNoViolation(app, "a talk's scenes");
  const file = await saved(app, "Download as a file");
  await page.reload();
  await app.press("Talks");
  await expect(app.dialog.getByRole("listitem").last()).toContainText("Club <night>2 scenes");

  await friend.open(link);
  await expect(headingOf(friend)).toHaveText("The answer first");
  await expect(friend.caption).toContainText("Each arrow");
  await friend.press("Keep this talk", "End the talk (Esc)", "Talks", "Remove the talk");
  const open = (text) => friend.page.getByLabel("Open a talk’s file").setInputFiles(textFile("club.txt", text));
  await open("GWRBRR");
  await expect(friend.dialog).toContainText("This file is not a talk");
  await open(file);
  await expect(friend.page.getByLabel("Heading of scene 1")).toHaveValue("The answer first");
});

test("a race shows a code, a countdown and a clock, and a finisher gets a card", async ({ app, page, friend }) => {
  await app.open();
  await app.pick("Two cubes");
  await app.press("Teach", "Talks", "New talk", "Add a race on this puzzle", "Give the talk");
  await expect(page.locator(".race-code svg")).toBeVisible();
  const link = scan(await page.screenshot());
  await expectNoViolation(app, "the race");
  await page.keyboard.press("PageDown");
  await expect(app.caption).toContainText("Go!");
  await expect(page.getByRole("timer")).toHaveText(/^0:(?!00)\d\d$/);

  await friend.open(link);
  await expect(friend.button("Hint")).toBeHidden();
  await solveByHand(friend, typing(friend), ready("two-cubes"));
  await expect(friend.page.getByRole("dialog", { name: "Hold this up!" })).toContainText(/\d:\d\d/);
  await expectNoViolation(friend, "the finisher's card");
  await friend.press("Put it down");
  await expect(friend.result).toBeVisible();
});
