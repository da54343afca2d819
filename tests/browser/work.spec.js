// Work outlasts Back, a reload, a second tab and a move to another machine.
import { readFile } from "node:fs/promises";
import { expectNoViolation } from "../support/audit.js";
import { App } from "../support/app.js";
import { REDUCED_MOTION, expect, test } from "../support/fixtures.js";

test.use(REDUCED_MOTION);

const FAMILIES = ["Towers", "Nine colours", "Happy Cubes", "Digit cube"];
const moves = (app, count) => expect(app.moves).toHaveText(new RegExp(`^${count} moves?$`));

/** Makes a move in any family, by following a hint. */
async function move(app) {
  await app.press("Hint", "More");
  if (await app.button("More").isVisible()) await app.press("More");
  await app.press("Do it");
}

async function rename(app, title) {
  await app.page.getByLabel("Title").fill(title);
  await app.page.getByLabel("Title").press("Enter");
  await expect(app.title).toHaveText(title);
}

for (const family of FAMILIES) {
  test(`${family}: moves and their undo outlast Back, Forward and a reload`, async ({ app, page }) => {
    await app.open();
    await app.press(family);
    await move(app);
    await app.mode("Solve");
    await app.mode("Play");
    await move(app);
    await moves(app, 2);
    const played = await app.share();
    await page.goBack();
    await expect(app.button("Solve")).toHaveAttribute("aria-pressed", "true");
    await page.goBack();
    // A reload in the instant before the address catches up would open the older link afresh.
    await expect(page).toHaveURL(played);
    await moves(app, 2);
    await page.reload();
    await app.press("Undo", "Undo");
    await moves(app, 0);
    await page.goForward();
    await expect(app.button("Solve")).toHaveAttribute("aria-pressed", "true");
    await page.goForward();
    await app.press("Redo");
    await moves(app, 1);
  });

  test(`${family}: an edit outlasts Back, and can be undone after a reload`, async ({ app, page }) => {
    await app.open();
    await app.press(family);
    const title = await app.title.textContent();
    await app.mode("Edit");
    await rename(app, "Mine");
    await page.goBack();
    await expect(app.button("Play")).toHaveAttribute("aria-pressed", "true");
    await expect(app.title).toHaveText("Mine");
    await expect(page).toHaveURL(await app.share());
    await page.reload();
    await app.mode("Edit");
    await app.press("Undo");
    await expect(app.title).toHaveText(title);
  });
}

test("a title that is still being typed outlasts a reload", async ({ app, page }) => {
  await app.open();
  await app.mode("Edit");
  await page.getByLabel("Title").fill("Unfinished");
  await page.reload();
  await expect(app.title).toHaveText("Unfinished");
});

test("a reload does not wind the clock back", async ({ app, page }) => {
  await page.clock.install();
  await app.open();
  await app.press("Happy Cubes");
  await move(app);
  await page.clock.runFor(65_000);
  await expect(page.getByRole("timer")).toHaveText(/^1:/);
  await page.reload();
  await expect(page.getByRole("timer")).toHaveText(/^1:/);
});

test("two tabs play one game", async ({ app, context, site }) => {
  // Playwright gives every tab the focus, so both would run the clock and write at once. A person's browser gives it to one.
  await context.addInitScript(() => (document.hasFocus = () => false));
  const other = new App(await context.newPage(), site);
  await app.open();
  await other.open();
  await app.press("Tip up");
  await moves(other, 1);
  await other.press("Spin left");
  await moves(app, 2);
  await app.press("Undo", "Undo");
  await moves(other, 0);
});

test("a link shows its own work, and the visitor's is one press away", async ({ app, friend, page }) => {
  await friend.open();
  await friend.press("Spin left", "Spin left", "Tip up");
  await app.open();
  await app.press("Tip down");
  await app.open(await friend.share());
  await app.reload();
  await moves(app, 3);
  await expect(page.getByRole("note")).toContainText("Yours is safe");
  await expectNoViolation(app, "a link's work");
  await app.press("Show mine");
  await moves(app, 1);
  await expect(page.getByRole("note")).toBeHidden();
});

test("every puzzle that was begun is under Carry on, and a backup takes it to another machine", async ({ app, friend, page }) => {
  await app.open();
  for (const title of ["Mutando", "Zigzag", "Drive Ya Crazy"]) {
    await app.pick(title);
    await app.press("Tip up");
  }
  await app.mode("Edit");
  await app.press("Add to my puzzles");
  await app.title.click();
  await app.press("My puzzles");
  const [file] = await Promise.all([page.waitForEvent("download"), app.press("Download a backup")]);
  await expectNoViolation(app, "the picker with work in it");

  await friend.open();
  await friend.title.click();
  await friend.press("My puzzles");
  const open = (buffer) => friend.page.getByLabel("Open a backup").setInputFiles({ name: "backup.json", mimeType: "application/json", buffer });
  await open(Buffer.from("RGBYWR"));
  await expect(friend.dialog.getByRole("status")).toContainText("not a Tantalizer backup");
  await open(await readFile(await file.path()));
  await expect(friend.dialog.getByRole("status")).toContainText("has been added");
  await expect(friend.dialog.locator(".mine b")).toHaveText(["Drive Ya Crazy"]);
  await expect(friend.dialog.locator(".recent b")).toHaveText(["Drive Ya Crazy", "Zigzag", "Mutando"]);
  await friend.dialog.locator(".recent .choice").last().click();
  await moves(friend, 1);
  await friend.press("Undo");
  await moves(friend, 0);
});

test("a corrected puzzle is kept beside the first, and the two can be told apart", async ({ app }) => {
  await app.open();
  await app.mode("Edit");
  await rename(app, "Mine");
  await app.press("Add to my puzzles", /^Add (a )?block/, "Add to my puzzles");
  await expect(app.caption).toContainText("as version 2");
  await app.title.click();
  await app.press("My puzzles");
  await expect(app.dialog.locator(".mine .choice")).toContainText(["Version 2, the newest", "Version 1"]);
});

test("another puzzle, Edit and Undo are no way out of a challenge", async ({ app, friend }) => {
  await app.open();
  await app.press("Share", "Challenge");
  await friend.open(await app.dialog.getByRole("textbox", { name: "Link" }).inputValue());
  await friend.pick("Mutando");
  await friend.mode("Edit");
  await expect(friend.button("Undo")).toBeDisabled();
  await friend.page.goBack();
  await friend.page.goBack();
  await expect(friend.title).toHaveText("Instant Insanity");
  await expect(friend.button("Solve")).toBeHidden();
});
