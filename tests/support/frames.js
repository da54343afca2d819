/**
 * Stops animation in a page that is yet to be opened, so that a test need not race it.
 * Playwright's own clock will not do: its frame ids are too large for the app to cancel.
 * @param {import("@playwright/test").Page} page
 * @returns {Promise<(count: number) => Promise<void>>} plays frames, at sixty to the app's second
 */
export async function holdFrames(page) {
  await page.addInitScript(() => {
    const waiting = new Map();
    let [lastId, time] = [0, 0];
    window.requestAnimationFrame = (callback) => {
      waiting.set(++lastId, callback);
      return lastId;
    };
    window.cancelAnimationFrame = (id) => waiting.delete(id);
    window.playFrames = async (count) => {
      for (let frame = 0; frame < count && waiting.size > 0; frame++) {
        time += 1000 / 60;
        for (const [id, callback] of [...waiting]) if (waiting.delete(id)) callback(time);
        await new Promise((drawn) => setTimeout(drawn));
      }
    };
  });
  return (count) => page.evaluate((count) => window.playFrames(count), count);
}
