// The address bar, Share, and links that arrive damaged.
import { OCTAHEDRA } from "../support/app.js";
import { linkTo, ready } from "../support/command.js";
import { REDUCED_MOTION, expect, test } from "../support/fixtures.js";
import { linkOf } from "../support/links.js";

test.use(REDUCED_MOTION);

test("the link holds the puzzle, the map and the step", async ({ app, friend, context, page }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.openPuzzle(ready("simoson-octahedra"), "Solve");
  await app.maps.nth(1).click();
  await expect(app.chosenMap).toContainText("Map 2");
  await app.slider.fill("200");
  await app.press("Show every face");
  const [caption, tower] = [await app.caption.textContent(), await app.described()];

  await app.press("Share");
  await expect(app.dialog.getByRole("status")).toContainText("Link copied");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toBe(page.url());
  expect(link.replace(app.site, "")).toMatch(/^#[a-z0-9]+$/);

  await app.reload();
  await friend.open(link);
  for (const viewer of [app, friend]) {
    await expect(viewer.chosenMap).toContainText("Map 2");
    await expect(viewer.slider).toHaveValue("200");
    await expect(viewer.caption).toHaveText(caption);
    await expect(viewer.button("Show every face")).toHaveAttribute("aria-pressed", "true");
    expect(await viewer.described()).toBe(tower);
  }
});

test("after a reload, Back finds each family's game", async ({ app, page }) => {
  await app.open();
  const families = ["Towers", "Nine colours", "Happy Cubes", "Digit cube"];
  const titles = ["Instant Insanity", "Farhi's nine colours", "Amber", "Enigma 362"];
  for (const family of families) {
    await app.press(family, "Hint", ...(family === "Towers" ? ["More", "More"] : ["More"]), "Do it");
    await expect(app.moves).toHaveText("1 move");
  }
  await app.mode("Edit");
  await page.reload();
  for (const title of titles.reverse()) {
    await page.goBack();
    await expect(app.title).toHaveText(title);
    await expect(app.moves).toHaveText("1 move");
  }
});

test("Back and Forward retrace puzzles, modes and maps, but not each step", async ({ app, page }) => {
  await app.open();
  await app.press("Tip up");
  const played = await app.described();
  await app.pick(OCTAHEDRA);
  await app.mode("Solve");
  await app.maps.nth(1).click();
  await expect(app.chosenMap).toContainText("Map 2");
  await app.slider.fill("300");
  await app.press("Back", "Back");
  await expect(app.slider).toHaveValue("100");

  await page.goBack();
  await expect(app.chosenMap).toContainText("Map 1");
  await page.goBack();
  await expect(app.button("Play")).toHaveAttribute("aria-pressed", "true");
  await page.goBack();
  await expect(app.title).toHaveText("Instant Insanity");
  await expect(app.stage).toHaveAttribute("aria-label", played);

  for (let visit = 0; visit < 3; visit++) await page.goForward();
  await expect(app.chosenMap).toContainText("Map 2");
  await expect(app.slider).toHaveValue("100");
});

test("the address bar catches up after a burst of moves", async ({ app, page }) => {
  await app.open();
  for (let move = 0; move < 61; move++) await page.keyboard.press("ArrowUp");
  await expect(page).toHaveURL(await app.share());
  await app.reload();
  await expect(app.moves).toHaveText("61 moves");
});

test("a puzzle that is typed in reaches a friend whole", async ({ app, friend }) => {
  await app.open();
  await app.enter("title: Grüße & co\ncolours: E=ebony #2a2a30, C=clubs\nECECEE\nCCEECE");
  await friend.open(await app.share());
  await expect(friend.title).toHaveText("Grüße & co");
  expect(await friend.described()).toContain("ebony");
  expect(await friend.text()).toBe(await app.text());
});

test("a link with one character changed says which, and can be mended", async ({ app, page, site }) => {
  const link = linkTo(site, ready("mutando"));
  const at = link.indexOf("#") + 12;
  await page.goto(link.slice(0, at) + (link[at] === "a" ? "b" : "a") + link.slice(at + 1));
  await expect(page.getByRole("alert")).toHaveText("Character 12 after the # has been changed.");
  await app.press("Mend it and open it");
  await expect(app.title).toHaveText("Mutando");
  await expect(page).toHaveURL(link);
});

test("a link that is cut short says so, and offers a way on", async ({ app, page, site }) => {
  const cut = linkTo(site, ready("mutando")).slice(0, -9);
  await page.goto(cut);
  await expect(page.getByRole("alert")).toContainText("it was cut short");
  await expect(page).toHaveURL(cut);
  await app.press("Open Instant Insanity instead");
  await expect(app.title).toHaveText("Instant Insanity");
});

test("a bad link pasted over an open puzzle leaves that puzzle as it was", async ({ app, page, site }) => {
  await app.openPuzzle(ready("mutando"));
  await app.press("Tip up");
  const tower = await app.described();
  await page.goto(`${site}#<b>nonsense%`);
  await expect(page.getByRole("alert")).toContainText("not a Tantalizer puzzle");
  await app.press("Open Mutando instead");
  await expect(app.stage).toHaveAttribute("aria-label", tower);
});

test("a link is followed although the app has yet to show a move", async ({ app, page }) => {
  await app.open();
  const link = linkOf("Digit cube", "Play");
  await app.button("Tip up").evaluate((button, fragment) => {
    button.click();
    location.hash = fragment;
  }, link.fragment);
  await expect(app.summary).toContainText(link.summary);
  await page.goBack();
  await expect(page.locator(".moves")).toHaveText("1 move");
});
