// A first visit: the frame, the progress bar, and all that can keep the app from starting.
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { DIST, FAULTS, serve } from "../serve.js";
import { ready } from "../support/command.js";
import { REDUCED_MOTION, expect, test as base } from "../support/fixtures.js";
import { LINKS, isUsable, linkOf } from "../support/links.js";

const MODULE = readFileSync(join(DIST, readdirSync(DIST).find((name) => name.startsWith("app-"))));
const SOLVE = linkOf("Towers", "Solve");

const test = base.extend({
  /** A server of the test's own. Playwright's routes would switch off the browser's cache, and cannot send half a file. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const server = await serve();
    /** @param {import("../serve.js").Fault} fault */
    const spoilModules = (fault) => server.setFault((request, response, pass) => (request.url.endsWith(".wasm") ? fault(request, response, pass) : pass()));
    await use({ ...server, spoilModules, link: `${server.url}#${SOLVE.fragment}` });
    server.close();
  },

  /** A page that may ask that server. */
  tab: async ({ browser }, use) => {
    const context = await browser.newContext();
    await use(await context.newPage());
    await context.close();
  },
});
test.use(REDUCED_MOTION);

test("the frame needs no other file, and its bar shows how much of the module has come", async ({ host, tab }) => {
  const quarter = MODULE.length >> 2;
  let held;
  host.setFault((request, response, pass) => {
    if (request.url.endsWith("/")) pass();
    if (request.url.endsWith(".wasm")) (held = response).writeHead(200, { "Content-Type": "application/wasm" }).write(MODULE.subarray(0, quarter));
  });
  await tab.goto(host.link, { waitUntil: "domcontentloaded" });
  const bar = tab.getByRole("progressbar", { name: "Loading the puzzle…" });
  await expect(tab.getByRole("banner")).toHaveText("Tantalizer");
  await expect.poll(() => bar.evaluate((it) => it.position)).toBeCloseTo(0.25, 3);
  held.write(MODULE.subarray(quarter, 3 * quarter));
  await expect.poll(() => bar.evaluate((it) => it.position)).toBeCloseTo(0.75, 3);
  held.end(MODULE.subarray(3 * quarter));
  await tab.waitForFunction(isUsable, SOLVE);
  await expect(bar).toBeHidden();
});

for (const [trouble, fault] of [
  ["the connection drops", FAULTS.offline],
  ["a Wi-Fi sign-in page comes instead", FAULTS.signInPage],
  ["only half of it comes", (_, response) => response.end(MODULE.subarray(0, MODULE.length >> 1))],
  ["the host has an error", (_, response) => response.writeHead(503).end()],
]) {
  test(`if ${trouble}, the connection is blamed for the module, and Reload opens the same link`, async ({ host, tab }) => {
    host.spoilModules(fault);
    await tab.goto(host.link);
    await expect(tab.getByRole("alert")).toContainText("Check your connection");
    host.setFault(null);
    await tab.getByRole("link", { name: "Reload" }).click();
    await tab.waitForFunction(isUsable, SOLVE);
  });
}

test("a sign-in page in the browser's cache is passed over", async ({ host, tab }) => {
  host.spoilModules(FAULTS.signInPage);
  await tab.goto(host.link);
  await expect(tab.getByRole("alert")).toBeVisible();
  host.setFault(null);
  await tab.goto("about:blank");
  await tab.goto(host.link);
  await tab.waitForFunction(isUsable, SOLVE);
});

test("a download that has stalled is given up", async ({ host, tab }) => {
  host.spoilModules(FAULTS.stalled);
  await tab.clock.install();
  await tab.goto(host.link, { waitUntil: "domcontentloaded" });
  await tab.clock.fastForward("01:00");
  await expect(tab.getByRole("alert")).toContainText("Check your connection");
});

test("a host need not know WebAssembly's media type", async ({ host, tab }) => {
  host.spoilModules((_, response) => response.writeHead(200, { "Content-Type": "application/octet-stream" }).end(MODULE));
  await tab.goto(host.link);
  await tab.waitForFunction(isUsable, SOLVE);
});

for (const [browser, script, words] of [
  ["Chrome 99 or Safari 15.3", () => delete AbortSignal.prototype.throwIfAborted, "This browser is too old"],
  ["Firefox 114", "CSSStyleDeclaration.prototype.MozAppearance = ''; delete Array.prototype.toSorted", "This browser is too old"],
  ["a browser without WebAssembly", () => delete window.WebAssembly, "Tantalizer needs WebAssembly"],
]) {
  test(`what looks like ${browser} is told what is needed, and downloads no module`, async ({ page, site }) => {
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    await page.addInitScript(script);
    await page.goto(site);
    await expect(page.getByRole("alert")).toContainText(words);
    await expect(page.getByRole("progressbar")).toBeHidden();
    expect(requests.filter((url) => url.endsWith(".wasm"))).toEqual([]);
  });
}

test("without JavaScript, the page says so", async ({ browser, site }) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(site);
  await expect(page.getByRole("heading")).toHaveText("Tantalizer needs JavaScript");
  await page.close();
});

test("once the app has started, no link needs the network", async ({ app, context, page, site, watch }) => {
  // Chromium asks for the tab's icon again at each change of address.
  watch.allow(/Failed to load resource/);
  await app.open();
  await context.setOffline(true);
  for (const link of LINKS) {
    await page.goto(`${site}#${link.fragment}`);
    await page.waitForFunction(isUsable, link);
  }
});

test("if the reader does not arrive, the game stays and the file can be opened again", async ({ app, context, watch }) => {
  watch.allow(/Failed to load resource/);
  const file = { name: "mutando.txt", mimeType: "text/plain", buffer: Buffer.from(ready("mutando")) };
  const open = async () => {
    await app.title.click();
    await app.press("Import");
    await app.dialog.locator("input[type=file]").setInputFiles(file);
  };
  await app.open();
  await app.press("Tip up");
  await context.route("**/reader-*.wasm", (route) => route.abort());
  await open();
  await expect(app.dialog).toContainText("Check your connection");
  await app.press("Close");
  await expect(app.moves).toHaveText("1 move");
  await context.unroute("**/reader-*.wasm");
  await open();
  await app.press("Use this puzzle");
  await expect(app.title).toContainText("Mutando");
});

test("if the reader does not arrive for a paste, the dialog says so and keeps the text", async ({ app, context, watch }) => {
  watch.allow(/Failed to load resource/);
  await app.open();
  await context.route("**/reader-*.wasm", (route) => route.abort());
  await app.paste(ready("mutando"));
  await expect(app.dialog.getByRole("alert")).toContainText("check your connection");
  await context.unroute("**/reader-*.wasm");
  await app.press("Try again", "Use this puzzle");
  await expect(app.title).toContainText("Mutando");
});

test("the tables of code pages and accents are in the reader's module, and not in the one that every link waits for", () => {
  const reader = readFileSync(join(DIST, readdirSync(DIST).find((name) => name.startsWith("reader-"))));
  expect([reader, MODULE].map((bytes) => bytes.includes("Shift_JIS"))).toEqual([true, false]);
  expect([reader, MODULE].map((bytes) => bytes.includes("unicode-normalization"))).toEqual([true, false]);
});
