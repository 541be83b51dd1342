import { checkNumber, refuse } from "../../dice/input-error.ts";
import { type ExchangeInput, exchangeQuestion } from "../../questions/exchange.ts";
import type { SideInput } from "../../questions/side.ts";
import { SIDE_TRAITS } from "../../rules/infinity/profiles.ts";
import { INFINITY_LIMITS, RULINGS, type Rulings } from "../../rules/infinity/rulings.ts";
import { findId, idOf } from "../../text/names.ts";
import { fromCentimetres, toCentimetres } from "../../text/units.ts";
import { numberIn, type Typed } from "./flags.ts";
import type { Subject } from "./subject.ts";

const NUMBERS = [
  "target",
  "burst",
  "damage",
  "arm",
  "bts",
  "ph",
  "bs",
  "cc",
  "wip",
  "wounds",
  "mod",
  "friends",
] as const;
const NAMES = ["profile", "weapon", "action", "ammo"] as const;
const MARKS = ["cover", "melee", "pair"] as const;
const KEYS = [...NUMBERS, ...NAMES, ...MARKS];

const among = (list: readonly string[], key: string): boolean => list.includes(key);

export function isOn(key: string, value: string | undefined): boolean {
  if (value === undefined || /^(1|true|yes|on|oui|vrai)$/i.test(value)) return true;
  return /^(0|false|no|off|non|faux)$/i.test(value) ? false : refuse({ tag: "error.yes-or-no", key, value });
}

function sideIn(parts: readonly string[]): SideInput {
  const side: Record<string, string | number | boolean> = {};
  const traits: (typeof SIDE_TRAITS)[number][] = [];
  for (const part of parts) {
    const [name = "", value] = part.split(/=(.*)/s).map((text) => text.trim());
    const trait = findId("trait", SIDE_TRAITS, name);
    if (trait) {
      if (isOn(name, value)) traits.push(trait);
      continue;
    }
    const key = idOf("key", [...KEYS, ...SIDE_TRAITS], name);
    if (among(MARKS, key)) side[key] = isOn(key, value);
    else if (!value) refuse({ tag: "error.no-value", flag: `${key}=` });
    else side[key] = among(NUMBERS, key) ? numberIn(`${key}=`, value) : value;
  }
  return { ...side, traits };
}

function rulingsIn(typed: Typed): Partial<Rulings> {
  const ids = Object.keys(RULINGS);
  return Object.fromEntries(
    typed.list("ruling").map((part) => {
      const [name = "", value] = part.split("=");
      return [idOf("ruling", ids, name), isOn(name, value)];
    }),
  );
}

/** Centimetres, unless it is written as 12in: a command means the same whatever its reader's units. */
export function rangeIn(text: string): number {
  const [, inches] = /^(.*\d)\s*in$/i.exec(text) ?? [];
  if (inches === undefined) return numberIn("--range", text);
  const most = fromCentimetres(INFINITY_LIMITS.range, "in");
  return toCentimetres(checkNumber("range", numberIn("--range", inches), 0, most), "in");
}

export function exchangeIn(typed: Typed): ExchangeInput {
  typed.required("active");
  return {
    active: sideIn(typed.list("active")),
    reactive: sideIn(typed.list("reactive")),
    range: typed.has("range") ? rangeIn(typed.required("range")) : undefined,
    visibility: typed.name("visibility"),
    rulings: rulingsIn(typed),
  };
}

export const subject: Subject = {
  flags: [
    ["active", "actif", "SIDE"],
    ["reactive", "reactif", "SIDE"],
    ["range", "portee", "CM"],
    ["visibility", "visibilite", "normal|low|zero"],
    ["ruling", "arbitrage", "NAME[=off]"],
  ],
  examples: [
    "--active target=15,burst=3,damage=13,ammo=AP+DA --reactive target=11,damage=13,arm=1,cover",
    "--active profile=guerrilla,weapon=rifle --reactive profile=light-turret --range 30",
    "--active bs=12,weapon=heavy-flamethrower --reactive action=dodge,ph=13,arm=3,wounds=2",
  ],
  question: (typed, _, tables) => exchangeQuestion(exchangeIn(typed), tables),
};
