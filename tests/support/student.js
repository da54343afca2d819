// What a student does with a link to four cubes.

/** @typedef {import("./app.js").App} App */

/** @type {Record<string, string>} */
const COLOURS = { R: "red", B: "blue", Y: "yellow", G: "green" };

/**
 * Opens homework afresh, and leaves its task for the puzzle.
 * @param {App} student
 * @param {string} link
 * @returns {Promise<{ text: string, pairs: string[][] }>} the puzzle, and each cube's opposite faces, such as "RG"
 */
export async function begin(student, link) {
  await student.page.goto("about:blank");
  await student.page.goto(link);
  await student.press("Start");
  const text = await student.text();
  const blocks = text.trim().split("\n").slice(-4);
  return { text, pairs: blocks.map((faces) => faces.match(/../g) ?? []) };
}

/**
 * @param {App} student
 * @param {string} spot such as "edge 0 2"
 */
export function pick({ page }, spot) {
  return page.locator(`[role=button][data-spot="${spot}"]`).first().press("Enter");
}

/**
 * Draws an edge for each pair, block by block.
 * @param {App} student
 * @param {string[][]} pairs
 */
export async function drawGraph(student, pairs) {
  for (const letter of pairs.flat().join("")) await student.press(`Colour ${COLOURS[letter]}`);
}

/**
 * @param {string[][]} pairs
 * @returns {number[][]} every component, as the pair that it takes from each cube
 */
export function componentsOf(pairs) {
  const choices = Array.from({ length: 81 }, (_, choice) => [...choice.toString(3).padStart(4, "0")].map(Number));
  return choices.filter((axes) => [...axes.map((axis, block) => pairs[block][axis]).join("")].sort().join("") === "BBGGRRYY");
}

/**
 * @param {App} student
 * @returns {Promise<string>} the link that holds their work
 */
export async function handIn(student) {
  await student.press("Hand in");
  return student.dialog.getByRole("textbox", { name: "Link" }).inputValue();
}
