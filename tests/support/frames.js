// Keeps tests in step with the page's drawing, so that none has to sleep or race.

/**
 * Runs in each page. When Yew has worked for 16 ms it puts off the rest with a timer, so on a busy
 * machine an input's effect may not be drawn yet. `window.drawn()` waits out all such timers.
 */
export function trackDrawing() {
  const [set, clear, waiting] = [window.setTimeout, window.clearTimeout, new Set()];
  window.setTimeout = (callback, delay, ...rest) => {
    if (delay !== 0) return set(callback, delay, ...rest);
    const id = set(() => waiting.delete(id) && callback(...rest));
    waiting.add(id);
    return id;
  };
  window.clearTimeout = (id) => (waiting.delete(id), clear(id));
  window.drawn = async () => {
    do await new Promise((next) => set(next));
    while (waiting.size > 0);
  };
}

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
      await window.drawn();
      for (let frame = 0; frame < count && waiting.size > 0; frame++) {
        time += 1000 / 60;
        for (const [id, callback] of [...waiting]) if (waiting.delete(id)) callback(time);
        await window.drawn();
      }
    };
  });
  return (count) => page.evaluate((count) => window.playFrames(count), count);
}
