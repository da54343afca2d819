// Reads pictures from their shapes and letters, as the eye does, and not from the app's state.
import { expect } from "@playwright/test";

/**
 * @typedef {import("./app.js").App} App
 * @typedef {{ x: number, y: number }} Point
 * @typedef {Point & { block: number, id: string, letter?: string, tile: boolean }} Face
 * @typedef {Point & { block: number, faces: Face[] }} Row
 */

/**
 * Every face in the tower's panel, with its middle on the screen and the letter written there.
 * @param {App} app
 * @returns {Promise<Face[]>}
 */
function faces(app) {
  return app.page.evaluate(async () => {
    await window.drawn();
    const svg = document.querySelector(".stage svg");
    const toScreen = svg.getScreenCTM();
    const letters = [...svg.querySelectorAll("text")].map((text) => {
      const { e: x, f: y } = text.transform.baseVal[0].matrix;
      return { x, y, letter: text.textContent };
    });
    const mean = (numbers) => numbers.reduce((sum, it) => sum + it) / numbers.length;
    return [...svg.querySelectorAll('[data-spot^="face"]')].map((path) => {
      // A block's rounded edges are cut to its outline, so its face is measured by the flat part that is drawn next.
      const flat = path.nextElementSibling?.getAttribute("d");
      const [outline, box] = [flat?.includes("Q") ? flat : path.getAttribute("d"), path.getBBox()];
      const numbers = outline.match(/-?[\d.]+/g).map(Number);
      const middle = outline.includes("A")
        ? new DOMPoint(box.x + box.width / 2, box.y + box.height / 2)
        : new DOMPoint(...[0, 1].map((axis) => mean(numbers.filter((_, at) => at % 2 === axis))));
      const { x, y } = middle.matrixTransform(toScreen);
      const id = path.dataset.spot;
      const letter = letters.find((it) => Math.hypot(it.x - middle.x, it.y - middle.y) < 1)?.letter;
      return { x, y, id, letter, block: Number(id.split(" ")[1]) + 1, tile: !path.hasAttribute("stroke") };
    });
  });
}

/**
 * The table beside the tower or the cards under it, bottom row first. A row's point is on its first cell.
 * @param {App} app
 * @returns {Promise<Row[]>}
 */
export async function table(app) {
  const tiles = (await faces(app)).filter((face) => face.tile).sort((a, b) => a.x - b.x);
  const rows = [...new Set(tiles.map((tile) => tile.block))].map((block) => {
    const row = tiles.filter((tile) => tile.block === block);
    return { block, faces: row, x: row[0].x, y: row[0].y };
  });
  return rows.sort((a, b) => b.y - a.y);
}

/**
 * Whether the tower stands over a card for each side, in place of the table.
 * @param {App} app
 */
export async function hasCards(app) {
  const [rows, solid] = [await table(app), await walls(app)];
  return solid.every((face) => face.y < rows.at(-1).y);
}

/**
 * The table's rows. Cards leave out a cube's top and base, so those are told from the tower.
 * @param {App} app
 * @param {Map<string, string>} letterOf the letter of each face that has been seen, which is added to
 * @returns {Promise<Row[]>}
 */
export async function levels(app, letterOf) {
  const all = await faces(app);
  for (const { id, letter } of all) if (letter) letterOf.set(id, letter);
  const rows = await table(app);
  for (const row of rows.filter((it) => it.faces.length === 4)) {
    const ids = [0, 1, 2, 3, 4, 5].map((face) => `face ${row.block - 1} ${face}`);
    const hidden = ids.filter((id) => !row.faces.some((face) => face.id === id));
    if (!all.some((face) => face.id === hidden[0])) hidden.reverse();
    row.faces.push(...hidden.map((id) => ({ id, letter: letterOf.get(id) })));
  }
  return rows;
}

/**
 * How many pixels there are from the top of one solid block to the top of the next.
 * @param {App} app
 */
export async function levelHeight(app) {
  const solid = (await faces(app)).filter((face) => !face.tile);
  const [bottom, next] = (await table(app)).map(({ block }) => solid.filter((face) => face.block === block));
  const top = (all) => Math.min(...all.map((face) => face.y));
  return top(bottom) - top(next);
}

/**
 * The faces of the solid blocks that look towards the viewer, but for their tops.
 * @param {App} app
 * @returns {Promise<(Face & { offCentre: number })[]>} the one that is most nearly head-on first
 */
export async function walls(app) {
  const solid = (await faces(app)).filter((face) => !face.tile).sort((a, b) => a.y - b.y);
  const topOf = (face) => solid.find((it) => it.block === face.block);
  return solid
    .filter((face) => face !== topOf(face))
    .map((face) => ({ ...face, offCentre: Math.abs(face.x - topOf(face).x) }))
    .sort((a, b) => a.offCentre - b.offCentre);
}

/**
 * Turns the 3D tower right round, and reads each side as it comes to face the viewer.
 * @param {App} app
 * @returns {Promise<string[][]>} for each side, its letters from the bottom up
 */
export async function sidesOfTower(app) {
  const sides = new Map();
  for (let degrees = 0; degrees < 360; degrees += 30) {
    const all = await walls(app);
    const side = all.filter((face) => Math.abs(face.x - all[0].x) < 1).sort((a, b) => b.y - a.y);
    sides.set(
      side.map((face) => face.id).join(),
      side.map((face) => face.letter),
    );
    await app.page.keyboard.press("d");
    await app.page.keyboard.press("d");
  }
  return [...sides.values()];
}

/**
 * Checks that every side of the drawn tower shows each of these letters once.
 * @param {App} app
 * @param {number} count how many sides it has
 * @param {string} letters
 */
export async function expectSolvedTower(app, count, letters) {
  const sides = (await sidesOfTower(app)).map((side) => side.toSorted());
  expect(sides).toEqual(Array(count).fill([...letters].sort()));
}

/**
 * The pairs of words or numbers in a picture whose ink may touch.
 * @param {import("@playwright/test").Locator} svg
 * @returns {Promise<string[]>}
 */
export function overlaps(svg) {
  return svg.evaluate((root) => {
    const labels = [...root.querySelectorAll("text")].map((text) => {
      const { e: x, f: y } = text.transform.baseVal[0].matrix;
      // A text's own box takes in the space between lines, so use the height of a capital.
      const height = 0.72 * Number(text.getAttribute("font-size"));
      return { x, y, height, width: text.getComputedTextLength(), text: text.textContent };
    });
    const touch = (a, b) =>
      Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < (a.height + b.height) / 2;
    return labels.flatMap((a, at) =>
      labels.slice(at + 1).flatMap((b) => (touch(a, b) ? [`${a.text} and ${b.text} at ${a.x}, ${a.y}`] : [])),
    );
  });
}

/**
 * What is drawn in the accent colour.
 * @param {import("@playwright/test").Locator} within
 */
export function lit(within) {
  return within.locator('[stroke="var(--accent)"]');
}
