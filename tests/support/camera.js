// Reads QR codes as a phone would.
import jsQR from "jsqr";
import { PNG } from "pngjs";

/**
 * @param {Buffer} screenshot
 * @returns {string | undefined} what the code in it says
 */
export function scan(screenshot) {
  const { data, width, height } = PNG.sync.read(screenshot);
  return jsQR(new Uint8ClampedArray(data), width, height)?.data;
}
