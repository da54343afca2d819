// The Print dialog, and what reaches the paper.
import { expectNoViolation } from "../support/audit.js";
import { ready } from "../support/command.js";
import { expect, test } from "../support/fixtures.js";
import { printed } from "../support/teacher.js";

const A4 = "210×297";
const LETTER = "216×279";

test("nets, worksheet and key fill whole pages of either paper", async ({ app, page }) => {
  await app.open();
  await app.press("Print");
  expect(await printed(app)).toEqual([A4, A4, A4]);
  await expect(page.locator("#pages")).not.toContainText("Key:");

  await app.press("Key", "Letter");
  expect(await printed(app)).toEqual([LETTER, LETTER, LETTER, LETTER]);
  await expect(page.locator("#pages > svg").last()).toContainText("Key: Instant Insanity");

  await app.reload();
  await app.press("Print");
  await expect(app.button("Letter")).toHaveAttribute("aria-pressed", "true");
});

test("the button prints the pages alone, at true size, and light in the dark theme", async ({ app, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await app.open();
  await app.press("Print", "Print 3 pages");
  await expect(page.locator("#pages > svg")).toHaveCount(3);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("dialog")).toBeHidden();
  await expect(page.locator(".masthead")).toBeHidden();

  const first = page.locator("#pages > svg").first();
  await expect(first).toContainText("Each edge is 30 mm long.");
  await expect(first.getByText("Instant Insanity")).toHaveCSS("fill", "rgb(29, 34, 48)");
  const edge = await first.locator('path[fill="#d23a26"]').first().evaluate((face) => face.getBoundingClientRect().width);
  expect((edge / 96) * 25.4).toBeCloseTo(30, 1);

  await page.emulateMedia({ media: "screen" });
  await app.press("Close");
  await expect(page.locator("#pages > svg")).toHaveCount(0);
});

test("a tall tower's nets go on, and its worksheet is refused", async ({ app }) => {
  await app.openPuzzle("RGBWRG\n".repeat(15));
  await app.press("Print", "Print it anyway");
  await expect(app.dialog).toContainText("Worksheet left out. One page has room for 12 blocks");
  await expect(app.dialog).toContainText("Preview: 6 of 8 pages");
  expect(await printed(app)).toHaveLength(8);
});

test("a title stays text on the page", async ({ app }) => {
  const title = "<script>a</script> & <b>b</b>";
  await app.openPuzzle(`cubes\ntitle: ${title}\nRGBWRG`);
  await app.press("Print");
  await expect(app.dialog.locator(".preview text").first()).toHaveText(title);
});

test("a challenge has no key, and no graph to save", async ({ app, friend }) => {
  await app.open();
  await app.press("Share", "Challenge");
  await friend.open(await app.dialog.getByRole("textbox", { name: "Link" }).inputValue());
  await friend.press("Print");
  await expect(friend.dialog.getByRole("group", { name: "Sheets" }).getByRole("button")).toHaveText(["Nets", "Worksheet"]);
  await expect(friend.button("Homework for a class")).toHaveCount(0);

  await friend.press("Close", "Share", "Figures");
  await expect(friend.dialog.getByRole("group", { name: "What it shows" }).getByRole("button")).toHaveText(["Tower", "Nets"]);
  await expect(friend.dialog.getByRole("combobox")).toHaveCount(0);
});

test("a set that cannot be solved warns before it prints, each time", async ({ app, page }) => {
  await app.openPuzzle(ready("fools-errand"));
  await app.press("Print");
  await expect(app.dialog.getByRole("alert")).toContainText("No solution.");
  await expect(app.dialog.locator(".preview")).toHaveCount(0);
  await app.press("Print it anyway");
  expect(await printed(app)).toEqual([A4, A4, A4]);

  await app.press("Close", "Print", "Edit the puzzle");
  await expect(page.getByRole("group", { name: "Mode" }).getByRole("button", { pressed: true })).toHaveText("Edit");
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing in Print in the ${colorScheme} theme`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme });
    await app.openPuzzle(ready("simoson-octahedra"));
    await app.press("Print");
    await expectNoViolation(app, "Print");
  });
}
