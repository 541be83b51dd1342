// Folds the built app into one page that runs from a disk. It starts from dist/web, so both run the same code.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { extname } from "node:path";
import { fileURLToPath } from "node:url";
import { rolldown } from "rolldown";

const inDist = (path) => fileURLToPath(new URL(`../dist/${path}`, import.meta.url));
const textOf = (path) => readFileSync(inDist(`web/${path}`), "utf8");

const TYPES = { ".woff2": "font/woff2", ".svg": "image/svg+xml" };

function dataUrlOf(path) {
  const type = TYPES[extname(path)] ?? "application/octet-stream";
  return `data:${type};base64,${readFileSync(inDist(`web/${path}`), "base64")}`;
}

// What Vite writes for a worker, for another file beside the script, and for the files that a lazy screen needs.
const WORKER = /new Worker\(new URL\([^()]*new URL\(.([\w.-]+\.js).,import\.meta\.url\)[^()]*\),\{type:.module.\}\)/g;
const NEIGHBOUR = /new URL\(.([\w.-]+).,import\.meta\.url\)/g;
const PRELOADS = /__vite__mapDeps\(\[[\d,]*\]\)/g;

/** A page on a disk has no origin, so it may only start a worker that is a classic script, from memory. */
async function workerFrom(name) {
  const script = JSON.stringify(await bundle(`assets/${name}`, "iife"));
  return `new Worker(globalThis[Symbol.for("${name}")]??=URL.createObjectURL(new Blob([${script}],{type:"text/javascript"})))`;
}

function neighbour(name) {
  if (name.endsWith(".js")) throw new Error(`${name} is started in a way that scripts/one-file.mjs does not know.`);
  return `new URL("${dataUrlOf(`assets/${name}`)}")`;
}

async function selfContained(code) {
  const workers = new Map();
  for (const [, name] of code.matchAll(WORKER)) workers.set(name, await workerFrom(name));
  return code
    .replace(PRELOADS, "[]")
    .replace(WORKER, (_, name) => workers.get(name))
    .replace(NEIGHBOUR, (_, name) => neighbour(name));
}

async function bundle(entry, format) {
  const build = await rolldown({
    input: inDist(`web/${entry}`),
    treeshake: false,
    transform: { define: { "import.meta.url": "location.href", "import.meta.resolve": "undefined" } },
    plugins: [
      {
        name: "self-contained",
        load: (path) =>
          path.endsWith(".js") && !path.startsWith("\0") ? selfContained(readFileSync(path, "utf8")) : null,
      },
    ],
  });
  const { output } = await build.generate({
    format,
    name: "mitraille",
    codeSplitting: false,
    minify: { compress: false, mangle: false },
  });
  await build.close();
  return output[0].code;
}

/** The first sheet, then those of the lazy screens. Every browser that runs the app reads WOFF2. */
function styles(first) {
  const sheets = readdirSync(inDist("web/assets")).filter((name) => name.endsWith(".css"));
  return [...new Set([first, ...sheets.sort().map((name) => `assets/${name}`)])]
    .map(textOf)
    .join("")
    .replace(/,url\([^)]+\.woff\) ?format\("woff"\)/g, "")
    .replace(/url\(\.\/([^)]+)\)/g, (_, name) => `url(${dataUrlOf(`assets/${name}`)})`);
}

const SCRIPT = /<script type="module"[^>]* src="\.\/([^"]+)"><\/script>/;
const SHEET = /<link rel="stylesheet"[^>]* href="\.\/([^"]+)">/;

const index = textOf("index.html");
// HTML would read these as the end of the script, or as a comment that hides its end.
const script = (await bundle(index.match(SCRIPT)[1], "esm")).replace(/<(?=\/script|!--)/gi, "\\x3c");
const head = [
  `<link rel="icon" href="${dataUrlOf("icon.svg")}" />`,
  `<style>${styles(index.match(SHEET)[1])}</style>`,
  `<script type="module">${script}</script>`,
];
const page = index
  .replace("<html", "<html data-one-file")
  .replace(/\s*<link [^>]*>/g, "")
  .replace(SCRIPT, () => head.join("\n"));

// The served app offers the second for download.
for (const path of ["mitraille.html", "web/mitraille.html"]) writeFileSync(inDist(path), page);
