// The site as it is hosted: over plain HTTP, under its policy, and embedded.
import { chromium, test as bare } from "@playwright/test";
import { launchOptions } from "../chromium.js";
import { serve } from "../serve.js";
import { App } from "../support/app.js";
import { expectNoViolation } from "../support/audit.js";
import { REDUCED_MOTION, expect, test } from "../support/fixtures.js";
import { linkOf } from "../support/links.js";

test.use(REDUCED_MOTION);

bare("it works over plain HTTP, and can be installed from a secure origin", async () => {
  const server = await serve();
  const args = [...launchOptions.args, "--host-resolver-rules=MAP school.test 127.0.0.1", "--no-proxy-server"];
  // Only a lasting profile may install an app.
  const context = await chromium.launchPersistentContext("", { ...launchOptions, args, serviceWorkers: "allow" });
  const app = new App(await context.newPage(), server.url.replace("127.0.0.1", "school.test"));
  await app.open();
  expect(await app.page.evaluate(() => isSecureContext)).toBe(false);
  await app.mode("Solve");
  await expect(app.summary).toContainText("1 solution");
  await app.open(server.url);
  const session = await context.newCDPSession(app.page);
  expect((await session.send("Page.getAppManifest")).errors).toEqual([]);
  expect((await session.send("Page.getInstallabilityErrors")).installabilityErrors).toEqual([]);
  await context.close();
  server.close();
});

test("the policy refuses an inline script", async ({ app, page, watch }) => {
  watch.allow(/Content.Security.Policy/);
  await app.open();
  const ran = await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement("script"), { textContent: "window.ran = true" }));
    return window.ran;
  });
  expect(ran).toBeUndefined();
});

test("Share offers a frame that shows the puzzle alone", async ({ app, friend, site }) => {
  await app.open();
  await app.press("Tip up", "Share", "Embed");
  const markup = await app.dialog.getByRole("textbox", { name: "Link" }).inputValue();
  await friend.page.route(`${site}course`, (route) => route.fulfill({ contentType: "text/html", body: markup }));
  await friend.page.goto(`${site}course`);
  const frame = friend.page.frameLocator("iframe");
  await expect(frame.locator(".moves")).toHaveText("1 move");
  await expect(frame.getByRole("group", { name: "Mode" })).toHaveCount(0);
  await expect(frame.getByRole("link", { name: "Open in Tantalizer" })).toHaveAttribute("href", app.page.url());
  await frame.getByRole("button", { name: "Tip up" }).click();
  await expect(frame.locator(".moves")).toHaveText("2 moves");
});

test("an embedded app lets the keyboard go on to its host's page", async ({ page, site }) => {
  const body = `<iframe src="./?embed#${linkOf("Towers", "Play").fragment}" width="900" height="600"></iframe><input>`;
  await page.route(`${site}course`, (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(`${site}course`);
  const frame = page.frameLocator("iframe");
  await frame.getByRole("button", { name: "Tip up" }).press("Enter");
  await page.locator("input").focus();
  await frame.getByRole("button", { name: "Tip up" }).dispatchEvent("click");
  await expect(frame.locator(".moves")).toHaveText("2 moves");
  // This timer follows any that the app has set to move the focus.
  await frame.locator("body").evaluate(() => new Promise((done) => setTimeout(done)));
  await expect(page.locator("input")).toBeFocused();
});

test("an embedded lesson has no teacher's controls", async ({ app, page }) => {
  await app.open();
  await app.mode("Learn");
  const homework = page.getByRole("button", { name: /Homework|Teach/ });
  await expect(homework).not.toHaveCount(0);
  await page.goto(page.url().replace("#", "?embed#"));
  await expect(page.getByRole("link", { name: "Open in Tantalizer" })).toBeVisible();
  await expect(app.button("Next")).toBeVisible();
  await expect(homework).toHaveCount(0);
});

test("Help has the keys of the family on show, and leads to the sources", async ({ app, page }) => {
  await app.open();
  await app.press("Happy Cubes");
  await page.keyboard.press("?");
  await expect(app.dialog).toContainText("turn it, flip it");
  await expectNoViolation(app, "Help");
  await page.getByRole("link", { name: /^About/ }).click();
  await expect(page.getByRole("main")).toContainText("Sivy Farhi");
  await expectNoViolation(app, "About");
});
