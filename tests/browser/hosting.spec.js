// The site as it is hosted: offline, across releases, over plain HTTP, under its policy, and embedded.
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium, test as bare } from "@playwright/test";
import { launchOptions } from "../chromium.js";
import { DIST, serve } from "../serve.js";
import { App } from "../support/app.js";
import { expectNoViolation } from "../support/audit.js";
import { CALM, expect, test } from "../support/fixtures.js";

test.use(CALM);

/** Waits until the service worker keeps the release that the page is of. */
async function kept(page) {
  const read = async () => {
    const text = await (await caches.match("./", { cacheName: (await caches.keys()).at(-1) }))?.text();
    const { installing, waiting } = await navigator.serviceWorker.ready;
    if (installing || waiting) return installing ? "installing" : "waiting";
    const start = document.querySelector("script[type=module]").getAttribute("src");
    return text?.includes(start) ? navigator.serviceWorker.controller?.state : "another release";
  };
  const browser = await page.context().newCDPSession(page);
  await browser.send("ServiceWorker.enable");
  const state = async () => {
    const now = await page.evaluate(read);
    // The new worker may be waiting for the old one to be stopped as idle, which never happens under a debugger.
    if (now === "waiting") await browser.send("ServiceWorker.stopAllWorkers");
    return now;
  };
  await expect.poll(state).toBe("activated");
  await browser.detach();
}

/** Uses both parts of the module, in the page and in the worker. */
async function solveHappyCube(app) {
  await app.press("Happy Cubes");
  await app.mode("Solve");
  await expect(app.summary).toContainText("1 solution");
}

/** Finishes a second release, in which both the style sheet and the module differ. */
function nextRelease(folder) {
  const [raw, finished] = ["raw", "finished"].map((name) => join(folder, name));
  cpSync(join(DIST, "../target/trunk"), raw, { recursive: true });
  const edit = (pattern, change) => {
    const file = join(raw, readdirSync(raw).find((name) => pattern.test(name)));
    writeFileSync(file, change(readFileSync(file, "latin1")), "latin1");
  };
  edit(/\.wasm$/, (bytes) => bytes.replace("Light or dark", "Night and day"));
  edit(/^shell.*\.css$/, (styles) => `${styles}:root{--release:2}`);
  execFileSync("node", [join(DIST, "../scripts/site/finish.js"), raw, finished]);
  return finished;
}

bare("after one visit it works offline, and a new release replaces it whole", async ({ browser }, info) => {
  bare.slow();
  let folder = DIST;
  const server = await serve(() => folder);
  const context = await browser.newContext({ serviceWorkers: "allow" });
  const [old, app] = [new App(await context.newPage(), server.url), new App(await context.newPage(), server.url)];
  const expectRelease = async (label, mark) => {
    await app.page.goto("about:blank");
    await app.open();
    await expect(app.button(label)).toBeVisible();
    expect(await app.page.evaluate(() => getComputedStyle(document.body).getPropertyValue("--release"))).toBe(mark);
    await kept(app.page);
    await solveHappyCube(app);
  };
  await old.open();
  await kept(old.page);
  expect((await (await context.newCDPSession(old.page)).send("Page.getAppManifest")).errors).toEqual([]);

  server.unplug(true);
  await expectRelease("Light or dark", "");
  await app.press("Help");
  await app.page.getByRole("link", { name: /^About/ }).click();
  await expect(app.page.getByRole("heading", { name: "Sources" })).toBeVisible();

  folder = nextRelease(info.outputDir);
  server.unplug(false);
  await expectRelease("Night and day", "2");
  server.unplug(true);
  await expectRelease("Night and day", "2");
  // The tab that was open all along still has the first release's files.
  await solveHappyCube(old);
  await context.close();
  server.close();
});

bare("it works over plain HTTP, and can be installed from a secure origin", async () => {
  const server = await serve();
  const args = [...launchOptions.args, "--host-resolver-rules=MAP school.test 127.0.0.1", "--no-proxy-server"];
  // Only a lasting profile may install an app.
  const context = await chromium.launchPersistentContext("", { ...launchOptions, args, serviceWorkers: "allow" });
  const app = new App(await context.newPage(), server.url.replace("127.0.0.1", "school.test"));
  await app.open();
  expect(await app.page.evaluate(() => isSecureContext)).toBe(false);
  await solveHappyCube(app);
  await app.open(server.url);
  const session = await context.newCDPSession(app.page);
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
  await expect(frame.getByRole("heading", { name: "1 move" })).toBeVisible();
  await expect(frame.getByRole("group", { name: "Mode" })).toHaveCount(0);
  await expect(frame.getByRole("link", { name: "Open in Tantalizer" })).toHaveAttribute("href", app.page.url());
  await frame.getByRole("button", { name: "Tip up" }).click();
  await expect(frame.getByRole("heading", { name: "2 moves" })).toBeVisible();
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
