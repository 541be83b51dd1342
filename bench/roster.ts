import { linesOfBattleScribe } from "../src/formats/roster/battlescribe/read.ts";
import { trooperOf } from "../src/formats/roster/entries.ts";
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

const score = (name: string, value: string | number): string => `<characteristic name="${name}" value="${value}"/>`;
const SCORES = Object.entries({ MOV: "4-4", CC: 13, BS: 11, PH: 12, WIP: 13, ARM: 1, BTS: -3, W: 1 });

const option = (n: number): string =>
  `<selectionEntry name="Rifle ${n}"><infoLinks><infoLink name="Rifle" type="profile"/><infoLink name="knack ${n}" type="rule"/></infoLinks><costs><cost name="pts" value="${10 + n}"/></costs></selectionEntry>`;

const unit = (n: number): string =>
  `<selectionEntry name="Unit ${n}" type="model"><profiles><profile name="Unit ${n}"><characteristics>${SCORES.map(([name, value]) => score(name, value)).join("")}</characteristics></profile></profiles><selectionEntryGroups><selectionEntryGroup><constraints><constraint type="min" value="1"/></constraints><selectionEntries>${many(5, option)}</selectionEntries></selectionEntryGroup></selectionEntryGroups></selectionEntry>`;

/** Five load-outs to a unit. */
const catalogue = (count: number): string =>
  `<catalogue><selectionEntries>${many(count / 5, unit)}</selectionEntries></catalogue>`;

export const subject: Subject = {
  title: "Reading a roster of 10,000 entries, or a catalogue of 1,500 load-outs",
  against: "a tenth as many",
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
    const [long, short] = [catalogue(1500), catalogue(150)];
    const open = (xml: string): unknown =>
      linesOfBattleScribe([xml], () => {}).map((line) => trooperOf(line, () => {}));
    yield {
      name: "BattleScribe catalogue",
      unit: "ms",
      ...sideBySide(
        () => open(long),
        () => open(short),
      ),
      target: { within: 12 },
    };
  },
};
