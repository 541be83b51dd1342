import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { commandLines, factLines, jsonLines, libraryLines } from "./support/interface.ts";

const LISTS = { library: libraryLines, "command-line": commandLines, json: jsonLines, facts: factLines };

// A line of these files is a promise to other people's programs, or to their saved games: it is never changed or removed.
test.each(Object.keys(LISTS))("every promise of the %s is kept, and none is made by accident", async (name) => {
  const path = `tests/fixtures/interface/${name}.txt`;
  const promised = readFileSync(path, "utf8").split(/\r?\n/).filter(Boolean);
  const offered = new Set(await LISTS[name]());
  expect(
    promised.filter((line) => !offered.has(line)),
    "removed or changed",
  ).toEqual([]);
  const added = [...offered].filter((line) => !promised.includes(line));
  if (process.env.PROMISE) writeFileSync(path, `${[...promised, ...added].sort().join("\n")}\n`);
  else expect(added, "new: run this test with PROMISE=1 to promise them for good").toEqual([]);
});
