import fc from "fast-check";
import { expect, test } from "vitest";
import { SEEDED } from "../../../tests/support/rule-checks.ts";
import { skimBytes, skimText } from "./skim.ts";

const entries = fc.array(fc.record({ entries: fc.jsonValue(), text: fc.constantFrom('é’"],\\', "{[", "entries") }));
const filled = (game, entryFor) => ({ ...game, entries: game.entries.map(entryFor) });

test("a file read one entry at a time is the file read whole, however it is laid out", async () => {
  const files = fc.record({
    entries,
    games: fc.array(fc.record({ entries })),
    rosters: fc.array(fc.record({ entries })),
  });
  const property = fc.asyncProperty(files, fc.nat(2), async (file, indent) => {
    const text = JSON.stringify(file, null, indent);
    for (const { value, entryFor } of [skimText(text), await skimBytes(Buffer.from(`\ufeff${text}`))]) {
      const games = value.games.map((game) => filled(game, entryFor));
      expect({ ...filled(value, entryFor), games }).toEqual(JSON.parse(text));
    }
  });
  await fc.assert(property, { ...SEEDED, numRuns: 30 });
});

test("no entry is parsed until it is asked for, and a broken one is refused then", () => {
  const { value, entryFor } = skimText('{"entries":[{"a":1},{"a":}]}');
  expect([value, entryFor(0)]).toEqual([{ entries: [0, 1] }, { a: 1 }]);
  expect(() => entryFor(1)).toThrow();
  expect(() => skimText('{"entries":[{"a":1},{"a":2}')).toThrow();
});
