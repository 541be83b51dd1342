// Draws the README's picture and the app's PNG icon. Run it after a build.
import { readFileSync } from "node:fs";
import { startServer } from "../dist/server/server.js";
import { launchChromium } from "./chromium.mjs";

const { server, url } = await startServer(0);
const browser = await launchChromium();

const page = await browser.newPage({ viewport: { width: 1280, height: 850 }, locale: "en-GB", timezoneId: "UTC" });
await page.goto(url);
await page.getByRole("button", { name: "See an example" }).first().click();
await page.locator(".best").waitFor();
await page.screenshot({ path: "docs/road.png" });

const icon = await browser.newPage({ viewport: { width: 512, height: 512 } });
await icon.setContent(`<body style="margin:0">${readFileSync("src/web/public/icon.svg", "utf8")}`);
await icon.screenshot({ path: "src/web/public/icon.png" });

await browser.close();
server.close();
