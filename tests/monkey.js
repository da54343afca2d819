// Drives the built site with 5,000 seeded random actions, and prints its memory as it goes.
// Usage: node tests/monkey.js [SEED]
import { chromium } from "@playwright/test";
import { launchOptions } from "./chromium.js";
import { serve } from "./serve.js";
import { App } from "./support/app.js";
import { trackDrawing } from "./support/frames.js";
import { act, confine } from "./support/monkey.js";

const ROUNDS = 10;
const ACTIONS_A_ROUND = 500;

const server = await serve();
const browser = await chromium.launch(launchOptions);
try {
  const page = await browser.newPage({ viewport: { width: 1024, height: 768 } });
  const [app, session, errors, visited] = [new App(page, server.url), await page.context().newCDPSession(page), [], new Set()];
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("pageerror", (error) => errors.push(error.message));
  for (const script of [trackDrawing, confine]) await page.addInitScript(script);
  await session.send("Performance.enable");
  await app.open();

  const rows = {};
  for (let round = 1; round <= ROUNDS && errors.length === 0; round++) {
    const seed = 1000 * Number(process.argv[2] ?? 0) + round;
    for (const screen of await page.evaluate(act, { seed, count: ACTIONS_A_ROUND })) visited.add(screen);
    await session.send("HeapProfiler.collectGarbage");
    const { metrics } = await session.send("Performance.getMetrics");
    const metric = (name) => metrics.find((it) => it.name === name).value;
    const megabytes = (bytes) => Number((bytes / 1e6).toFixed(1));
    rows[round * ACTIONS_A_ROUND] = {
      "wasm MB": megabytes(await page.evaluate(() => window.wasmMemory.buffer.byteLength)),
      "script MB": megabytes(metric("JSHeapUsedSize")),
      "nodes off the page": metric("Nodes") - (await page.evaluate(() => document.evaluate("count(//node())", document).numberValue)),
      listeners: metric("JSEventListeners"),
    };
  }
  console.table(rows);
  console.log(`${visited.size} combinations of family and mode; ${errors.length} errors`, ...errors);
  process.exitCode = errors.length > 0 ? 1 : 0;
} finally {
  await browser.close();
  server.close();
}
