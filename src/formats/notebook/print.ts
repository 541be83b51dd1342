import { Document, isCollection, isMap, type ScalarTag, visit } from "yaml";
import type { Terms } from "../../stored/road/fight.ts";
import type { Notebook, Page, Passage, Sequels, Step, Way } from "../../stored/road/notebook.ts";
import "../../text/words/notebook-file.ts";
import { FIGHT_SEQUEL_KEYS, HEADER } from "./description.ts";
import { countedHolding, holdingsOf } from "./values.ts";

/** Written without the quotes that would keep it a text, as `+2` is. */
class Bare {
  readonly text: string;
  constructor(text: string) {
    this.text = text;
  }
}

const BARE: ScalarTag = {
  tag: "!bare",
  default: true,
  identify: (value) => value instanceof Bare,
  resolve: (text) => text,
  stringify: ({ value }) => (value as Bare).text,
};

type Keys = Map<string | number, unknown>;
type Holdings = ReturnType<typeof holdingsOf>;

const LINE = 100;

const oneOrAll = (list: readonly unknown[]): unknown => (list.length === 1 ? list[0] : list);
const isPlain = ({ to, ...rest }: Way): boolean => Object.values(rest).every((part) => part === undefined);
const waysOf = (ways: readonly Way[]): unknown => oneOrAll(ways.map((way) => (isPlain(way) ? way.to : way)));

function foeOf(foe: Terms["foes"][number]): unknown {
  const { name, skill, points, ...rest } = foe;
  if (Object.values(rest).some((part) => part !== undefined) || (name !== undefined && !/^\S(.*\S)?$/.test(name)))
    return foe;
  return `${name === undefined ? "" : `${name} `}${skill}/${points}`;
}

function sequelOf(sequel: Passage, holdings: Holdings): unknown {
  const { steps = [], ways = [], end } = sequel;
  if (steps.length > 0 || !ways.every(isPlain)) return passageOf(sequel, holdings);
  return end ?? (ways.length > 0 ? waysOf(ways) : {});
}

function branchingOf(
  step: Extract<Step, { sequels?: Sequels }> & { type: "fight" | "test" | "roll" },
  holdings: Holdings,
): Keys {
  const keys: Readonly<Record<string, string>> = FIGHT_SEQUEL_KEYS;
  const sequels = Object.entries(step.sequels ?? {}).map(([outcome, sequel]): [string | number, unknown] => [
    /^[1-9]\d*$/.test(outcome) ? Number(outcome) : (keys[outcome] ?? outcome),
    sequelOf(sequel, holdings),
  ]);
  if (step.type === "roll") return new Map([["dice", step.dice], ...sequels]);
  if (step.type === "test") return new Map([...Object.entries(step.trial), ...sequels]);
  const { kind, foes, ...twists } = step.terms;
  return new Map([...Object.entries({ kind, foes: foes.map(foeOf), ...twists }), ...sequels]);
}

/** The steps, in as few lots of keys as keep their order. */
function lotsOf(steps: readonly Step[], holdings: Holdings): Keys[] {
  const lots: Keys[] = [];
  for (const step of steps) {
    if (step.type === "item" && step.count === 0) continue;
    const key = step.type === "item" ? (step.count > 0 ? "find" : "lose") : step.type;
    let lot: Keys = lots.at(-1) ?? new Map();
    const open = [...lot.keys()].at(-1) === key ? lot.get(key) : undefined;
    const isJoined =
      step.type === "change" ? open instanceof Map && !open.has(step.what) : step.type === "item" && open;
    if (lots.length === 0 || (lot.has(key) && !isJoined)) {
      lot = new Map();
      lots.push(lot);
    }
    if (step.type === "change") {
      const amount = `${step.gain ? "+" : "-"}${step.amount}`;
      const changes = (lot.get(key) ?? new Map()) as Keys;
      lot.set(key, changes.set(step.what, /^.\d+$/.test(amount) ? new Bare(amount) : amount));
    } else if (step.type === "item") {
      const count = Math.abs(step.count);
      const item = count === 1 && !countedHolding(step.what, holdings) ? step.what : { item: step.what, count };
      lot.set(key, oneOrAll([lot.get(key) ?? [], item].flat()));
    } else lot.set(key, branchingOf(step, holdings));
  }
  return lots;
}

function passageOf({ steps = [], ways = [], end }: Passage, holdings: Holdings): Keys {
  const [first = new Map(), ...next] = lotsOf(steps, holdings);
  if (next.length > 0) first.set("next", oneOrAll(next));
  if (end) first.set("end", end);
  else if (ways.length > 0) first.set("to", waysOf(ways));
  return first;
}

function pageOf({ text, note, died, ...passage }: Page, holdings: Holdings): Keys {
  return new Map([...Object.entries({ text, note, died }), ...passageOf(passage, holdings)]);
}

export function printNotebook({ name, book, rules, start, items, pages }: Notebook): string {
  const holdings = holdingsOf(rules);
  const paragraphs = new Map(Object.entries(pages).map(([number, page]) => [Number(number), pageOf(page, holdings)]));
  const file = { ...HEADER, name, book, rules, start, items, paragraphs };
  const document = new Document(file, { aliasDuplicateObjects: false, customTags: (tags) => [BARE, ...tags] });
  // What fits on a line is written on one.
  visit(document, (_, node, path) => {
    if (!isCollection(node) || path.length < (isMap(node) ? 5 : 3)) return;
    const json = JSON.stringify(node.toJSON());
    node.flow = json.length <= LINE && !json.includes("\\n");
  });
  return document.toString({ lineWidth: 0 }).replace(/^(paragraphs:)/m, "\n$1");
}
