// Browsers that lack something, and crashes. None leaves a blank page.
import { OCTAHEDRA } from "../support/app.js";
import { ready } from "../support/command.js";
import { REDUCED_MOTION, expect, test } from "../support/fixtures.js";

test.use(REDUCED_MOTION);

test("with storage blocked, everything but keeping works", async ({ app, page }) => {
  await page.addInitScript(() => {
    for (const store of ["localStorage", "sessionStorage", "indexedDB"]) {
      Object.defineProperty(window, store, {
        get() {
          throw new DOMException("Access is denied.", "SecurityError");
        },
      });
    }
  });
  await app.open();
  await app.pick(OCTAHEDRA);
  await app.press("Light or dark", "Tip up");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  const tower = await app.described();
  await app.reload();
  expect(await app.described()).toBe(tower);
  await app.mode("Edit");
  await app.press("Add to my puzzles");
  await expect(app.caption).toContainText("This browser will not keep puzzles.");
});

for (const [trouble, script] of [
  ["no clipboard", () => delete Navigator.prototype.clipboard],
  ["a clipboard that refuses", () => (Clipboard.prototype.writeText = () => Promise.reject(new Error("No.")))],
]) {
  test(`with ${trouble}, Share selects the link instead`, async ({ app, page }) => {
    await page.addInitScript(script);
    await app.open();
    await app.press("Share");
    await expect(app.dialog.getByRole("status")).toContainText("copy it yourself");
    const field = app.dialog.getByRole("textbox", { name: "Link" });
    await expect(field).toBeFocused();
    expect(await field.evaluate((it) => it.value.slice(it.selectionStart, it.selectionEnd))).toBe(page.url());
  });
}

for (const [trouble, failure] of [
  ["is refused", "throw new DOMException('Not here.', 'SecurityError')"],
  ["crashes", "return new Real(URL.createObjectURL(new Blob(['throw new Error()'], { type: 'text/javascript' })))"],
]) {
  test(`if the worker ${trouble}, the game goes on and Solve can try again`, async ({ app, page, watch }) => {
    watch.allow(/^Uncaught: (Error)?$/);
    await page.addInitScript(`{ const Real = Worker; window.mend = () => (Worker = Real); Worker = function () { ${failure}; }; }`);
    await app.open();
    await app.press("Tip up", "Hint");
    await expect(app.moves).toHaveText("1 move");
    await app.mode("Solve");
    await expect(page.getByRole("alert")).toContainText("The solver is not running");
    await page.evaluate(() => window.mend());
    await app.press("Try again");
    await expect(app.caption).toContainText("Solved:");
    await expect(page.getByRole("alert")).toBeHidden();
    await app.mode("Play");
    await expect(app.moves).toHaveText("1 move");
  });
}

test("in Present, a clicker's F5 does not reload the page", async ({ app, page }) => {
  // Playwright's keys never reach the browser's own shortcuts, so this asks whether the page let them pass.
  const passes = (shiftKey) =>
    page.evaluate((shiftKey) => document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "F5", shiftKey, bubbles: true, cancelable: true })), shiftKey);
  await app.open();
  expect(await passes(false)).toBe(true);
  await app.press("Present");
  expect([await passes(false), await passes(true)]).toEqual([false, false]);
  await page.keyboard.press("Escape");
  await app.drawn();
  expect(await passes(false)).toBe(true);
});

test("a crash says so, and reloading gives the position back", async ({ app, page, watch }) => {
  watch.allow(/sabotage|unreachable|panicked/);
  await app.open();
  await app.press("Tip up");
  const tower = await app.described();
  await page.evaluate(() => {
    document.createElement = Node.prototype.cloneNode = () => {
      throw new Error("sabotage");
    };
    document.querySelector(".masthead .title").click();
  });
  await expect(page.getByRole("alert")).toContainText("Tantalizer has hit a bug");
  await page.getByRole("link", { name: "Reload" }).click();
  await expect(app.stage).toHaveAttribute("aria-label", tower);
});

test("a late answer about one puzzle never lands on the next", async ({ app, page }) => {
  await page.addInitScript(() => {
    // While `window.held` is a list, the worker's replies wait in it.
    window.Worker = class extends Worker {
      constructor(...given) {
        super(...given);
        this.addEventListener("message", (event) => {
          if (!window.held) return;
          event.stopImmediatePropagation();
          window.held.push(() => this.dispatchEvent(new MessageEvent("message", { data: event.data })));
        });
      }
    };
  });
  await app.openPuzzle(ready("mutando"), "Solve");
  await expect(app.summary).toContainText("32 solutions");
  await page.evaluate(() => (window.held = []));
  await app.pick(OCTAHEDRA);
  // One reply has its maps, and one its counts.
  await page.waitForFunction(() => window.held.length >= 2);
  const late = await page.evaluateHandle(() => window.held);
  await page.evaluate(() => delete window.held);

  await app.pick("Carteblanche");
  await expect(app.summary).toContainText("5 solutions");
  await expect(app.maps).toHaveCount(2);
  await late.evaluate((replies) => replies.forEach((deliver) => deliver()));
  await app.drawn();
  await expect(app.summary).toContainText("5 solutions");
  await expect(app.maps).toHaveCount(2);
});

test("a search that would take years leaves the page free, and gives way to the next", async ({ app }) => {
  // The graph is so even that no count of its solutions could end.
  const cube = (_, at) => [at, at + 1, 7 * at, 7 * at + 3, 11 * at + 5, 13 * at + 2].map((it) => 1 + (it % 200)).join(" ");
  await app.openPuzzle(`cubes\n${Array.from({ length: 200 }, cube).join("\n")}`, "Solve");
  await expect(app.page.getByRole("progressbar")).toBeVisible();
  await app.pick("Mutando");
  await expect(app.summary).toContainText("32 solutions");
});
