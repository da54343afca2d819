// In the pseudo-locale the catalogue's letters are full-width, so any ordinary word came from the code.
import { projectFile } from "../support/command.js";
import { REDUCED_MOTION, expect, test } from "../support/fixtures.js";
import { act, confine } from "../support/monkey.js";

// Full-width letters need room.
test.use({ ...REDUCED_MOTION, viewport: { width: 1920, height: 1080 } });

const PAPER = projectFile("crates/notation/src/happy/paper.csv");
/** The same in every language: the people whom the study's cubes are named after, and an example of a file's keywords. */
const DATA = new RegExp([...PAPER.match(/^[A-Z][^,\n]*(?=,\d)/gm), "^ask square: look left look$"].join("|"), "g");

/** Runs in the page: notes every word that is shown or read out from now on, and counts the catalogue's. */
function watchWords(data) {
  const READ_OUT = ["aria-label", "aria-valuetext", "title", "placeholder", "alt"];
  // What was typed, and what is shown as it stands in a file, is in no language.
  const VERBATIM = "textarea, code, script, style";
  const found = (window.words = { stray: new Set(), translated: new Set() });
  const note = (text) => {
    if (/[Ａ-ｚ]{2}/.test(text)) found.translated.add(text);
    // Quoted text is a user's, or a keyword. A colour's symbol is in capitals.
    if (/[A-Za-z][a-z]{2}|\b(of|in|on|to|is|or|no|an?|by|at) /.test(text.replace(/“.*?”/g, "").replace(data, ""))) found.stray.add(text);
  };
  const scan = () => {
    const walker = document.createTreeWalker(document.querySelector("#app"), NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const node = walker.currentNode;
      if (node instanceof Element) READ_OUT.forEach((name) => note(node.getAttribute(name) ?? ""));
      else if (!node.parentElement.closest(VERBATIM)) note(node.data);
    }
    note(document.title);
  };
  new MutationObserver(scan).observe(document.querySelector("#app"), { subtree: true, childList: true, characterData: true, attributes: true });
  scan();
}

/** The catalogue's English, as the pseudo-locale shows it. */
const wide = (text) => text.replace(/[A-Za-z]/g, (it) => String.fromCharCode(it.charCodeAt(0) + 0xfee0));

async function open(app) {
  await app.page.addInitScript(confine);
  await app.open(`${app.site}?lang=en-XA`);
  await app.page.evaluate(watchWords, DATA);
}

async function expectNoStrayWord(page, atLeast) {
  const { stray, translated } = await page.evaluate(() => ({ stray: [...window.words.stray], translated: window.words.translated.size }));
  expect(stray).toEqual([]);
  expect(translated).toBeGreaterThan(atLeast);
}

/** Presses each button of a kind, as they are when it comes to them. */
async function pressEach(app, selector, then = async () => {}) {
  const buttons = app.page.locator(selector);
  for (let at = 0; at < (await buttons.count()); at++) {
    await buttons.nth(at).dispatchEvent("click");
    await app.drawn();
    await then();
  }
}

async function visitDialog(app, open) {
  await open();
  await pressEach(app, "dialog :is(.switch button, button[aria-pressed])");
  // In a build's New puzzle, choosing a size opens that box.
  if (await app.dialog.isVisible()) await app.press(wide("Close"));
}

const PUZZLES = [["Towers", "Instant Insanity"], ["Towers", "Simoson's octahedra"], ["Towers", "Errand"], ["Towers", "Six Pyramids"], ["Towers", "Half-Baked"], ["Nine colours"], ["Happy Cubes"], ["Happy Cubes", "Ready box", "Beam of"], ["Digit cube"]];

for (const [family, title, opened = title] of PUZZLES) {
  test(`every word in every mode comes from the catalogue: ${title ?? family}`, async ({ app, page }) => {
    await open(app);
    await app.press(wide(family));
    if (title) await app.pick(wide(title), wide(opened));
    await app.press(wide("Play"));
    for (const label of ["Hint", "Help", "Share", "Print"]) {
      await (label === "Hint" ? app.press(wide(label)) : visitDialog(app, () => app.press(wide(label))));
    }
    await visitDialog(app, () => app.title.click());

    await app.menu.click();
    await app.press(wide("Close"), wide("Solve"));
    await expect(page.locator("main").locator("[role=option], .transport, .listing button").first()).toBeAttached();
    for (let step = 0; step < 8; step++) await page.keyboard.press("ArrowLeft");

    await app.press(wide("Learn"));
    await pressEach(app, ".stages button", async () => {
      for (let step = 0; step < 9; step++) await page.keyboard.press("PageDown");
    });

    await app.press(wide("Edit"));
    await visitDialog(app, () => app.press(wide("New puzzle")));
    await visitDialog(app, () => app.press(wide("Import")));
    await expectNoStrayWord(page, 150);
  });
}

test("every word for the owner of real pieces comes from the catalogue", async ({ app, page }) => {
  await open(app);
  for (const family of ["Towers", "Nine colours", "Happy Cubes"]) {
    await app.press(wide(family));
    await app.title.click();
    await page.locator(".own-it").click();
    await page.locator(".owner .choice").first().click();
    await app.press(wide("Enter my pieces"));
    for (let answer = 0; answer < 30; answer++) await page.keyboard.press("1");
    await app.button(wide("No slip: show me why")).waitFor();
    await app.press(wide("Close"), wide("Solve"), wide("Build it"));
    if (family === "Towers") await page.locator(".answers button").first().click();
    for (let step = 0; step < 13; step++) await page.keyboard.press("PageDown");
    await app.press(wide("Done"));
  }
  await expectNoStrayWord(page, 100);
});

test("every word that random use meets comes from the catalogue", async ({ app, page }) => {
  await open(app);
  await page.evaluate(act, { seed: 15, count: 600, texts: ["", "7", "-1", "99999999999999999999", "GWRBRR\nRGBBWG\nWRBWGR\nBRWGBW", "A,B,C\n1:02,30,\n4,5,6"] });
  await expectNoStrayWord(page, 300);
});
