import { refuse } from "../../dice/input-error.ts";
import { type Pack, pack as packSchema } from "../../packs/pack.ts";
import { tablesOf, USUAL_TABLES } from "../../packs/tables.ts";
import "../../text/words/pack.ts";
import { fieldsOf } from "./forms.ts";
import { type Flags, type Setup, starterOf, WHATS } from "./setup.ts";

export const LAB_LIMITS = { link: 500_000, flags: 200, value: 1000, pins: 8 } as const;

/** All that the address holds. */
export interface Bench {
  readonly setup: Setup;
  readonly pins: readonly Setup[];
  readonly pack?: Pack;
  /** The axes of a sweep, as `FIELD` or `FIELD:FROM:TO:STEP`. */
  readonly x?: string;
  readonly y?: string;
  readonly measure?: string;
  /** The percentage that the designer's question aims at. Its presence asks the question. */
  readonly goal?: string;
}

const SETTINGS = ["x", "y", "measure", "goal"] as const;
const OWN_KEYS: readonly string[] = [...SETTINGS, "pin", "pack"];

function parse(text: string): [what: string, query: URLSearchParams] {
  const [what = "", query = ""] = text.split(/\?(.*)/s, 2);
  return [what, new URLSearchParams(query)];
}

function setupIn(name: string, pairs: Flags): Setup {
  const what = WHATS.find((id) => id === (name || "dice")) ?? refuse({ tag: "lab.bad-key", name: name.slice(0, 40) });
  const flags = pairs.filter(([key]) => key !== "plain");
  if (flags.length > LAB_LIMITS.flags) refuse({ tag: "lab.too-long" });
  const known = fieldsOf(starterOf(what), USUAL_TABLES).map(({ flag }) => flag);
  for (const [key, value] of flags) {
    if (!known.includes(key)) refuse({ tag: "lab.bad-key", name: key.slice(0, 40) });
    if (value.length > LAB_LIMITS.value) refuse({ tag: "lab.too-long" });
  }
  // Control characters would reach a terminal with the command line.
  const clean = flags.map(([key, value]) => [key, value.replace(/\p{Cc}/gu, " ")] as const);
  return { ...(flags.length ? { what, flags: clean } : starterOf(what)), plain: flags.length < pairs.length };
}

function packIn(text: string): Pack {
  let json: unknown;
  let reserved = false;
  try {
    json = JSON.parse(text, (key, value) => {
      reserved ||= key === "__proto__";
      return value;
    });
  } catch {
    refuse({ tag: "lab.cut-pack" });
  }
  if (reserved) refuse({ tag: "lab.bad-pack", where: "__proto__" });
  const { data, error } = packSchema.safeParse(json);
  if (!data) refuse({ tag: "lab.bad-pack", where: error.issues[0]?.path.join(".").slice(0, 120) || "pack" });
  tablesOf(data);
  return data;
}

/** What the lab opens on: a rifle against a turret, at every range. */
const EXAMPLE = { setup: starterOf("exchange"), pins: [], x: "range:5:100:5" } satisfies Bench;

export const isExample = ({ setup, x }: Bench): boolean => setup.what === EXAMPLE.setup.what && x === EXAMPLE.x;

/** Refuses what it does not understand: odds for half of a link would mislead. */
export function readLink(hash: string): Bench {
  if (hash.length > LAB_LIMITS.link) refuse({ tag: "lab.too-long" });
  const [what, query] = parse(hash.replace(/^#\/lab\/?/, ""));
  if (!what && !String(query)) return EXAMPLE;
  const pins = query.getAll("pin").map(parse);
  if (pins.length > LAB_LIMITS.pins) refuse({ tag: "lab.too-long" });
  const pack = query.get("pack");
  const flags = [...query].filter(([key]) => !OWN_KEYS.includes(key));
  return {
    ...Object.fromEntries(SETTINGS.map((key) => [key, query.get(key)?.slice(0, 100)])),
    setup: setupIn(what, flags),
    pins: pins.map(([name, pairs]) => setupIn(name, [...pairs])),
    pack: pack ? packIn(pack) : undefined,
  };
}

function printSetup({ what, flags, plain }: Setup, more: Flags = []): string {
  const pairs = [...flags, ...(plain ? [["plain", ""]] : []), ...more];
  const query = String(new URLSearchParams(pairs.map((pair) => [...pair])));
  // These are safe in a value, and people read links.
  return `${what}?${query.replace(/%2F|%2C|%3A|%3D/g, decodeURIComponent)}`;
}

export function linkTo(bench: Bench): string {
  const { setup, pins, pack } = bench;
  return `#/lab/${printSetup(setup, [
    ...SETTINGS.flatMap((key) => (bench[key] === undefined ? [] : [[key, bench[key]] as const])),
    ...pins.map((pin) => ["pin", printSetup(pin)] as const),
    ...(pack ? [["pack", JSON.stringify(pack)] as const] : []),
  ])}`;
}

export const packFor = ({ plain }: Setup, pack: Pack | undefined): Pack | undefined => (plain ? undefined : pack);
