// What a browser stored under an earlier release still opens. Add samples freely, but never change one.
import { frozenSample, projectFile } from "../support/command.js";
import { REDUCED_MOTION, expect, test } from "../support/fixtures.js";
import { linksOf, openHomework } from "../support/teacher.js";

test.use(REDUCED_MOTION);

const STORED = {
  "tantalizer.shelf": frozenSample("shelf-1.txt"),
  "tantalizer.box.1": frozenSample("box-1.txt"),
  "tantalizer.theme.1": "dark",
  "tantalizer.language.1": "en",
  "tantalizer.face-marks.1": "letters",
  "tantalizer.clock.1": "hidden",
  "tantalizer.results.1": frozenSample("results-1.json"),
  "tantalizer.paper.1": "Letter",
  "tantalizer.homework.4242": frozenSample("homework-1.txt"),
  "tantalizer.handed-in.1.4242": frozenSample("handed-in-1.txt"),
  "tantalizer.talk.1.4242": frozenSample("talk-1.txt"),
  "tantalizer.times.1": frozenSample("times-1.csv"),
  "tantalizer.import.1": frozenSample("import-1.txt"),
  "tantalizer.entry.1.tower": frozenSample("entry-1.json"),
  "tantalizer.entry.1.nine": frozenSample("entry-nine-1.json"),
  "tantalizer.entry.1.happy": frozenSample("entry-happy-1.json"),
  ...JSON.parse(frozenSample("backup-1.json")).items,
};

test("a sample of every key in the docs opens whole, and is left as it was", async ({ app, page }) => {
  const documented = [...projectFile("docs/storage.md").matchAll(/^\| `(tantalizer\.[^`]+)`/gm)].map(([, key]) => key);
  const kinds = Object.keys(STORED).map((key) => key.replace(/4242$|(tower|nine|happy)$|[0-9a-f]{16}\.\d+$/, ""));
  expect(new Set(kinds)).toEqual(new Set(documented));
  // A running clock is a change to a game.
  await page.addInitScript(() => (document.hasFocus = () => false));
  await page.addInitScript((stored) => Object.assign(localStorage, stored), STORED);
  await app.open();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(app.moves).toHaveText("2 moves");
  await expect(page.getByRole("timer")).toBeHidden();

  await app.press("Print");
  await expect(app.button("Letter")).toHaveAttribute("aria-pressed", "true");
  await app.press("Close");

  await openHomework(app);
  await app.press("Class 9B");
  await expect(page.getByLabel("Handed-in links")).toHaveValue(frozenSample("handed-in-1.txt"));
  await expect(app.dialog.getByRole("row", { name: /Échantillon, Zoé/ })).toContainText("Line 2");
  await app.press("Links");
  const fragments = (await linksOf(app)).map((link) => link.split("#")[1]);
  expect(fragments).toEqual(frozenSample("homework-1.txt").match(/^1\w+/gm));
  await app.press("Close");

  await app.press("Talks");
  await expect(app.dialog.getByRole("listitem").last()).toContainText("Würfel für den Klub 🎲4 scenes");
  await app.press("Close");

  await app.title.click();
  await expect(app.button(/^Two cubes/)).toContainText("Solved in 0:42");
  await expect(app.button(/^Three cubes/)).toContainText("Solved");
  await app.press("My puzzles");
  await expect(app.dialog.locator(".mine b")).toHaveText(["Würfel 🎲", "Untitled tower"]);
  await app.press("Close", "Happy Cubes");
  await app.title.click();
  await expect(app.button(/^My box/)).toContainText(["2 sets, 5×5", "1 set, 6×6"]);
  await app.press("Close");
  await app.mode("Learn");
  await app.press("The study", "Your class", "Times");
  await expect(page.getByLabel("Table of times")).toHaveValue(frozenSample("times-1.csv"));
  await expect(page.locator(".said")).toContainText("2 students, 3 cubes, 1 blank");

  await app.press("Towers");
  await app.title.click();
  await app.press("Import");
  await expect(page.getByLabel("Puzzle text")).toHaveValue(frozenSample("import-1.txt"));
  await app.press("Close");
  await app.title.click();
  await app.press(/^I own this puzzle/);
  await expect(app.button(/^Carry on with your set/)).toContainText("8 of 24 answered");

  expect(await page.evaluate(() => ({ ...localStorage }))).toEqual(STORED);
});
