// What a teacher does with Print and Homework.
import { readFile } from "node:fs/promises";

/** @typedef {import("./app.js").App} App */

/** @param {number} count */
export function classOf(count) {
  return Array.from({ length: count }, (_, at) => `Example ${at + 1}`).join("\n");
}

/** @param {App} app */
export async function openHomework(app) {
  await app.press("Teach", "Homework");
}

/**
 * Enters a class list at one stroke, as a paste does. Chromium would type it a line at a time.
 * @param {App} app
 * @param {string} list
 */
export function pasteList({ page }, list) {
  return page.getByLabel("Class list").evaluate((box, text) => {
    box.value = text;
    box.dispatchEvent(new InputEvent("input", { bubbles: true }));
  }, list);
}

/**
 * Makes a set in the open dialog.
 * @param {App} app
 * @param {string} list
 * @returns {Promise<string[]>} the students' links
 */
export async function makeSet(app, list) {
  await app.page.getByLabel("Class list").fill(list);
  await app.press("Make the set");
  return linksOf(app);
}

/** @param {App} app */
export async function linksOf(app) {
  const links = app.dialog.locator("a");
  await links.first().waitFor();
  return links.allTextContents();
}

/**
 * @param {App} app
 * @param {string} button
 * @returns {Promise<string>} the file that it saves
 */
export async function saved(app, button) {
  const [file] = await Promise.all([app.page.waitForEvent("download"), app.press(button)]);
  return readFile(await file.path(), "utf8");
}

/**
 * Prints to PDF.
 * @param {App} app
 * @returns {Promise<string[]>} the size of each page, in whole millimetres
 */
export async function printed({ page }) {
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
  const boxes = [...pdf.matchAll(/\/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/g)];
  return boxes.map(([, ...points]) => points.map((length) => Math.round((length / 72) * 25.4)).join("×"));
}

/**
 * A file for `setInputFiles`.
 * @param {string} name
 * @param {string} text
 */
export function textFile(name, text) {
  return { name, mimeType: "text/plain", buffer: Buffer.from(text) };
}

/**
 * Opens the same address in another tab of the same browser.
 * @param {App} app
 */
export async function secondTab({ page }) {
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  return tab;
}
