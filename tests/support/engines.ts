// Firefox and WebKit as the system installs them, which Playwright cannot drive. Each opens as the same few controls.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { Builder, By, type WebDriver } from "selenium-webdriver";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { expect } from "vitest";

const installed = (...names) =>
  names.flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((bin) => join(bin, name))).find(existsSync);

const [FIREFOX, WEBKIT, XVFB] = [installed("firefox-esr", "firefox"), installed("WebKitWebDriver"), installed("Xvfb")];

async function openFirefox(folder, size) {
  const downloads = mkdtempSync(join(folder, "downloads-"));
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: FIREFOX,
    defaultViewport: size,
    extraPrefsFirefox: {
      "browser.download.folderList": 2,
      "browser.download.dir": downloads,
      "browser.download.alwaysOpenPanel": false,
      "ui.prefersReducedMotion": 1,
    },
  });
  let page = await browser.newPage();
  return {
    goTo: (url) => page.goto(url),
    run: (script, ...args) => page.evaluate(script, ...args),
    click: ([x, y]) => page.mouse.click(x, y),
    keys: (text) => page.keyboard.type(text),
    async drag(from, to) {
      await page.touchscreen.touchStart(...from);
      await page.touchscreen.touchMove(...to);
      await page.touchscreen.touchEnd();
    },
    upload: async (path) => (await page.$$("input[type=file]")).at(-1).uploadFile(path),
    async download(ask) {
      await ask();
      const whole = () => readdirSync(downloads).map((name) => JSON.parse(readFileSync(join(downloads, name), "utf8")));
      await expect.poll(whole).toHaveLength(1);
      const [saved] = whole();
      rmSync(join(downloads, readdirSync(downloads)[0]));
      return saved;
    },
    async inNewWindow(visit) {
      const first = page;
      page = await browser.newPage();
      await visit();
      await page.close();
      page = first;
      await page.bringToFront();
    },
    close: () => browser.close(),
  };
}

/** MiniBrowser would ask where to save, in a window that WebDriver cannot reach: read the link's file instead. */
function catchDownload() {
  window.downloaded = new Promise((resolve) => {
    const { createObjectURL } = URL;
    const files = new Map();
    URL.createObjectURL = (file) => {
      const url = createObjectURL(file);
      files.set(url, file);
      return url;
    };
    HTMLAnchorElement.prototype.click = function () {
      delete HTMLAnchorElement.prototype.click;
      URL.createObjectURL = createObjectURL;
      resolve(files.get(this.href).text());
    };
  });
}

async function openWebKit(folder, size) {
  const screen = spawn(XVFB, ["-displayfd", "1", "-screen", "0", "1400x1100x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [display] = await once(screen.stdout, "data");
  const port = await findFreePort("127.0.0.1");
  const server = new DriverService.Builder(WEBKIT)
    .setLoopback(true)
    .setPort(port)
    .addArguments(`--port=${port}`)
    .setEnvironment({
      ...process.env,
      HOME: folder,
      LANG: "C.UTF-8",
      DISPLAY: `:${String(display).trim()}`,
      // With no graphics card, compositing is many times slower than painting.
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    })
    .build();
  const stop = () => server.kill().finally(() => screen.kill());
  let driver: WebDriver;
  try {
    driver = await new Builder()
      .usingServer(await server.start())
      .withCapabilities({ browserName: "MiniBrowser" })
      .build();
    await driver.manage().window().setRect(size);
  } catch (error) {
    await stop();
    throw error;
  }
  const run = (script, ...args) => driver.executeScript(script, ...args);
  const to = ([x, y]) => ({ x: Math.round(x), y: Math.round(y), duration: 0 });
  return {
    goTo: (url) => driver.get(url),
    run,
    click: (at) => driver.actions().move(to(at)).press().release().perform(),
    keys: (text) => driver.actions().sendKeys(text).perform(),
    drag: (from, end) => driver.actions().move(to(from)).press().move(to(end)).release().perform(),
    upload: async (path) => (await driver.findElements(By.css("input[type=file]"))).at(-1).sendKeys(path),
    async download(ask) {
      await run(catchDownload);
      await ask();
      return JSON.parse(await run(() => window.downloaded));
    },
    async inNewWindow(visit) {
      const first = await driver.getWindowHandle();
      // In a second tab, the driver never answers a click.
      await driver.switchTo().newWindow("window");
      await visit();
      await driver.close();
      await driver.switchTo().window(first);
    },
    // A driver that no longer answers is stopped all the same.
    close: () => Promise.race([driver.quit(), setTimeout(5000)]).finally(stop),
  };
}

const engine = (name, isInstalled, packages, open) => ({
  name,
  absence: isInstalled ? undefined : `${name} is absent, so its tests are skipped. On Debian: apt install ${packages}`,
  async open(size) {
    const folder = mkdtempSync(join(tmpdir(), "mitraille-"));
    const browser = await open(folder, size);
    const clean = () => rmSync(folder, { recursive: true, maxRetries: 5 });
    return { ...browser, folder, close: () => browser.close().finally(clean) };
  },
});

export const ENGINES = [
  engine("Firefox", FIREFOX, "firefox-esr", openFirefox),
  engine("WebKit", WEBKIT && XVFB, "webkit2gtk-driver xvfb", openWebKit),
];
