// A student's task, their own graph and proof, and homework beyond towers.
import { expectNoViolation } from "../support/audit.js";
import { frozenSample } from "../support/command.js";
import { REDUCED_MOTION, expect, test } from "../support/fixtures.js";
import { begin, componentsOf, drawGraph, handIn, pick } from "../support/student.js";
import { makeSet, openHomework, printed, saved, textFile } from "../support/teacher.js";

test.use(REDUCED_MOTION);

const sharedBlock = (one, other) => one.findIndex((axis, block) => axis === other[block]);

/** Opens a frozen set at its marks, with its hand-ins pasted. */
async function openMarks(app, name) {
  await app.open();
  await openHomework(app);
  await app.page.getByLabel("Open a list or a set").setInputFiles(textFile("set.txt", frozenSample(`homework-${name}.txt`)));
  await app.press("Marks");
  await app.page.getByLabel("Handed-in links").fill(frozenSample(`handed-in-${name}.txt`));
  await expect(app.dialog).toContainText("Marked: 2 of");
}

async function prove(student, components) {
  await student.press("Next", "It can’t be done");
  for (const axes of components) {
    for (const [block, axis] of axes.entries()) await pick(student, `edge ${block} ${axis}`);
  }
  await expectNoViolation(student, "the list of components");
  await student.press("Next");
  for (let asked; (asked = /components (\d+) and (\d+) share/.exec(await student.caption.textContent())); ) {
    const [one, other] = asked.slice(1).map((number) => components[number - 1]);
    await pick(student, `edge ${sharedBlock(one, other)} ${one[sharedBlock(one, other)]}`);
    await student.drawn();
  }
}

test("a class with a wrong graph and an impossible puzzle in it is marked", async ({ app, page, friend }) => {
  await app.open();
  await openHomework(app);
  await app.press("Half");
  const links = await makeSet(app, "ID,Name\n017,Ada Example\n018,Bo Sample");

  const [handedIn, expected, tasks] = [[], [], []];
  for (const [at, link] of links.entries()) {
    const { pairs } = await begin(friend, link);
    await friend.press("Task");
    tasks.push(await friend.dialog.textContent());
    await friend.press("Start");
    const components = componentsOf(pairs);
    const student = [`1,Ada Example`, `2,Bo Sample`][at];
    if (components.every((one) => components.every((other) => sharedBlock(one, other) >= 0))) {
      await drawGraph(friend, pairs);
      await prove(friend, components);
      await expect(friend.caption).toContainText("If your list is whole, there is no tower.");
      expected.push(`${student},1,1,1,1,4,,,01${7 + at},impossible`);
    } else {
      // One end of the last edge is at another colour.
      const [one, other] = pairs[3][2];
      await drawGraph(friend, pairs.with(3, pairs[3].with(2, one + (other === "R" ? "G" : "R"))));
      await expect(friend.caption).toContainText("Every block has its edges.");
      await expectNoViolation(friend, "a drawn graph");
      expected.push(`${student},0,0,0,0,0,The graph is wrong for block 4.,,01${7 + at},solvable`);
    }
    handedIn.push(await handIn(friend));
  }
  expect(tasks[0]).toContain("or prove that you can’t");
  expect(tasks[1]).toBe(tasks[0]);

  await app.press("Marks");
  await page.getByLabel("Handed-in links").fill(handedIn.join("\n"));
  await expect(app.dialog).toContainText("Marked: 2 of 2.");
  await expect(app.dialog.locator(".kind")).toHaveCount(1);
  expect((await saved(app, "Marks as CSV")).split("\r\n").slice(1, -1)).toEqual(expected);

  const [tab] = await Promise.all([page.context().waitForEvent("page"), app.dialog.getByRole("link", { name: "Bo Sample" }).click()]);
  await expect(tab.locator(".caption")).toContainText(/there is no tower|Every block has its edges/);
  await expect(page.getByLabel("Handed-in links")).toHaveValue(handedIn.join("\n"));
});

test("the teacher's link opens on the task, and the second time leads with Hand in", async ({ app, page }) => {
  const link = `${app.site}#${/^1\w+/m.exec(frozenSample("homework-2.txt"))[0]}`;
  await page.goto(link);
  await expect(app.dialog).toContainText("Nothing is done yet.");
  await expect(app.button("Hand in")).toHaveCount(0);
  await expectNoViolation(app, "the task");
  await drawGraph(app, (await begin(app, link)).pairs);
  await page.reload();
  await expect(app.caption).toContainText("Every block has its edges.");
  await expect(app.dialog).toHaveCount(0);

  await page.goto(link);
  await expect(app.dialog).toContainText("1 of 4 done.");
  await expect(app.dialog.locator(".ways button")).toHaveText(["Hand in", "Carry on"]);
  expect(await handIn(app)).not.toBe(link);
  await app.press("Close");
  await expect(app.dialog).toHaveCount(0);
});

test("homework is set from each of the other families, and opens in Play", async ({ app, friend }) => {
  for (const [family, goal] of [
    ["Nine colours", "Give every layer all nine colours"],
    ["Happy Cubes", "Put 6 cubes together"],
    ["Digit cube", "Find the cube in the riddle"],
  ]) {
    await app.page.goto("about:blank");
    await app.open();
    await app.press(family);
    await openHomework(app);
    const [link] = await makeSet(app, "Ada Example\nBo Sample");
    await app.press("Sheets");
    expect(await printed(app)).toHaveLength(1);
    await friend.page.goto(link);
    await expect(friend.dialog).toContainText(goal);
    await friend.press("Start");
    await expect(friend.page.getByRole("group", { name: "Mode" }).getByRole("button")).toHaveText(["Play", "Learn"]);
    expect(await handIn(friend)).toBe(link);
  }
});

test("a student goes on to their next cube, and Back returns to the last", async ({ app, page }) => {
  await page.goto(`${app.site}#${frozenSample("handed-in-study-2.txt").trim().split("#").pop()}`);
  await expect(app.title).toHaveText("Cube 2 of 3");
  await app.press("Next cube");
  await expect(app.title).toHaveText("Cube 3 of 3");
  await app.press("Task");
  await expect(app.dialog).toContainText("2 of 3 done.");
  await expectNoViolation(app, "the task of several cubes");
  await app.press("Carry on");
  await page.goBack();
  await expect(app.caption).toContainText("Solved in");
});

test.describe("where decimals have a comma", () => {
  test.use({ locale: "it-IT", permissions: ["clipboard-read", "clipboard-write"] });

  test("the marks are parted by semicolons unless the teacher says otherwise, or copied with tabs", async ({ app, page }) => {
    await openMarks(app, "2");
    expect(await saved(app, "Marks as CSV")).toContain("\r\n2;Échantillon, Zoé;;;;;;Missing.;zoe@example.org;018;solvable\r\n");
    await app.press("Commas");
    expect(await saved(app, "Marks as CSV")).toContain("\r\n3,Bo Sample,1,1,1,1,4,,,019,impossible\r\n");
    await app.press("Copy as a table");
    await expect(app.dialog).toContainText("Copied.");
    expect(await page.evaluate(() => navigator.clipboard.readText())).toContain("3\tBo Sample\t1\t1\t1\t1\t4\t\t\t019");
    await expectNoViolation(app, "the marks");
  });

  test("hand-ins fill the study's table, whose results are saved and printed", async ({ app, page }) => {
    await openMarks(app, "study-2");
    await app.press("Fill the study’s table");
    await expect(page.locator(".said")).toContainText("2 students, 3 cubes, 1 blank");
    await app.press("Save or print");
    expect(await saved(app, "Results as CSV")).toContain("\r\nGarnet;107,5;107,5;107,5;2\r\n");
    expect(await printed(app)).toHaveLength(3);
    await expectNoViolation(app, "the results");
  });
});
