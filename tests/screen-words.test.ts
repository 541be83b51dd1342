import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

const sources = new Map(
  readdirSync("src", { recursive: true })
    .filter((path) => /(?<!\.test)\.tsx?$/.test(path))
    .map((path) => [join("src", path), readFileSync(join("src", path), "utf8")]),
);
const found = (path, pattern) => [...(sources.get(path) ?? "").matchAll(pattern)].map(([, text]) => text);
const imports = (path, pattern) => found(path, pattern).map((to) => join(dirname(path), to));

const AT_ONCE = /^(?:import|export) (?!type )(?:[^;"]* from )?"(\.[^"]+)";/gm;
const LATER = /(?<!typeof )import\("(\.[^"]+)"\)/g;
const isWords = (path) => /text.words/.test(path);
const tagsOf = (paths) => new Set(paths.filter(isWords).flatMap((path) => found(path, /^ {2}"([^"]+)": /gm)));
const known = tagsOf([...sources.keys()]);

/** Words come with the code that imports them, so a screen that forgets them works only after a visit to another. */
function unworded(entry, loadedBefore) {
  const loaded = new Set([entry]);
  for (const path of loaded) for (const next of imports(path, AT_ONCE)) loaded.add(next);
  const added = [...loaded].filter((path) => !loadedBefore.includes(path));
  const all = [...loadedBefore, ...added];
  const worded = tagsOf(all);
  const missing = added
    .filter((path) => path.endsWith(".tsx"))
    .flatMap((path) => found(path, /"([a-z]+\.[\w.-]+)"/g))
    .filter((tag) => known.has(tag) && !worded.has(tag));
  const later = added.flatMap((path) => imports(path, LATER));
  return [...missing.map((tag) => `${entry}: ${tag}`), ...later.flatMap((path) => unworded(path, all))];
}

test("each screen loads the words that it names, whichever way it is reached", () => {
  expect(known.size).toBeGreaterThan(1000);
  expect([...new Set(unworded(join("src", "web", "main.tsx"), []))]).toEqual([]);
});
