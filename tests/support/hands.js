// Three ways to turn and swap blocks, and a player who can solve a tower with any of them.
import { expect } from "@playwright/test";
import { solutionOf } from "./command.js";
import { hasCards, levelHeight, levels, walls } from "./drawing.js";

/**
 * @typedef {import("./app.js").App} App
 * @typedef {import("./drawing.js").Point} Point
 * @typedef {import("./drawing.js").Row} Row
 * @typedef {(from: Point, to: Point) => Promise<void>} Drag
 * @typedef {object} Hand
 * @property {((block: number) => Promise<void>)[]} turns
 * @property {(one: Row, other: Row) => Promise<void>} swap
 */

/**
 * @param {App} app
 * @returns {Drag}
 */
export function mouse({ page }) {
  return async (from, to) => {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 2 });
    await page.mouse.up();
  };
}

/**
 * Real touches, which the browser is free to take for scrolling.
 * @param {App} app
 * @returns {Promise<Drag>}
 */
export async function finger({ page }) {
  const browser = await page.context().newCDPSession(page);
  const touch = (type, ...points) =>
    browser.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(({ x, y }) => ({ x, y })) });
  return async (from, to) => {
    await touch("touchStart", from);
    await touch("touchMove", { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
    await touch("touchMove", to);
    await touch("touchEnd");
  };
}

/**
 * A fast touch to the left. Its events carry their own times, so a busy machine does not slow it.
 * @param {App} app
 * @param {Point} from
 */
export async function flick({ page }, { x, y }) {
  const [browser, start] = [await page.context().newCDPSession(page), Date.now() / 1000];
  for (const [step, type] of ["touchStart", ...Array(5).fill("touchMove"), "touchEnd"].entries()) {
    const touchPoints = type === "touchEnd" ? [] : [{ x: x - 30 * step, y }];
    await browser.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + step * 0.008 });
  }
}

/**
 * Turns blocks by dragging them, and swaps them by dragging their rows.
 * @param {App} app
 * @param {Drag} drag
 * @returns {Promise<Hand>}
 */
export async function dragging(app, drag) {
  const reach = await levelHeight(app);
  const pull = (right, down) => async (block) => {
    const wall = (await walls(app)).find((face) => face.block === block);
    // In whole pixels, a pull is the same on every block.
    const [x, y, across, along] = [wall.x, wall.y, right * reach, down * reach].map(Math.round);
    await drag({ x, y }, { x: x + across, y: y + along });
  };
  // The slanting pulls are near an octahedron's quarter turns, without which half of its faces stay off the top.
  return { turns: [pull(1.2, 0), pull(0.5, -0.85), pull(0.5, 0.85)], swap: drag };
}

/**
 * @param {App} app
 * @returns {Hand}
 */
export function typing({ page }) {
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(String(key));
  };
  return {
    turns: ["ArrowLeft", "ArrowRight", "ArrowUp"].map((arrow) => (block) => press(block, arrow)),
    swap: (one, other) => press(one.block, "x", other.block),
  };
}

/**
 * Solves the open puzzle without hints, in a page with reduced motion. The command gives the goal;
 * what each of the hand's turns does is learnt by trying it.
 * @param {App} app
 * @param {Hand} hand
 * @param {string} text the puzzle
 * @returns {Promise<number>} how many moves it took
 */
export async function solveByHand(app, hand, text) {
  let moves = 0;
  const move = async (action) => {
    await action();
    moves += 1;
    return levels(app, letterOf);
  };
  const letterOf = new Map();
  let rows = await levels(app, letterOf);

  // Cards have no rows to drag, and do not show a cube's base until it has been tipped.
  const cards = await hasCards(app);
  if (cards) for (const { block } of rows) rows = await move(() => hand.turns.at(-1)(block));

  // The levels in reverse are a solution too, and one that takes swaps even with cubes.
  const { order, sides } = solutionOf(text);
  const blocks = cards ? rows.map((row) => row.block) : order.toReversed();
  const goal = blocks.map((block) => ({ block, letters: sides[order.indexOf(block)] }));
  for (const [level, { block }] of goal.entries()) {
    const row = rows.find((it) => it.block === block);
    if (row !== rows[level]) rows = await move(() => hand.swap(row, rows[level]));
  }

  // Octahedra at odd and even levels are twisted differently, so learn the turns on both.
  const shuffles = [[], []];
  for (const level of [0, 1]) {
    for (const turn of hand.turns) {
      const before = rows[level].faces.map((face) => face.id);
      rows = await move(() => turn(rows[level].block));
      shuffles[level].push(rows[level].faces.map((face) => before.indexOf(face.id)));
    }
  }

  const routesFrom = (side) =>
    goal.map(({ letters }, level) =>
      route(rows[level].faces, shuffles[level % 2], [...letters.slice(side), ...letters.slice(0, side)]),
    );
  const routes = [0, 1].map(routesFrom).find((all) => all.every(Boolean));
  expect(routes, "the turns reach the solution").toBeDefined();
  for (const [level, turns] of routes.entries()) {
    for (const turn of turns) await move(() => hand.turns[turn](rows[level].block));
  }
  return moves;
}

/**
 * The fewest turns that bring these letters to a block's sides.
 * @param {import("./drawing.js").Face[]} start
 * @param {number[][]} shuffles for each turn, the column that each column's face comes from
 * @param {string[]} letters
 * @returns {number[] | undefined}
 */
function route(start, shuffles, letters) {
  const key = (faces) => faces.map((face) => face.id).join();
  const reached = new Map([[key(start), { faces: start, turns: [] }]]);
  for (const { faces, turns } of reached.values()) {
    if (letters.every((letter, side) => faces[side].letter === letter)) return turns;
    for (const [turn, shuffle] of shuffles.entries()) {
      const next = shuffle.map((from) => faces[from]);
      if (!reached.has(key(next))) reached.set(key(next), { faces: next, turns: [...turns, turn] });
    }
  }
}
