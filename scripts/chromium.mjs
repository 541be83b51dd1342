// Finds Chrome or Chromium, and installs one if there is none.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const INSTALLED = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];

const onPath = (name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name));

const find = () =>
  [process.env.CHROME_BIN, ...NAMES.flatMap(onPath), ...INSTALLED, chromium.executablePath()].find(
    (path) => path && existsSync(path),
  );

const run = (command, ...args) => execFileSync(command, args, { stdio: "inherit" });

export function ensureChromium() {
  if (find()) return find();
  console.log("No Chrome or Chromium was found: installing one.");
  if (process.getuid?.() === 0 && existsSync("/etc/debian_version")) {
    run("apt-get", "update", "-qq");
    run("apt-get", "install", "-y", "-qq", "chromium");
  } else run(process.execPath, "node_modules/playwright-core/cli.js", "install", "chromium");
  if (find()) return find();
  throw new Error("Chromium could not be installed. Install it, or set CHROME_BIN.");
}

export function launchChromium() {
  const args = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];
  return chromium.launch({ executablePath: ensureChromium(), args });
}

/** Vitest runs this once, before any test. */
export function setup() {
  ensureChromium();
}
