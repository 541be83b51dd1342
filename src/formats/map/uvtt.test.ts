import { expect, test } from "vitest";
import { InputError } from "../../dice/input-error.ts";
import { Speaker } from "../../text/say.ts";
import { kindOf } from "../kind.ts";
import { readUvtt } from "./uvtt.ts";

const line = (...points) => points.map(([x, y]) => ({ x, y }));
const base64 = (bytes) => Buffer.from(bytes, "latin1").toString("base64");
const MAP = {
  format: 0.3,
  resolution: { map_origin: { x: 2, y: 10 }, map_size: { x: 8, y: 6 }, pixels_per_grid: 64 },
  line_of_sight: [line([2, 10], [5, 10], [5, 10], [5, 12.5]), line([40, 0], [41, 0]), []],
  objects_line_of_sight: [line([3, 11], [4, 11])],
  portals: [
    { bounds: line([5, 13], [5, 14]), closed: true },
    { bounds: line([6, 13], [7, 13]), closed: false },
  ],
};
const edited = (change) => JSON.stringify({ ...MAP, ...change });
const read = (text) => readUvtt("keep.uvtt", Buffer.from(text));

test("walls are measured from the origin, empty ones dropped, and those off the picture kept", async () => {
  const walls = [
    { id: 1, kind: "wall", from: [0, 0], to: [3, 0] },
    { id: 2, kind: "wall", from: [3, 0], to: [3, 2.5] },
    { id: 3, kind: "wall", from: [38, -10], to: [39, -10] },
    { id: 4, kind: "wall", from: [1, 1], to: [2, 1] },
    { id: 5, kind: "door", from: [3, 3], to: [3, 4] },
    { id: 6, kind: "window", from: [4, 3], to: [5, 3] },
  ];
  expect(await read(edited({}))).toEqual({
    board: { width: 8, height: 6, walls, zones: [], tokens: [] },
    gaps: { count: 1, kind: "window" },
  });
});

test.each([
  [undefined, undefined, "window"],
  ["Arkenforge", undefined, "open door"],
  [undefined, "door", "open door"],
  ["Arkenforge", "window", "window"],
])("an unclosed portal by %s, asked as %s, is a %s", async (software, gap, expected) => {
  const { board } = await readUvtt("keep.uvtt", Buffer.from(edited({ software })), gap);
  expect(board.walls.slice(4).map(({ kind, open }) => (open ? `open ${kind}` : kind))).toEqual(["door", expected]);
});

test("“closed” may come in a list of one", async () => {
  const portals = MAP.portals.map((portal) => ({ ...portal, closed: [portal.closed] }));
  expect(await read(edited({ portals }))).toEqual(await read(edited({})));
});

test("an older map has no objects", async () => {
  expect((await read(edited({ format: 0.2, objects_line_of_sight: undefined }))).board.walls).toHaveLength(5);
});

test.each([
  ["png", "\x89PNG\r\n\x1a\n"],
  ["jpeg", "\xff\xd8\xff\xe0"],
  ["webp", "RIFF\0\0\0\0WEBPVP8 "],
])("a %s is known by its first bytes", async (type, bytes) => {
  expect((await read(edited({ image: base64(bytes) }))).picture).toBe(`data:image/${type};base64,${base64(bytes)}`);
});

test("a map is known by its content, even behind a large picture", async () => {
  expect(await kindOf(Buffer.from(edited({})))).toBe("map");
  expect(await kindOf(Buffer.from(JSON.stringify({ image: "A".repeat(3e6), ...MAP })))).toBe("map");
});

test.each([
  ["empty", () => ""],
  ["cut short", () => edited({}).slice(0, -9)],
  ["not a Universal VTT map", () => '{"format":1,"kind":"game"}'],
  ["“resolution”", () => edited({ resolution: undefined })],
  ["“line_of_sight.0.0.y”", () => edited({ line_of_sight: [[{ x: 1 }]] })],
  ["picture is damaged", () => edited({ image: base64("<svg/>") })],
  ["squares a side", () => edited({ resolution: { map_size: { x: 100_001, y: 1 } } })],
  ["walls and doors", () => edited({ line_of_sight: [Array.from({ length: 50_002 }, (_, x) => ({ x, y: 0 }))] })],
  ["100 MB", () => new Uint8Array(100_000_001)],
])("a map is refused by name with “%s”", async (cause, content) => {
  const error = await read(content()).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  const [en, fr] = ["en", "fr"].map((language) => new Speaker(language).say(error.fact));
  expect(en).toContain("keep.uvtt");
  expect(en).toContain(cause);
  expect(en + fr).not.toContain("⟨");
});
