// The study of which Happy Cube is harder.
import { expectNoViolation } from "../support/audit.js";
import { REDUCED_MOTION, PHONE, expect, test } from "../support/fixtures.js";
import { secondTab, textFile } from "../support/teacher.js";

test.use(REDUCED_MOTION);

const TIMES = [
  "Student\tWatt\tAmber\tObsidian\t<b>Ours</b>",
  "Ada\t1:00\t95\t6:00\t200",
  "Bo\t1:10\t\t7:00\t220",
  "Cy\t80\t105\t20:00\t210",
].join("\n");

async function open(app) {
  await app.open();
  await app.press("Happy Cubes");
  await app.mode("Learn");
  await app.press("The study");
}

const cells = (page, name) => page.getByRole("row", { name }).getByRole("cell");

test("the paper's rankings are compared with each indicator, and with the open cube", async ({ app, page }) => {
  await open(app);
  await expect(app.caption).toContainText("0.77 by Spearman’s score and 0.61 by Kendall’s");
  await expect(cells(page, /^Maker’s order/)).toHaveText(["−0.64", "−0.69", "−0.45", "1.00"]);
  await expectNoViolation(app, "the plot");

  await app.press("Kendall", "Ways to join 2 and the ranking by clusters: 0.40");
  await page.reload();
  await expect(app.caption).toContainText("0.52 by Spearman’s score and 0.40 by Kendall’s");
  const labels = page.locator(".figure text");
  await expect(labels.first()).toHaveText("Martin L. King");
  await expect(labels.filter({ hasText: "Amber: 2" })).toBeVisible();

  await app.press("Components");
  await expect(cells(page, /^Variance/)).toHaveText(["64%", "22%", "7%", "3%"]);
});

test("a teacher repeats the study, and the table outlasts a mistake and a reload", async ({ app, page }) => {
  await open(app);
  await app.press("Your class");
  const [box, said] = [page.getByLabel("Table of times"), page.locator(".said")];
  await box.fill(TIMES.replace("7:00", "7:OO"));
  await expect(said).toContainText("Line 3: “7:OO”, under “Obsidian”, is not a time.");
  await app.mode("Play");
  await app.mode("Learn");
  await app.press("The study");
  await expect(box).toHaveValue(/7:OO/);

  await box.fill(TIMES);
  await expect(said).toContainText("3 students, 4 cubes, 1 blank");
  await expect(said).toContainText("no indicators to compare: “<b>Ours</b>”");
  await expectNoViolation(app, "the times");
  await app.press("See the results");
  await expect(app.caption).toContainText("With 3 cubes");

  await page.reload();
  await app.press("Rankings");
  await expect(cells(page, /^Obsidian/)).toHaveText(["4 (11:00)", "4 (11:00)", "4 (7:00)", "4", "3"]);
  const dendrogram = "A dendrogram: (((Watt with Amber) with <b>Ours</b>) with Obsidian).";
  await expect(page.getByRole("img", { name: dendrogram })).toBeVisible();
  await expectNoViolation(app, "the rankings");
});

test("a time that could mean several things is asked about, and a wrong file loses nothing", async ({ app, page }) => {
  await open(app);
  await app.press("Your class");
  const [box, said] = [page.getByLabel("Table of times"), page.locator(".said")];
  await box.fill("Student,Watt,Newton\nAda,1.35,2:10");
  await expect(said).toContainText("What does “1.35” mean?");
  await expect(said).toContainText("Mean times: Watt 1:21, Newton 2:10");
  await expectNoViolation(app, "the question");
  await app.press("Minutes and seconds");
  await expect(box).toHaveValue(/small numbers: m\.ss/);

  await page.getByLabel("Open a file").setInputFiles(textFile("shopping.txt", "Milk"));
  await expect(said).toContainText("Replace what is in the box with “shopping.txt”?");
  await page.reload();
  await expect(box).toHaveValue(/Ada,1\.35/);
  await app.press("Rankings");
  await expect(cells(page, /^Watt/).first()).toHaveText("1 (1:35)");
});

test("two tabs add to one table", async ({ app, page }) => {
  await open(app);
  await app.press("Your class");
  await page.getByLabel("Table of times").fill(TIMES);
  await expect(page.locator(".said")).toContainText("3 students");
  const other = await secondTab(app);
  const box = other.getByLabel("Table of times");
  await expect(box).toHaveValue(TIMES);
  await box.fill(`${TIMES}\nDi\t90\t100\t8:00\t230`);
  await expect(page.locator(".said")).toContainText("4 students");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a file replaces the table that was kept", async ({ app, page }) => {
    await page.addInitScript(() => localStorage.setItem("tantalizer.times.1", "Watt,Newton\n95,80"));
    await open(app);
    await app.press("Your class", "Times");
    await expect(page.locator(".said")).toContainText("1 student, 2 cubes");
    const file = { name: "times.csv", mimeType: "text/csv", buffer: Buffer.from(`\ufeff${TIMES}`, "utf16le") };
    await page.getByLabel("Open a file").setInputFiles(file);
    await app.press("Replace it");
    await expect(page.locator(".said")).toContainText("3 students, 4 cubes");
    await app.press("Components");
    await page.getByRole("group", { name: "Components of" }).getByRole("button", { name: "Times" }).tap();
    await expect(app.caption).toContainText("every student’s times");
    await expect(app.caption).toBeInViewport({ ratio: 1 });
  });
});
