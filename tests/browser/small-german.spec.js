// German has the longest words, so it is the one that is audited on the smallest phone.
// Set TANTALIZER_LANGUAGE to audit another.
import { SMALL_SCREENS, expectFit, expectLargeTargets, expectLegible, expectNothingClipped, fitted, forEachOf } from "../support/audit.js";
import { REDUCED_MOTION, expect, test } from "../support/fixtures.js";
import { wordsOf } from "../support/languages.js";
import { LINKS, linkOf } from "../support/links.js";

const TAG = process.env.TANTALIZER_LANGUAGE ?? "de";
const say = wordsOf(TAG);

test.use({ ...REDUCED_MOTION, hasTouch: true, isMobile: true, viewport: SMALL_SCREENS[0], locale: TAG });

async function open(app, { fragment, listed }) {
  await app.page.goto("about:blank");
  await app.page.goto(`${app.site}#${fragment}`);
  await app.page.locator(".panel svg:not(.icon), .panel.builder").first().waitFor({ state: "attached" });
  if (listed > 0) await app.page.locator("[role=option]").first().waitFor({ state: "attached" });
}

async function inspect(app, screen, checks = [expectFit, expectLargeTargets, expectLegible, expectNothingClipped]) {
  await fitted(app);
  for (const check of checks) await check(app, screen);
}

/** Matches the name of any of these groups. */
const named = (...ids) => new RegExp(`^(${ids.map((id) => say(id)).join("|")})$`);

for (const family of new Set(LINKS.map((it) => it.family))) {
  test(`no word of ${family} is clipped`, async ({ app }) => {
    for (const link of LINKS.filter((it) => it.family === family)) {
      await open(app, link);
      await inspect(app, link.mode);
      await app.page.keyboard.press("Escape");
      await forEachOf(app, named("lesson_stages"), (stage) =>
        forEachOf(app, named("panel_switch", "study_pages"), (panel) => inspect(app, [link.mode, stage, panel].filter(Boolean).join(", "))),
      );
    }
  });
}

test("History keeps clear of its button's edge in a lesson of few stages", async ({ app, page }) => {
  await open(app, { ...linkOf("Slices", "Solve"), listed: 0 });
  await page.locator(".modes button").nth(2).click();
  await app.press(say("lesson_stage_history"));
  const [button, name] = await Promise.all([".optional", ".optional span"].map((it) => page.locator(it).boundingBox()));
  expect(button.x + button.width - name.x - name.width).toBeGreaterThan(6);
});

test("the digit cube's buttons hold their names once there is a move to undo", async ({ app, page }) => {
  await open(app, linkOf("Digit cube", "Play"));
  await page.keyboard.press("7");
  await expect(app.button(say("undo"))).toBeEnabled();
  await inspect(app, "after a move");
  expect(await page.locator(".controls .button").evaluateAll((all) => all.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.textContent))).toEqual([]);
});

test("no word of a dialog is clipped", async ({ app, page }) => {
  await app.open();
  const paths = [[], ["share"], ["print"], ["help"], ["language"], ["teach"], ["teach", "talks"], ["teach", "dialog_homework"], ["teach", "figures"]];
  for (const path of paths) {
    await app.menu.click();
    for (const id of path) await app.dialog.getByRole("button", { name: say(id) }).first().click();
    await inspect(app, ["menu", ...path].join(", "), [expectNothingClipped]);
    await page.keyboard.press("Escape");
  }
  await app.title.click();
  await inspect(app, "the picker", [expectNothingClipped]);
});

test("no word for the owner of real pieces is clipped", async ({ app, page }) => {
  const look = (screen) => inspect(app, screen, [expectFit, expectLegible, expectNothingClipped]);
  for (const family of ["Towers", "Nine colours", "Happy Cubes"]) {
    await open(app, linkOf(family, "Play"));
    await app.title.click();
    for (const button of [".own-it", ".owner .choice"]) {
      await page.locator(button).first().click();
      await look(`${family}, after ${button}`);
    }
    await app.press(say("own_begin"));
    for (let answer = 0; answer < 30; answer++) {
      if (answer < 3) await look(`${family}, question ${answer + 1}`);
      await page.keyboard.press("1");
    }
    await app.button(say("own_see_why")).waitFor();
    await look(`${family}, the verdict`);

    await open(app, linkOf(family, "Solve"));
    await app.press(say("leaflet_open"));
    for (let step = 0; step < 3; step++) {
      await look(`${family}, page ${step + 1}`);
      await page.locator(".answers button, .owner-actions .primary").first().click();
    }
  }
});
