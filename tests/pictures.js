// Remakes the screenshots in docs/pictures from the built site.
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { launchOptions } from "./chromium.js";
import { serve } from "./serve.js";
import { App, OCTAHEDRA } from "./support/app.js";

/** On the slider, at 100 to a step: the fifth block is in the air. */
const MID_TUMBLE = "476";

const MID_DROP = "950";

const server = await serve();
const browser = await chromium.launch(launchOptions);
try {
  const page = await browser.newPage({ viewport: { width: 1600, height: 900 } });
  const app = new App(page, server.url);
  const save = async (name) => {
    await page.mouse.move(0, 0);
    await page.evaluate(() => document.activeElement.blur());
    await app.drawn();
    const path = fileURLToPath(new URL(`../docs/pictures/${name}.png`, import.meta.url));
    await page.screenshot({ path, animations: "disabled" });
    console.log(path);
  };

  await app.open();
  await save("play");

  await app.pick(OCTAHEDRA);
  await app.mode("Solve");
  await app.summary.getByText("1 solution").waitFor();
  await app.slider.fill(MID_TUMBLE);
  await save("solve");

  await app.press("Nine colours", "Solve");
  await app.summary.getByText("190 solutions").waitFor();
  await app.slider.fill(MID_DROP);
  await save("nine");
} finally {
  await browser.close();
  server.close();
}
