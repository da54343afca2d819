// Reasons to go on: the ladder, the result card, a friend's challenge and the daily puzzle.
import { expectFit, expectLargeTargets, expectNoViolation } from "../support/audit.js";
import { ready } from "../support/command.js";
import { PHONE, REDUCED_MOTION, expect, test } from "../support/fixtures.js";
import { solveByHand, typing } from "../support/hands.js";

test.use(REDUCED_MOTION);

/** Runs in the page: the clock's seconds pass only when the test calls `tick`. */
function holdClock() {
  const { setInterval } = window;
  window.setInterval = (tick, delay) => (delay === 1000 ? ((window.tick = tick), 0) : setInterval(tick, delay));
}

/** Solves a ready tower with the keys, taking so many seconds. */
async function solve(app, name, seconds) {
  await app.still();
  // Four spins start the clock, and leave the block as it was.
  for (let spin = 0; spin < 4; spin++) await app.page.keyboard.press("ArrowLeft");
  await expect(app.moves).toHaveText("4 moves");
  await app.drawn();
  await app.page.evaluate((length) => Array.from({ length }, () => window.tick()), seconds);
  await solveByHand(app, await typing(app), ready(name));
  await expect(app.result).toBeVisible();
}

async function followHints(app) {
  const hint = app.page.locator(".hint");
  while (!(await app.result.isVisible())) {
    await hint.click();
    await app.drawn();
    await expect(app.caption).not.toContainText("…");
  }
}

test("a first visit goes up two rungs, to a challenge that a friend beats", async ({ app, friend, page }) => {
  for (const player of [app, friend]) await player.page.addInitScript(holdClock);
  await app.open();
  await app.press("Warm up first");
  await expect(app.title).toHaveText("Two cubes");
  await solve(app, "two-cubes", 12);
  await expect(app.result).toContainText(/time0:12moves\d+hints0/);
  await expectNoViolation(app, "the result card");

  await app.press("Next puzzle");
  await expect(app.title).toHaveText("Three cubes");
  const start = await app.described();
  await solve(app, "three-cubes", 161);
  await app.reload();
  await app.press("Challenge a friend to beat 2:41");
  const link = await app.dialog.getByRole("textbox", { name: "Link" }).inputValue();

  await friend.open(link);
  expect(await friend.described()).toBe(start);
  await expect(friend.page.locator(".goal")).toContainText("2:41");
  await expect(friend.button("Hint")).toBeHidden();
  await expect(friend.button("Solve")).toBeHidden();
  await solve(friend, "three-cubes", 100);
  await friend.reload();
  await expect(friend.result.getByRole("heading")).toHaveText("You beat your friend!");
  await expect(friend.result.getByRole("row")).toContainText(["time", "You1:40", "Friend2:41"]);
  await expectNoViolation(friend, "the comparison");
  await friend.press("See the graph that cracks it");
  await expect(friend.graph).toBeVisible();

  await app.press("Close");
  await app.title.click();
  await expect(app.dialog.locator(".solved")).toHaveText(["Solved in 0:12", "Solved in 2:41"]);
  await app.press(/^Instant Insanity/);
  await expect(page.locator(".hint")).toBeVisible();
  await expect(app.button("Warm up first")).toBeHidden();
});

test("the clock can be hidden for good, and still times the game", async ({ app, page }) => {
  await page.addInitScript(holdClock);
  await app.openPuzzle(ready("two-cubes"));
  await app.press("Hide the clock");
  await app.reload();
  await solve(app, "two-cubes", 5);
  await expect(page.getByRole("timer")).toBeHidden();
  await expect(app.result).toContainText("0:05");
  await app.press("Show the clock");
  await expect(page.getByRole("timer")).toHaveText("0:05");
});

test.describe("in Auckland, where it is already the next day", () => {
  test.use({ timezoneId: "Pacific/Auckland" });

  test("the daily puzzle follows the calendar, and counts the days running", async ({ app, page }) => {
    for (const [utc, title, running] of [
      ["2027-02-27T20:00Z", "Daily tower, 28 February", "day running1"],
      ["2027-02-28T20:00Z", "Daily tower, 1 March", "days running2"],
    ]) {
      await page.addInitScript((time) => (Date.now = () => time), Date.parse(utc));
      await app.open();
      await app.title.click();
      await app.press(/^Today’s puzzle/);
      await expect(app.title).toHaveText(title);
      await followHints(app);
      await expect(app.result).toContainText(running);
    }
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the card fits, and a challenge goes by the share sheet", async ({ app, page }) => {
    await page.addInitScript(() => (navigator.share = async (sent) => void (window.sent = sent)));
    await app.open();
    await app.press("Nine colours", "Warm up first");
    await expect(page.locator(".goal")).toContainText("11 of 13 pieces placed");
    await followHints(app);
    for (const check of [expectFit, expectLargeTargets, expectNoViolation]) await check(app, "the result card");
    await app.press(/^Challenge a friend/);
    const { text, url } = await page.evaluate(() => window.sent);
    expect(text).toContain("Two to Go");
    await expect(app.dialog).toBeHidden();
    await page.goto(url);
    await expect(page.locator(".goal")).toContainText(/11 of 13 pieces placed.*To beat/);
  });
});
