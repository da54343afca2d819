// Checks that any screen should pass.
import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";

/**
 * @param {import("./app.js").App} app
 * @param {string} screen what to call it if it fails
 */
export async function expectNoViolation({ page }, screen) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target}`));
  expect.soft(found, screen).toEqual([]);
}
