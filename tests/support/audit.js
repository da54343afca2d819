// Checks that any screen should pass.
import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";

/** @typedef {(app: import("./app.js").App, screen: string) => Promise<void>} Check `screen` names it if it fails */

/** The smallest phone, upright and on its side, less the browser's own bars. */
export const SMALL_SCREENS = [
  { width: 360, height: 640 },
  { width: 740, height: 330 },
];

/** In pixels. A target in a picture need only meet WCAG's floor; any other must suit a finger. */
const LEAST = { text: 10, targetInPicture: 24, target: 44 };

/** @type {Check} */
export async function expectNoViolation({ page }, screen) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] }).analyze();
  const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target}`));
  expect.soft(found, screen).toEqual([]);
}

/** @type {Check} */
export async function expectFit({ page }, screen) {
  const spills = await page.evaluate(() => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const scrolls = (it) => it.scrollWidth > innerWidth || it.scrollHeight > innerHeight;
    const isCut = (it) => it.scrollWidth > it.clientWidth + 1;
    return [
      ...all("html, body, #app, main:not([hidden])").filter(scrolls).map((it) => `${it.localName} scrolls`),
      ...all(".title span, .summary").filter(isCut).map((it) => `“${it.textContent}” is cut short`),
    ];
  });
  expect.soft(spills, screen).toEqual([]);
}

/** @type {Check} */
export async function expectLargeTargets({ page }, screen) {
  const small = await page.evaluate((least) => {
    const under = (selector, size) =>
      [...document.querySelectorAll(selector)].flatMap((it) => {
        const { width, height } = it.getBoundingClientRect();
        const name = it.getAttribute("aria-label") ?? (it.textContent || it.type);
        const sizes = [width, height].map(Math.round);
        return width > 0 && Math.min(...sizes) < size ? [`${name}: ${sizes.join("×")}`] : [];
      });
    return [
      ...under("button, select, a, summary, label.button, input:not(.unseen), li[role=option]", least.target),
      ...under("svg [role=button]", least.targetInPicture),
    ];
  }, LEAST);
  expect.soft(small, screen).toEqual([]);
}

/**
 * No text is too small, on the page or in a picture, and no caption is cut off.
 * @type {Check}
 */
export async function expectLegible({ page }, screen) {
  const illegible = await page.evaluate((least) => {
    /** Text on a face that slants away is as large as its longer side shows it. */
    const scale = (it) => {
      const { a, b, c, d } = it.getScreenCTM?.() ?? new DOMMatrix();
      return Math.max(Math.hypot(a, b), Math.hypot(c, d));
    };
    const hasWords = (it) => [...it.childNodes].some((node) => node instanceof Text && node.data.trim());
    const shown = [...document.querySelectorAll("#app *")].filter((it) => hasWords(it) && it.getBoundingClientRect().width > 1);
    const sizes = shown.map((it) => [it.textContent, parseFloat(getComputedStyle(it).fontSize) * scale(it)]);
    const cut = [...document.querySelectorAll(".caption")].filter((it) => it.scrollHeight > it.clientHeight + 1);
    return [
      ...sizes.filter(([, size]) => Math.round(size * 10) < least * 10).map(([words, size]) => `“${words}”: ${size.toFixed(1)} px`),
      ...cut.map((it) => `“${it.textContent}” is cut off`),
    ];
  }, LEAST.text);
  expect.soft([...new Set(illegible)], screen).toEqual([]);
}

/**
 * No words run out of their button, their picture or the window, unless they can be scrolled to.
 * @type {Check}
 */
export async function expectNothingClipped({ page }, screen) {
  const clipped = await page.evaluate(() => {
    const scrolls = (it) => it && (/auto|scroll/.test(getComputedStyle(it).overflowX) || scrolls(it.parentElement));
    const isUnseen = (it) => it && ((it.clientWidth === 1 && it.clientHeight === 1) || isUnseen(it.parentElement));
    const isOutside = (inner, outer) => inner.left < outer.left - 1.5 || inner.right > outer.right + 1.5;
    const walker = document.createTreeWalker(document.querySelector("dialog") ?? document.querySelector("#app"), NodeFilter.SHOW_TEXT);
    const found = [];
    while (walker.nextNode()) {
      const { data, parentElement: parent } = walker.currentNode;
      if (!/\p{L}{3}/u.test(data) || parent.getBoundingClientRect().width <= 1 || isUnseen(parent) || parent.closest("textarea, option")) continue;
      const range = document.createRange();
      range.selectNode(walker.currentNode);
      const holders = [parent.closest("button, svg"), scrolls(parent) ? null : document.body].filter(Boolean);
      if (holders.some((it) => isOutside(range.getBoundingClientRect(), it.getBoundingClientRect()))) found.push(data);
    }
    const dialog = document.querySelector("dialog");
    return dialog?.scrollWidth > dialog?.clientWidth + 1 ? [...found, "the dialog scrolls sideways"] : found;
  });
  expect.soft(clipped, screen).toEqual([]);
}

/**
 * @param {import("@playwright/test").Page} page
 * @returns {Promise<string[]>} the classes of what is too large for its place on a projector
 */
export function overflowing(page) {
  return page.locator("html, .caption, .panel, .history dl").evaluateAll((elements) => {
    const spills = (it) => it.scrollHeight > it.clientHeight + 1 || it.scrollWidth > it.clientWidth + 1;
    return elements.filter(spills).map((it) => it.className);
  });
}

/** Waits until each picture has been drawn at the size of its box. */
export async function fitted(app) {
  await app.page.evaluate(() => new Promise((next) => requestAnimationFrame(() => requestAnimationFrame(next))));
  await app.drawn();
}

/** Presses each button that is on offer in the groups of a name, and does something there. Without such a group, it does that once. */
export async function forEachOf(app, name, visit) {
  const buttons = await app.page.getByRole("group", { name, exact: true }).getByRole("button", { disabled: false }).all();
  if (buttons.length === 0) await visit("");
  for (const button of buttons) {
    await button.dispatchEvent("click");
    await app.drawn();
    await visit(await button.textContent());
  }
}
