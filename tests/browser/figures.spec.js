// The Figures dialog.
import { expectNoViolation } from "../support/audit.js";
import { ready, tantalizer } from "../support/command.js";
import { expect, test } from "../support/fixtures.js";

test("a chosen map saves as SVG, and as the TikZ that the command prints", async ({ app }) => {
  const puzzle = ready("simoson-octahedra");
  const printed = (options) => tantalizer(["figure", "-", ...options.split(" ")], puzzle);
  await app.openPuzzle(puzzle);
  await app.press("Share", "Figures", "Dual graph");
  await app.dialog.getByRole("combobox", { name: "Which map" }).selectOption("Map 3 · Fails at block 2");
  await expect(app.dialog.getByRole("combobox", { name: "Which block" })).toHaveValue("Block 2");
  await expect(app.dialog.getByRole("img", { name: "Preview: Dual graph" })).not.toHaveJSProperty("naturalWidth", 0);
  expect((await app.download("Download")).bytes.toString()).toContain("Block 2’s faces");

  await app.press("Map", "Grey", "TikZ", "Beamer overlays: 4 slides");
  await expect(app.dialog.getByRole("combobox", { name: "Which map" })).toHaveValue("Map 3 · Fails at block 2");
  const { name, bytes } = await app.download("Download");
  expect(name).toBe("simosons-octahedra-map.tex");
  expect(bytes.toString().trim()).toBe(printed("--of map --map 3 --grey --format tikz --overlays").trim());
  await expectNoViolation(app, "Figures");
});

test("it opens on the map that Solve shows", async ({ app }) => {
  await app.openPuzzle(ready("simoson-octahedra"), "Solve");
  await app.maps.nth(1).click();
  await app.reload();
  await expect(app.chosenMap).toContainText("Map 2");
  await app.press("Share", "Figures");
  await expect(app.dialog.getByRole("combobox", { name: "Which map" })).toHaveValue("Map 2 · Twists split 4 and 2");
});
