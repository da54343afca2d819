// From a class list to a marked CSV, and what can go wrong on the way.
import { expectNoViolation } from "../support/audit.js";
import { scan } from "../support/camera.js";
import { solutionOf } from "../support/command.js";
import { table } from "../support/drawing.js";
import { REDUCED_MOTION, expect, test } from "../support/fixtures.js";
import { begin, drawGraph, handIn, pick } from "../support/student.js";
import { classOf, linksOf, makeSet, openHomework, pasteList, printed, saved, secondTab, textFile } from "../support/teacher.js";

test.use(REDUCED_MOTION);

const CLASS = [
  "ID\tStudent name\tEmail",
  "11\tÉchantillon, Zoé\tzoe@example.org",
  "12\t=SUM(A1)\tsum@example.org",
  "13\tBo Sample\tbo@example.org",
  "14\tBo Sample\tbo2@example.org",
  "15\t<b>Ada</b> Example\tada@example.org",
].join("\r\n");

/** Tips and turns that take a cube through all 24 of its orientations. */
const TOUR = "ULLLULLLULLLULU".repeat(2);

/** Does the first `stages` of a homework link as a student would, and gives the link to hand in. */
async function work(student, link, stages) {
  const { page } = student;
  const { text, pairs } = await begin(student, link);
  const palette = /colours: (.*)/.exec(text)?.[1] ?? pairs.flat().join("");
  const { order, sides } = solutionOf(text);
  const shown = (block) => sides[order.indexOf(block + 1)];

  await expect(student.button("Show me")).toHaveCount(0);
  await drawGraph(student, pairs);

  const edges = [];
  for (const side of [0, 1]) {
    for (const [block, own] of pairs.entries()) {
      const [tail, head] = [shown(block)[side], shown(block)[side + 2]];
      const spot = (axis) => `edge ${block} ${axis}`;
      const fits = (pair, axis) => [tail + head, head + tail].includes(pair) && !edges.some((it) => it.spot === spot(axis));
      edges.push({ spot: spot(own.findIndex(fits)), reversed: palette.indexOf(tail) > palette.indexOf(head) });
    }
  }
  const turnUntilRight = async (block) => {
    for (const key of TOUR) {
      const { faces } = (await table(student)).find((row) => row.block === block + 1);
      if (shown(block).every((letter, side) => faces[side].letter === letter)) return;
      await page.keyboard.press(String(block + 1));
      await page.keyboard.press(key === "U" ? "ArrowUp" : "ArrowLeft");
    }
  };
  const later = [
    () => edges.map(({ spot }) => () => pick(student, spot)),
    () => edges.filter(({ reversed }) => reversed).map(({ spot }) => () => pick(student, spot)),
    () => [() => student.still(), ...[...pairs.keys()].map((block) => () => turnUntilRight(block))],
  ];
  for (const steps of later.slice(0, stages - 1)) {
    await student.press("Next");
    for (const step of steps()) await step();
  }
  return handIn(student);
}

test("from a class list to a marked CSV, on another computer", async ({ app, friend }) => {
  await app.open();
  await openHomework(app);
  const links = await makeSet(app, CLASS);
  const merge = (await saved(app, "Links as CSV")).split("\r\n");
  expect(merge[1]).toBe(`1,"Échantillon, Zoé",zoe@example.org,${links[0]}`);
  const file = await saved(app, "Download the set");
  await app.press("Sheets", "Key");
  expect(await printed(app)).toHaveLength(5 + 1);

  const [whole, first, second] = [await work(app, links[0], 4), await work(app, links[1], 1), await work(app, links[3], 3)];
  const mails = [
    `Here is mine (${whole}). Zoé`,
    `> ${first.slice(0, 70)}\n> ${first.slice(70)}`,
    `${second}, and again to be safe: <${second}>, in reply to ${links[3]}`,
    `Sorry it is late ${whole.slice(0, -9)}`,
    links[4],
  ];

  await friend.open();
  await openHomework(friend);
  await friend.page.getByLabel("Open a list or a set").setInputFiles({ name: "set.txt", mimeType: "text/plain", buffer: Buffer.from(file) });
  expect(await linksOf(friend)).toEqual(links);
  await friend.press("Marks");
  await friend.page.getByLabel("Handed-in links").fill(mails.join("\n"));
  await expect(friend.dialog).toContainText("Marked: 3 of 5. Links found: 6.");
  await expect(friend.dialog.getByRole("cell", { name: "<b>Ada</b> Example" })).toBeVisible();
  expect((await saved(friend, "Marks as CSV")).split("\r\n")).toEqual([
    "\uFEFFnumber,name,graph,components,directions,tower,total,flags,email,id",
    '1,"Échantillon, Zoé",1,1,1,1,4,,zoe@example.org,11',
    "2,'=SUM(A1),1,0,0,0,1,,sum@example.org,12",
    "3,Bo Sample,,,,,,Missing.,bo@example.org,13",
    "4,Bo Sample,1,1,1,0,3,,bo2@example.org,14",
    "5,<b>Ada</b> Example,,,,,,Missing. Line 6: a link with no work in it.,ada@example.org,15",
    expect.stringMatching(/^,,,,,,,"Line 5: a damaged link\..*cut short\.",,$/),
    "",
  ]);
});

test("the code on a printed sheet is that student's link", async ({ app, page }) => {
  await app.open();
  await openHomework(app);
  const links = await makeSet(app, CLASS);
  await app.press("Sheets", "Print 5 pages");
  await page.emulateMedia({ media: "print" });
  const sheet = page.locator("#pages > svg").nth(1);
  await expect(sheet).toContainText("=SUM(A1)");
  expect(scan(await sheet.screenshot())).toBe(links[1]);
});

test("closing the dialog or reloading loses neither a set nor what was pasted", async ({ app, page }) => {
  await app.open();
  await openHomework(app);
  await page.getByLabel("Class list").fill(CLASS);
  await page.getByLabel("Title").fill("Class 9B");
  await page.mouse.click(2, 2);
  await expect(app.dialog).toHaveCount(0);
  await app.press("Homework", "Make the set");
  const links = await linksOf(app);
  await app.press("Marks");
  await page.getByLabel("Handed-in links").fill(links[2]);

  await page.reload();
  await app.press("Homework", "Class 9B");
  await expect(page.getByLabel("Handed-in links")).toHaveValue(links[2]);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await page.getByLabel("Handed-in links").fill(links[1]);
  await expect(app.dialog).toContainText("no room for these links");
  await app.press("Remove", "Keep it", "Links");
  expect(await linksOf(app)).toEqual(links);
  await app.press("Remove", "Yes, remove it");
  await expect(app.button("Class 9B")).toHaveCount(0);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("Sample");
});

test("when the browser will not store a set, the teacher is told to save it", async ({ app, page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Storage is full.", "QuotaExceededError");
    };
  });
  await app.open();
  await openHomework(app);
  const links = await makeSet(app, CLASS);
  await expect(app.button("Links")).toBeFocused();
  await expect(app.dialog).toContainText("This browser will not keep the set. Download it now");
  await app.press("Close", "Homework");
  expect(await linksOf(app)).toEqual(links);
});

test("the columns can be chosen, and a bad file loses nothing", async ({ app, page }) => {
  await app.open();
  await openHomework(app);
  await page.getByLabel("Class list").fill(CLASS);
  await app.press("ID");
  await expect(app.dialog).toContainText("Échantillon, Zoé 11 · =SUM(A1) 12");
  const buffer = Buffer.from("tantalizer homework 1\ntitle: 9B\nstudents: 2\n1abc\tAda Example\t");
  await page.getByLabel("Open a list or a set").setInputFiles({ name: "set.txt", mimeType: "text/plain", buffer });
  await expect(app.dialog.getByRole("alert")).toContainText("Line 4: This link");
  await expect(app.dialog).toContainText("5 students");

  await page.getByLabel("Open a list or a set").setInputFiles(textFile("other.csv", "Di Other"));
  await expect(app.dialog.getByRole("alert")).toContainText("Replace what is in the box with “other.csv”?");
  await expectNoViolation(app, "the question on a file");
  await app.press("Keep what is there");
  await expect(app.dialog).toContainText("5 students");
  await page.getByLabel("Open a list or a set").setInputFiles(textFile("other.csv", "Di Other"));
  await app.press("Replace it");
  await expect(page.getByLabel("Class list")).toHaveValue("Di Other");
});

test("a list that can be read in two ways is asked about", async ({ app, page }) => {
  await app.open();
  await openHomework(app);
  await page.getByLabel("Class list").fill("Name,Home,School\nAda Example,home@example.org,school@example.org");
  await expect(app.dialog).toContainText("addresses such as school@example.org");
  await expect(app.button("Make the set")).toBeDisabled();
  await expectNoViolation(app, "the question on a list");
  await app.press("Use reading 2");
  await expect(page.getByRole("group", { name: "E-mail column" }).getByRole("button", { name: "School" })).toHaveAttribute("aria-pressed", "true");
  await app.press("Make the set");
  await linksOf(app);
  expect(await saved(app, "Links as CSV")).toContain("Ada Example,school@example.org");
});

test("two tabs add to one set's marks, and a saved mail adds its link", async ({ app, page }) => {
  await app.open();
  await openHomework(app);
  await page.getByLabel("Title").fill("Class 9B");
  const links = await makeSet(app, CLASS);
  await app.press("Marks");
  await page.getByLabel("Handed-in links").fill(links[0]);

  const other = await secondTab(app);
  await other.getByRole("button", { name: "Teach", exact: true }).click();
  await other.getByRole("button", { name: "Homework", exact: true }).click();
  await other.getByRole("button", { name: "Class 9B", exact: true }).click();
  const body = Buffer.from(`Here it is: ${links[1]}`).toString("base64");
  await other.getByLabel("Open saved mails").setInputFiles(textFile("bo.eml", `Content-Transfer-Encoding: base64\r\n\r\n${body}`));
  await expect(page.getByLabel("Handed-in links")).toHaveValue(`${links[0]}\nbo.eml: …/#${links[1].split("#")[1]}\n`);
  await expect(app.dialog).toContainText("Links found: 2.");
});

test("a second set with the same title can be told from the first", async ({ app, page }) => {
  await app.open();
  await openHomework(app);
  await page.getByLabel("Title").fill("Class 9B");
  await makeSet(app, CLASS);
  await app.press("All sets");
  await makeSet(app, "Di Other");
  await app.press("All sets");
  await expect(page.getByRole("group", { name: "Your sets" }).getByRole("button")).toHaveText(["Class 9B", "Class 9B (2)"]);
});

test("1,001 students are refused; 1,000 show progress, can be cancelled, and need five cubes", async ({ app, page }) => {
  await app.open();
  await openHomework(app);
  await pasteList(app, classOf(1001));
  await expect(app.dialog).toContainText("Line 1001: a set holds at most 1,000 students.");
  await expect(app.button("Make the set")).toBeDisabled();

  await pasteList(app, classOf(1000));
  await app.press("8", "Hard", "Make the set");
  await expect(app.dialog).toContainText(/Made [1-9]\d* of 1000/);
  await app.press("Cancel");
  await expect(page.getByRole("progressbar")).toHaveCount(0);

  await app.press("4", "Medium", "Make the set");
  await expect(app.dialog).toContainText(/few with 4 cubes: they ran out after \d{3}, and you need 1000/, { timeout: 60_000 });
  await app.press("Use 5 cubes");
  expect(new Set(await linksOf(app)).size).toBe(1000);
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing in Homework in the ${colorScheme} theme`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme });
    await app.open();
    await app.press("Print", "Homework for a class");
    await page.getByLabel("Class list").fill(CLASS);
    await expectNoViolation(app, "the class list");
    await makeSet(app, CLASS);
    for (const tab of ["Links", "Sheets", "Marks"]) {
      await app.press(tab);
      await expectNoViolation(app, tab);
    }
  });
}
