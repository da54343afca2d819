// Times the same searches in the browser's worker and in the native command, both release builds.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { launchOptions } from "./chromium.js";
import { serve } from "./serve.js";
import { App } from "./support/app.js";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const COMMAND = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "release/tantalizer");
const FOLDER = resolve(ROOT, "bench/puzzles");
// Each has a solution, so that neither side goes on to look for a reason.
const TOWERS = ["cubes-planted-055-1", "cubes-planted-060-1", "cubes-randomhidden-200-1", "octahedra-planted-032-1"];
// Unusually slow ones from bench/builds.py, since most are over too soon to be timed.
const BUILDS = ["2x2x2-spare0-153", "star-spare0-114"];
// Messages are in postcard's format: a variant is its number, and a string follows its length.
// The page numbers its own jobs from 1, and does not reach this one.
const JOB = 127;
const [START, WORKING] = [0, 0];
const number = (value) => (value < 128 ? [value] : [128 + (value % 128), ...number(value >> 7)]);
const string = (text) => [...number(text.length), ...Buffer.from(text)];
/** `Tower(Maps { puzzle, pages: 0 })`, whose answer starts `Tower(Maps { reason: None, rows: [], more: true`. */
const solveTower = (puzzle) => ({ order: [START, JOB, 0, 1, ...string(puzzle), 0], solved: [JOB, 0, 1, 0, 0, 1] });
/** `Build(Solve { puzzle })`, whose answer starts `Build(Solve(Possible`. */
const solveBuild = (puzzle) => ({ order: [START, JOB, 4, 0, ...string(puzzle)], solved: [JOB, 4, 0, 1] });
const PUZZLES = [...TOWERS.map((name) => [`towers/${name}`, solveTower]), ...BUILDS.map((name) => [`builds/${name}`, solveBuild])];
const RUNS = 5;

/** Milliseconds from the order to the last report, with the reading and the pauses between slices. */
function inWorker(worker, { order, solved }) {
  const time = ({ order, solved, JOB, WORKING }) => {
    const post = self.postMessage;
    const start = performance.now();
    return new Promise((done, fail) => {
      self.postMessage = (reply) => {
        if (reply[0] !== JOB) return post.call(self, reply);
        if (reply.at(-1) === WORKING) return;
        self.postMessage = post;
        if (solved.every((byte, at) => reply[at] === byte)) done(performance.now() - start);
        else fail(new Error(`The worker found no solution: ${reply}`));
      };
      self.dispatchEvent(new MessageEvent("message", { data: Uint8Array.from(order) }));
    });
  };
  return worker.evaluate(time, { order, solved, JOB, WORKING });
}

function native(text) {
  const options = { input: text, encoding: "utf8", stdio: "pipe" };
  return 1000 * JSON.parse(execFileSync(COMMAND, ["solve", "-", "--json"], options)).seconds;
}

async function compare(page, site) {
  const app = new App(page, site);
  await app.open();
  // Once it has solved the first puzzle, the worker is ready.
  await app.mode("Solve");
  await app.slider.waitFor();
  const [worker] = page.workers();
  console.log(`\n${`The worker against native (best of ${RUNS})`.padEnd(64)}${"Measured".padStart(12)}${"Target".padStart(14)}`);
  for (const [name, request] of PUZZLES) {
    const text = readFileSync(resolve(FOLDER, `${name}.txt`), "utf8");
    const [, fragment] = execFileSync(COMMAND, ["link", "-", "--base", site], { input: text, encoding: "utf8" }).trim().split("#");
    let [here, there] = [Infinity, Infinity];
    for (let run = 0; run < RUNS; run++) {
      here = Math.min(here, native(text));
      there = Math.min(there, await inWorker(worker, request(fragment)));
    }
    const what = `${name}: ${there.toFixed(0)} ms against ${here.toFixed(0)} ms`;
    const ratio = `${(there / here).toFixed(2)}×`;
    console.log(`${what.padEnd(64)}${ratio.padStart(12)}${"< 2×".padStart(14)}  ${there < 2 * here ? "met" : "MISSED"}`);
  }
}

execFileSync("cargo", ["build", "--release", "--package", "tantalizer-cli", "--locked", "--quiet"], { cwd: ROOT, stdio: "inherit" });
const server = await serve();
const browser = await chromium.launch(launchOptions);
try {
  await compare(await browser.newPage(), server.url);
} finally {
  await browser.close();
  server.close();
}
