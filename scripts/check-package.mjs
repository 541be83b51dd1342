// Installs the package outside the checkout, and uses its command, its app and its typed library there.
// It packs a tarball, unless it is given something else to install, such as git+file://...
import { deepEqual, equal, match } from "node:assert/strict";
import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

const home = mkdtempSync(join(tmpdir(), "mitraille-package-"));
const installed = join(home, "node_modules", "mitraille");
const run = (command, cwd = home) => execSync(command, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });

function install(source) {
  if (!source) run(`npm pack --ignore-scripts --silent --pack-destination "${home}"`, ".");
  const tarball = readdirSync(home).find((name) => name.endsWith(".tgz"));
  writeFileSync(join(home, "package.json"), '{ "private": true, "type": "module" }');
  run(`npm install --prefer-offline --no-audit --no-fund "${source ?? `./${tarball}`}"`);
}

function checkContents() {
  const files = readdirSync(installed, { recursive: true }).map((path) => path.replaceAll("\\", "/"));
  const wanted = /^(dist|schemas|node_modules|LICENSE|README(\.fr)?\.md|package\.json)(\/|$)/;
  deepEqual(
    files.filter((path) => !wanted.test(path) || /^dist.*\.(test\.\w+|map)$/.test(path)),
    [],
  );
}

function checkCommand() {
  equal(JSON.parse(run("npx --no-install mitraille roll dice 2d6+6 --dice 3,5 --json")).total, 14);
  // Each kind of file has its own reader, with its own dependencies.
  const kinds = {
    "road.json": "game",
    "pack.yaml": "pack",
    "scenario.yaml": "scenario",
    "troopers.csv": "roster",
    "map.uvtt": "map",
  };
  for (const [file, kind] of Object.entries(kinds))
    equal(
      JSON.parse(run(`npx --no-install mitraille show "${resolve("tests/fixtures/format-1", file)}" --json`)).kind,
      kind,
    );
}

async function checkApp() {
  const words = [join(installed, "dist/cli/main.js"), "serve", "--port=0", "--no-open", "--json", "--data=data"];
  const server = spawn(process.execPath, words, { cwd: home, stdio: ["ignore", "pipe", "inherit"] });
  const exited = once(server, "exit");
  try {
    const { url } = JSON.parse(String(await Promise.race([once(server.stdout, "data"), exited])));
    const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(url)).text());
    match((await fetch(new URL(script, url))).headers.get("content-type"), /javascript/);
    equal((await fetch(`${url}tables`)).status, 401);
  } finally {
    server.kill();
    await exited;
  }
}

function checkLibrary() {
  copyFileSync("tests/fixtures/interface/program.ts", join(home, "program.ts"));
  run(`node "${resolve("node_modules/typescript/bin/tsc")}" --strict --module nodenext --target es2022 program.ts`);
  equal(run("node program.js").trim(), "0.9756 15 InputError");
}

try {
  install(process.argv[2]);
  checkContents();
  checkCommand();
  await checkApp();
  checkLibrary();
  console.log("The package installs, and its command, app and typed library work.");
} catch (error) {
  console.error(error.stdout || error);
  process.exitCode = 1;
} finally {
  rmSync(home, { recursive: true, force: true });
}
