// Measures the built site against its targets. A miss is printed, and is not a failure.
import { cpus } from "node:os";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { launchOptions } from "./chromium.js";
import { DIST, serve } from "./serve.js";
import { App, OCTAHEDRA } from "./support/app.js";
import { classOf, openHomework, pasteList } from "./support/teacher.js";

const INPUTS = 24;
const SEEDS = 5;
const VISITS = 5;

const server = await serve(() => DIST, { gzip: true });
const browser = await chromium.launch(launchOptions);

/**
 * @param {string} what
 * @param {number} figure
 * @param {string} unit
 * @param {{ under: number } | { reaches: number }} target
 */
function report(what, figure, unit, target) {
  const [met, goal] =
    "under" in target
      ? [figure < target.under, `< ${target.under}`]
      : [Math.round(figure) >= target.reaches, target.reaches];
  row(what, `${figure.toFixed(1)} ${unit}`, `${goal} ${unit}`, met ? "met" : "MISSED");
}

function row(what, measured, target, verdict = "") {
  console.log(`${what.padEnd(64)}${measured.padStart(12)}${target.padStart(14)}  ${verdict}`.trimEnd());
}

/** @param {(app: App) => Promise<void>} measure is given the app in a clean profile, not yet opened */
async function visit(measure) {
  const context = await browser.newContext({ viewport: { width: 1920, height: 1080 }, serviceWorkers: "block" });
  await measure(new App(await context.newPage(), server.url));
  await context.close();
}

/** Every file that the page and its worker ask for, up to the worker's first answer. */
async function firstLoad(app) {
  const addresses = new Set();
  app.page.context().on("request", (request) => addresses.add(request.url()));
  await app.open();
  await app.mode("Solve");
  await app.maps.first().waitFor();
  // Chromium fetches the icon only when it has a tab to show it in.
  addresses.add(await app.page.locator("link[rel=icon]").evaluate((link) => link.href));
  let [first, rest] = [0, 0];
  for (const address of addresses) {
    const kilobytes = gzipSync(await (await fetch(address)).arrayBuffer(), { level: 9 }).length / 1000;
    if (address.includes("/rest-")) rest += kilobytes;
    else first += kilobytes;
  }
  report("First load, gzipped, until the puzzle can be played", first, "KB", { under: 400 });
  report("  with the second module, which follows at once", first + rest, "KB", { under: 400 });
}

/** From asking for the page until a key has turned a block, on a slow line and a slow processor. */
async function firstTurn(app) {
  const session = await app.page.context().newCDPSession(app.page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", { offline: false, latency: 40, downloadThroughput: 4e6 / 8, uploadThroughput: -1 });
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await app.page.addInitScript(() => {
    const until = async (found) => {
      while (!found()) await new Promise(requestAnimationFrame);
    };
    window.turned = (async () => {
      await until(() => document.querySelector(".stage svg"));
      dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowUp" }));
      await until(() => document.body.textContent.includes("1 move"));
      return performance.now();
    })();
  });
  await app.page.goto(app.site, { waitUntil: "commit" });
  return app.page.evaluate(() => window.turned);
}

async function animation(app) {
  const { page } = app;
  await app.open();
  await app.pick(OCTAHEDRA);
  await app.mode("Solve");
  const profiler = await page.context().newCDPSession(page);
  await profiler.send("Performance.enable");
  const scriptSeconds = async () =>
    (await profiler.send("Performance.getMetrics")).metrics.find((it) => it.name === "ScriptDuration").value;

  await app.press("Watch");
  const before = await scriptSeconds();
  const { frames, seconds } = await app.slider.evaluate(async (slider) => {
    const frame = () => new Promise(requestAnimationFrame);
    const start = await frame();
    for (let frames = 1; ; frames++) {
      const now = await frame();
      if (slider.value === slider.max) return { frames, seconds: (now - start) / 1000 };
    }
  });
  const script = (await scriptSeconds()) - before;
  report("The octahedra's animation", frames / seconds, "fps", { reaches: 60 });
  report("  script time a frame (mean)", (script * 1000) / frames, "ms", { under: 8 });
}

/**
 * Milliseconds from an input to the end of the frame that paints what it changed.
 * @param {App} app
 * @param {string} event the kind of input
 * @param {string} selector what must change
 * @param {() => Promise<void>} act
 */
async function delay({ page }, event, selector, act) {
  const timer = await page.evaluateHandle(
    ([event, selector]) => {
      const look = () => document.querySelector(selector).innerHTML;
      const time = async ({ timeStamp }) => {
        const before = look();
        do await new Promise(requestAnimationFrame);
        while (look() === before);
        // A message that is posted during a frame arrives once that frame is painted.
        await new Promise((painted) => {
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = painted;
          port2.postMessage(null);
        });
        return performance.now() - timeStamp;
      };
      const once = { capture: true, once: true };
      return { done: new Promise((done) => addEventListener(event, (input) => done(time(input)), once)) };
    },
    [event, selector],
  );
  await act();
  return timer.evaluate(({ done }) => done);
}

function reportDelays(what, delays, under = 50) {
  delays.sort((a, b) => a - b);
  report(`${what} (median)`, delays[delays.length >> 1], "ms", { under });
  report(`  slowest of ${delays.length}`, delays.at(-1), "ms", { under });
}

async function input(app) {
  await app.open();
  await app.pick(OCTAHEDRA);
  const turns = [];
  for (let count = 0; count < INPUTS; count++) {
    await app.still();
    turns.push(await delay(app, "keydown", ".stage", () => app.page.keyboard.press("ArrowUp")));
  }
  reportDelays("Play: from a key to the changed picture", turns);

  await app.mode("Edit");
  const strokes = [];
  for (let count = 0; count < INPUTS; count++) {
    const face = app.button(/^Block \d, [a-z ]+: (?!red)/).first();
    strokes.push(await delay(app, "click", ".cards", () => face.click()));
  }
  reportDelays("Edit: from a stroke to the changed picture", strokes);
}

async function generator(app) {
  await app.open();
  await app.mode("Edit");
  const times = [];
  for (const solid of ["Cubes", "Octahedra"]) {
    for (const difficulty of ["Easy", "Medium", "Hard", "Impossible"]) {
      for (let seed = 1; seed <= SEEDS; seed++) {
        await app.press("New puzzle", solid, "8", difficulty);
        await app.page.getByLabel("Seed").fill(String(seed));
        const time = await delay(app, "click", ".masthead .title", () => app.press("Make it"));
        times.push({ time, recipe: `8 ${solid.toLowerCase()}, ${difficulty}, seed ${seed}` });
      }
    }
  }
  const [{ time, recipe }] = times.sort((a, b) => b.time - a.time);
  report(`Slowest of ${times.length} new puzzles (${recipe})`, time, "ms", { under: 1000 });
}

async function homework(app) {
  await app.open();
  await openHomework(app);
  for (const [students, difficulty] of [[35, "Medium"], [35, "Hard"], [300, "Medium"]]) {
    await pasteList(app, classOf(students));
    await app.press(difficulty);
    const time = await delay(app, "click", "dialog .sheet > :last-child > :last-child", () => app.press("Make the set"));
    report(`Homework for ${students} students (4 cubes, ${difficulty})`, time, "ms", { under: students > 35 ? 10_000 : 2000 });
    await app.press("All sets");
  }
}

/**
 * Times one job in a worker that has not done its kind before, from the request's arrival to the answer's leaving.
 * @param {App} app
 * @param {string} family
 * @param {() => Promise<void>} ask
 */
async function firstJob(app, family, ask) {
  await app.open();
  await app.mode("Solve");
  await app.summary.getByText("1 solution").waitFor();
  await app.press(family);
  const [worker] = app.page.workers();
  await worker.evaluate(() => {
    const post = self.postMessage.bind(self);
    let start;
    self.addEventListener("message", (event) => (start = event.timeStamp));
    self.jobTime = new Promise((done) => {
      self.postMessage = (message) => {
        post(message);
        done(performance.now() - start);
      };
    });
  });
  await ask();
  return worker.evaluate(() => self.jobTime);
}

const nineTable = (app) => firstJob(app, "Nine colours", () => app.press("Learn"));
const happyAnalysis = (app) =>
  firstJob(app, "Happy Cubes", async () => {
    await app.pick("Obsidian");
    await app.press("Solve");
  });

async function happyGenerator(app) {
  await app.open();
  await app.press("Happy Cubes", "Edit");
  const times = [];
  for (const side of [4, 5, 6, 7, 8]) {
    for (const difficulty of ["Easy", "Medium", "Hard"]) {
      await app.press("New puzzle", `${side}×${side}`, difficulty);
      times.push(await delay(app, "click", ".masthead .title", () => app.press("Make it")));
    }
  }
  reportDelays("A new Happy Cube", times, 1000);
}

try {
  console.log(`\n${cpus().length} × ${cpus()[0].model}`);
  row(`Chromium ${browser.version()}, 1920×1080, no GPU`, "Measured", "Target");
  for (const measure of [firstLoad, animation, input, generator, happyGenerator, homework]) await visit(measure);
  for (const [what, measure, under] of [
    ["The first turn, at 4 Mbit/s and a quarter speed", firstTurn, 2000],
    ["The nine-colour table, from nothing", nineTable, 100],
    ["The analysis of the Happy Cube Obsidian", happyAnalysis, 50],
  ]) {
    const times = [];
    while (times.length < VISITS) await visit(async (app) => times.push(await measure(app)));
    reportDelays(what, times, under);
  }
} finally {
  await browser.close();
  server.close();
}
