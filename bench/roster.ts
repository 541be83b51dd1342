import { parseRoster } from "../src/formats/roster/read.ts";
import type { Subject } from "./figure.ts";
import { sideBySide } from "./timing.ts";

const many = (count: number, line: (n: number) => string): string =>
  Array.from({ length: count }, (_, n) => line(n)).join("\r\n");

/** Every entry has an unknown skill of its own, so that no cache helps and the warnings grow too. */
const LAYOUTS = {
  CSV: (count: number) =>
    `Name,MOV,CC,BS,PH,WIP,ARM,BTS,W,Weapons,Skills\r\n${many(count, (n) => `Trooper ${n},10-10,13,11,12,13,1,-3,1,"rifle, knife",knack ${n}`)}`,
  "stat blocks": (count: number) =>
    many(
      count,
      (n) => `Trooper ${n}:\nMOV CC BS PH WIP ARM BTS W\n10-10 13 11 12 13 1 -3 1\nknack ${n}\nWeapons: rifle, knife\n`,
    ),
};

export const subject: Subject = {
  title: "Reading a roster of 10,000 entries",
  against: "1,000 entries",
  *measure() {
    for (const [name, write] of Object.entries(LAYOUTS)) {
      const [long, short] = [write(10_000), write(1000)];
      yield {
        name,
        unit: "ms",
        ...sideBySide(
          () => parseRoster(long),
          () => parseRoster(short),
        ),
        target: { within: 12 },
      };
    }
  },
};
