// The site under its service worker: offline, on a poor connection, and across releases.
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { DIST, FAULTS, serve } from "../serve.js";
import { App } from "../support/app.js";
import { ready } from "../support/command.js";
import { LINKS, isUsable, linkOf } from "../support/links.js";

const SOLVE = linkOf("Towers", "Solve");

const test = base.extend({
  /** A server of the test's own, on which it can publish another release. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    let folder = DIST;
    const server = await serve(() => folder);
    await use({ ...server, publish: (next) => (folder = next) });
    server.close();
  },

  /** Opens a link as the first page of a new tab, with nothing in the browser's HTTP cache. */
  visit: ({ context, host }, use) =>
    use(async (link, path = "") => {
      const page = await context.newPage();
      await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
      await page.goto(`${host.url}${path}#${link.fragment}`);
      await page.waitForFunction(isUsable, link);
      return new App(page, host.url);
    }),
});
test.use({ serviceWorkers: "allow", contextOptions: { reducedMotion: "reduce" } });

/** @param {string} folder */
function releaseIn(folder) {
  return readFileSync(join(folder, "index.html"), "utf8").match(/name="release" content="(\w+)"/)[1];
}

/** @param {App} app */
function releaseOf({ page }) {
  return page.locator("meta[name=release]").getAttribute("content");
}

/**
 * Waits until the service worker that keeps this release is in charge.
 * @param {App} app
 * @param {string} folder
 */
async function kept({ page }, folder = DIST) {
  const read = async (release) => {
    const isKept = (await caches.keys()).at(-1)?.endsWith(release);
    const { installing, waiting } = await navigator.serviceWorker.ready;
    if (installing || waiting) return installing ? "installing" : "waiting";
    return isKept ? navigator.serviceWorker.controller?.state : "another release";
  };
  const browser = await page.context().newCDPSession(page);
  await browser.send("ServiceWorker.enable");
  const state = async () => {
    const now = await page.evaluate(read, releaseIn(folder)).catch(() => "reloading");
    // The new worker may be waiting for the old one to be stopped as idle, which never happens under a debugger.
    if (now === "waiting") await browser.send("ServiceWorker.stopAllWorkers");
    return now;
  };
  await expect.poll(state).toBe("activated");
  await browser.detach();
}

/** Makes a second release, in which each module has another name, and the app's has another label. */
function nextRelease() {
  const [raw, finished] = ["raw", "finished"].map((name) => test.info().outputPath(name));
  cpSync(join(DIST, "../target/trunk"), raw, { recursive: true });
  const copy = (from, to, change) => writeFileSync(join(raw, to), change(readFileSync(join(raw, from), "latin1")), "latin1");
  for (const name of readdirSync(raw).filter((name) => name.endsWith(".wasm"))) {
    const next = name.replace(/-\w+/, "-0123456789abcdef");
    copy(name, next, (bytes) => bytes.replace("Light or dark", "Night and day"));
    copy("index.html", "index.html", (html) => html.replace(name, next));
    rmSync(join(raw, name));
  }
  execFileSync("node", [join(DIST, "../scripts/site/release.js"), raw, finished]);
  return finished;
}

/** @param {App} app */
async function importFile(app) {
  await app.title.click();
  await app.press("Import");
  await app.dialog.locator("input[type=file]").setInputFiles({ name: "mutando.txt", mimeType: "text/plain", buffer: Buffer.from(ready("mutando")) });
  await app.press("Use this puzzle");
  await expect(app.title).toContainText("Mutando");
}

test("after one visit, every link opens offline", async ({ host, visit }) => {
  const first = await visit(linkOf("Happy Cubes", "Play"));
  await kept(first);
  await first.page.close();
  host.setFault(FAULTS.offline);
  for (const link of LINKS) await test.step(`${link.family}, ${link.mode}`, async () => (await visit(link)).page.close());
});

test("offline, Solve has its graph, maps and stacking, a file can be read, and About opens", async ({ host, visit }) => {
  await kept(await visit(SOLVE));
  host.setFault(FAULTS.offline);
  const app = await visit(SOLVE, "index.html?from=a-chat-app");
  await expect(app.graph.locator("svg.picture")).toBeVisible();
  await expect(app.page.getByRole("heading", { name: "34 treasure maps" })).toBeVisible();
  const end = await app.slider.inputValue();
  await app.press("Back");
  await expect(app.slider).not.toHaveValue(end);
  await importFile(app);
  await app.press("Help");
  await app.page.getByRole("link", { name: /^About/ }).click();
  await expect(app.page.getByRole("heading", { name: "Sources" })).toBeVisible();
});

test("offline, an owner sorts a heap, finds a frame, follows a step and enters a piece, with a reload in each", async ({ host, visit }) => {
  const app = await visit(linkOf("Builds", "Edit"));
  await kept(app);
  host.setFault(FAULTS.offline);
  const { page } = app;

  await app.press("More", "Sort a heap");
  await page.reload();
  await app.press("More", "Sort a heap");
  await expect(app.dialog.getByRole("status")).toContainText("2 whole cubes");
  await app.press("Close", "Back in the frame", "Make one up");
  await page.reload();
  await expect(app.caption).toContainText("The pieces fit");

  await page.goto(`${host.url}#${linkOf("Builds", "Solve").fragment}`);
  await app.press("Build it", "Next");
  await page.reload();
  await expect(page.getByRole("status")).toContainText("edge of the piece from step 1");

  await app.press("Close");
  await app.title.click();
  await app.press(/^I own this puzzle/, /^Happy Cube/, "Enter my pieces", "Yes");
  await page.reload();
  await expect(page.getByRole("heading", { name: "Which is the top edge?" })).toBeVisible();
});

for (const [trouble, fault] of [
  ["the network never answers", FAULTS.stalled],
  ["a Wi-Fi sign-in page answers everything", FAULTS.signInPage],
]) {
  test(`a repeat visit works when ${trouble}`, async ({ host, visit }) => {
    await kept(await visit(SOLVE));
    host.setFault(fault);
    await importFile(await visit(SOLVE));
  });
}

test("a new release is fetched during one visit and shown on the next, and open tabs carry on", async ({ host, visit }) => {
  const old = await visit(SOLVE);
  await kept(old);
  const next = nextRelease();
  host.publish(next);
  const during = await visit(SOLVE);
  await kept(during, next);
  await during.menu.click();
  await expect(during.button("Light or dark")).toBeVisible();

  host.setFault(FAULTS.offline);
  const after = await visit(SOLVE);
  await after.press("Menu", "Night and day");
  await importFile(after);
  await importFile(old);
});

test("a release that does not all arrive leaves the last one in charge", async ({ host, visit }) => {
  const app = await visit(SOLVE);
  await kept(app);
  const next = nextRelease();
  host.publish(next);
  host.setFault((request, response, pass) => (request.url.includes("/reader-") ? FAULTS.signInPage(request, response) : pass()));
  const outcome = await app.page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (installing?.state === "installing") await new Promise((changed) => (installing.onstatechange = changed));
    return installing?.state;
  });
  expect(outcome).toBe("redundant");
  expect(await releaseOf(await visit(SOLVE))).toBe(releaseIn(DIST));

  host.setFault(null);
  await app.reload();
  await kept(app, next);
  expect(await releaseOf(await visit(SOLVE))).toBe(releaseIn(next));
});

test("a link that the kept release cannot open is handed to a new one as soon as that arrives", async ({ host, visit }) => {
  const app = await visit(SOLVE);
  await kept(app);
  await app.page.goto("about:blank");
  await app.page.goto(`${host.url}#2${SOLVE.fragment.slice(1, 40)}`);
  await expect(app.page.getByRole("heading", { name: "This link does not open" })).toBeVisible();
  const next = nextRelease();
  host.publish(next);
  await app.page.evaluate(() => void navigator.serviceWorker.ready.then((it) => it.update()));
  await kept(app, next);
  await expect(app.page.locator("meta[name=release]")).toHaveAttribute("content", releaseIn(next));
});
