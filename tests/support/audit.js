// Checks that any screen should pass.
import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";

/** @typedef {(app: import("./app.js").App, screen: string) => Promise<void>} Check `screen` names it if it fails */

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
  const targets = page.locator("button, select, a, label.button, input:not(.unseen), li[role=option]");
  const small = await targets.evaluateAll((all) =>
    all.flatMap((it) => {
      const { width, height } = it.getBoundingClientRect();
      const name = it.ariaLabel ?? (it.textContent || it.type);
      return width > 0 && Math.round(Math.min(width, height)) < 44 ? [`${name}: ${width}×${height}`] : [];
    }),
  );
  expect.soft(small, screen).toEqual([]);
}
