// Starts Firefox and WebKit, each through its own WebDriver server on a free port of this machine.
import { Builder } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import remote from "selenium-webdriver/remote/index.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

/** @typedef {{ driver: import("selenium-webdriver").WebDriver, stop: () => Promise<void> }} Browser */

/** @returns {Promise<Browser>} */
async function startFirefox() {
  const options = new firefox.Options().setBinary(process.env.FIREFOX).addArguments("--headless");
  const service = new firefox.ServiceBuilder(process.env.GECKODRIVER);
  const driver = await new Builder().forBrowser("firefox").setFirefoxOptions(options).setFirefoxService(service).build();
  return { driver, stop: () => driver.quit() };
}

/** @returns {Promise<Browser>} */
async function startWebKit() {
  const port = await findFreePort();
  const service = new remote.DriverService("WebKitWebDriver", { port, hostname: "127.0.0.1", args: [`--port=${port}`] });
  const driver = await new Builder().usingServer(await service.start()).withCapabilities({ browserName: "MiniBrowser" }).build();
  return { driver, stop: () => driver.quit().finally(() => service.kill()) };
}

export const BROWSERS = { Firefox: startFirefox, WebKit: startWebKit };
