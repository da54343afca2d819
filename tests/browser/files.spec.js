// Puzzles in, by paste, file and drop; and text and pictures out.
import { ready } from "../support/command.js";
import { REDUCED_MOTION, expect, test } from "../support/fixtures.js";

test.use(REDUCED_MOTION);

const reading = (app) => app.dialog.getByRole("status");
const choose = (app, name, buffer) => app.page.getByLabel("Open a file").setInputFiles({ name, mimeType: "", buffer });

test("pasted text shows the face order assumed, which can be changed", async ({ app, page }) => {
  await app.open();
  await app.paste("red, green, blue, white, yellow, orange");
  await expect(reading(app)).toContainText("1 cube, 6 colours");
  await expect(page.getByLabel("Face order (assumed")).toHaveValue(/^front,? back/);
  const preview = await reading(app).locator("svg").innerHTML();
  const topFirst = await page.getByRole("option", { name: /^top/ }).first().textContent();
  await page.getByRole("combobox").selectOption(topFirst);
  await expect(page.getByLabel("Face order (your choice)")).toHaveValue(topFirst);
  expect(await reading(app).locator("svg").innerHTML()).not.toBe(preview);
  await app.press("Use this puzzle");
  await app.mode("Edit");
  await expect(app.button("Block 1, top: red")).toBeVisible();
});

test("a chosen face order outlasts a correction, but not another puzzle", async ({ app, page }) => {
  await app.open();
  await app.paste("red, green, blue, white, yellow, orange");
  await page.getByRole("combobox").selectOption(await page.getByRole("option", { name: /^top/ }).first().textContent());
  await page.getByLabel("Puzzle text").fill("red, green, pink, white, yellow, orange");
  await expect(page.getByLabel("Face order (your choice)")).toBeVisible();
  await page.getByLabel("Puzzle text").fill("1 2 3 4 5 6");
  await expect(page.getByLabel("Face order (assumed")).toBeVisible();
});

test("a slip in a colour's name gets a suggestion that can be taken", async ({ app }) => {
  await app.open();
  await app.paste("red green red green red green\ngreen red gren red green red");
  await expect(reading(app)).toContainText("Line 2: “gren” appears only once. Did you mean “green”?");
  await app.press("Fix it");
  await expect(reading(app)).toContainText("2 cubes, 2 colours");
});

test("a spreadsheet's UTF-16 file opens, with the order that its header gives", async ({ app }) => {
  await app.open();
  await app.paste("");
  const text = "\ufeffTop;Bottom;Left;Right;Front;Back\r\nRot;Grün;Grün;Grün;Grün;Grün\r\n";
  await choose(app, "würfel.csv", Buffer.from(text, "utf16le"));
  await expect(reading(app)).toContainText("as the text says");
  await app.press("Use this puzzle");
  await app.mode("Edit");
  await expect(app.button(/^Block 1, top: rot$/i)).toBeVisible();
});

test("a file that is dropped on the page opens", async ({ app, page }) => {
  await app.open();
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "mutando.txt"));
    return transfer;
  }, ready("mutando"));
  await app.stage.dispatchEvent("drop", { dataTransfer });
  await app.press("Use this puzzle");
  await expect(app.title).toHaveText("Mutando");
});

test("several files that are dropped at once are one puzzle", async ({ app, page }) => {
  await app.open();
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    for (const cube of ["RGBWRG", "GGBWRB", "RRBWGW"]) transfer.items.add(new File([`cubes\n${cube}`], `${cube}.txt`));
    return transfer;
  });
  await app.stage.dispatchEvent("drop", { dataTransfer });
  await app.press("Use this puzzle");
  await expect(app.summary).toContainText("3 cubes");
});

test("what was typed outlasts a click outside, Escape, Back and a reload", async ({ app, page }) => {
  await app.open();
  await app.mode("Edit");
  await app.paste("RGBWRG\nRGB");
  for (const leave of [() => page.mouse.click(2, 2), () => page.keyboard.press("Escape"), () => page.goBack(), () => page.reload()]) {
    await leave();
    await expect(app.dialog).toBeHidden();
    await app.title.click();
    await app.press("Import");
    await expect(page.getByLabel("Puzzle text")).toHaveValue("RGBWRG\nRGB");
  }
});

test("a file replaces what was typed only when told to", async ({ app, page }) => {
  await app.open();
  await app.paste("RGBWRG");
  await choose(app, "other.txt", Buffer.from("RRRRRR\nGGGGGG"));
  await expect(reading(app)).toContainText("Replace what is in the box with “other.txt”?");
  await expect(page.getByLabel("Puzzle text")).toHaveValue("RGBWRG");
  await app.press("Replace it");
  await expect(reading(app)).toContainText("2 cubes, 2 colours");
});

test("where two readings fit, each is shown and one must be chosen", async ({ app }) => {
  await app.open();
  await app.paste("G,R,W,B\nW,G,R,R\nR,B,B,W\nB,B,W,G\nR,W,G,B\nR,G,R,W");
  await expect(reading(app).getByRole("heading")).toHaveText(["4 cubes, 4 colours", "6 tetrahedra, 4 colours"]);
  await expect(reading(app).locator("svg")).toHaveCount(10);
  await expect(app.button("Use this puzzle")).toBeDisabled();
  await app.press("Read it as tetrahedra", "Choose again", "Read it as cubes", "Use this puzzle");
  await expect(app.summary).toContainText("4 cubes");
});

test("a failed import says why, and leaves the puzzle alone", async ({ app, page }) => {
  await app.open();
  await app.press("Tip up");
  const [link, tower] = [page.url(), await app.described()];
  await app.paste("");
  await choose(app, "puzzle", Buffer.from(ready("mutando")));
  await expect(reading(app)).toContainText("4 cubes");
  for (const [content, message] of [
    ["RGBWRG\nRGBWRG\nRGBWR\nRGBWRG", /Line 3: .*5/],
    ["RGBWRG\n".repeat(501), /500/],
    [`RGBWRG${"\n".repeat(2 ** 20)}`, /larger than 1 MB/],
    ["\x89PNG\r\n\x1a\n\0\0\0\rIHDR\x01\x02", /not text/],
    ["PK\x03\x04", /Save it as text or CSV/],
  ]) {
    await choose(app, "puzzle", Buffer.from(content, "latin1"));
    await expect(reading(app)).toContainText(message);
    await expect(app.button("Use this puzzle")).toBeDisabled();
  }
  await page.keyboard.press("Escape");
  await expect(app.dialog).toBeHidden();
  expect([page.url(), await app.described()]).toEqual([link, tower]);
});

test("500 blocks are taken, and survive a reload", async ({ app }) => {
  await app.open();
  await app.enter("RGBWRG\n".repeat(500));
  await app.reload();
  await expect(app.summary).toContainText("500 cubes");
});

test("saved text opens as the same puzzle", async ({ app, page }) => {
  await app.openPuzzle(ready("schossow"));
  const link = page.url();
  const { name, bytes } = await app.save("Puzzle as text");
  expect(name).toBe("schossows-card-suits.txt");
  await app.pick("Mutando");
  await app.enter(bytes.toString());
  await expect(page).toHaveURL(link);
});

test("the tower and the graph save as PNG, with the puzzle's hues", async ({ app, page }) => {
  await app.openPuzzle("colours: A=one #12ab34, B=two\nABABAB\nBAABBA");
  for (const kind of ["Tower", "Graph"]) {
    const { bytes } = await app.saveFigure(kind, "PNG");
    const pixels = await page.evaluate(async (encoded) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(atob(encoded), (it) => it.charCodeAt(0))]));
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      const { data } = context.getImageData(0, 0, image.width, image.height);
      return new Uint32Array(data.buffer).filter((pixel) => pixel === 0xff34ab12).length;
    }, bytes.toString("base64"));
    expect(pixels, kind).toBeGreaterThan(1000);
  }
});

test("markup in a title or a colour's name stays text, in SVG too", async ({ app, page }) => {
  const title = "</title><script>throw 1</script><i id=x>&amp; ]]>";
  const name = "<i id='x'>&lt;";
  await app.openPuzzle(`title: ${title}\ncolours: A="${name}", B\nABABAB\nBAABBA`);
  await expect(app.title).toHaveText(title);
  await expect(page).toHaveTitle(`${title} · Tantalizer`);
  await app.mode("Edit");
  await expect(app.button(`A, ${name}`)).toBeVisible();
  await app.mode("Solve");
  await app.slider.fill("100");
  await expect(app.caption).toContainText(name);
  await expect(page.locator("#x")).toHaveCount(0);

  for (const kind of ["Nets", "Graph"]) {
    const file = await app.saveFigure(kind);
    expect(file.name).toMatch(/^[\w-]+\.svg$/);
    const parsed = await page.evaluate((text) => {
      const svg = new DOMParser().parseFromString(text, "image/svg+xml");
      const tags = [...new Set([...svg.querySelectorAll("*")].map((it) => it.localName))];
      return { title: svg.title, tags: tags.filter((it) => !/^(defs|stop|\w+Gradient)$/.test(it)).sort() };
    }, file.bytes.toString());
    expect(parsed).toEqual({ title: `${title}: ${kind}`, tags: ["path", "rect", "svg", "text", "title"] });
  }
});
