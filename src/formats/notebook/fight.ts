import { FIGHT_LIMITS } from "../../rules/freeway/fight.ts";
import { type Terms, terms, twists } from "../../stored/road/fight.ts";
import { excerpt, refuseAt, type Spot } from "../yaml/tree.ts";
import { type Fields, fieldsAt, flagAt, keysOf, listAt, needed, stringAt } from "../yaml/values.ts";
import { type FIGHT, FOE } from "./description.ts";
import { holdingAt, partOf, type Reading, shapedAt } from "./values.ts";

type Given = Fields<keyof typeof FIGHT.shape>;

/** `8/14`, or `Raider 8/14`. */
function shortFoeAt(spot: Spot): Fields<keyof typeof FOE.shape> {
  const typed = stringAt(spot).trim();
  const [whole, skill, points] =
    /(?<=^|\s)(\d{1,6}) ?\/ ?(\d{1,6})$/.exec(typed) ?? refuseAt(spot, { tag: "yaml.foe", value: excerpt(typed) });
  const name = typed.slice(0, -whole.length).trim();
  const part = (key: string, value: string | undefined): Spot => ({ ...spot, key, value });
  return { ...(name && { name: part("name", name) }), skill: part("skill", skill), points: part("points", points) };
}

function foesAt(spot: Spot, { foeDamage, foeModifier }: Given, { language }: Reading): Terms["foes"] {
  const foes = listAt(spot, FIGHT_LIMITS.foes).map((foe) => {
    const own = foe.value instanceof Map ? fieldsAt(foe, keysOf(FOE.shape)) : shortFoeAt(foe);
    const fields = { damage: foeDamage, modifier: foeModifier, ...own };
    return shapedAt(partOf(foe, fields), terms.shape.foes.element, language);
  });
  return foes.length > 0 ? foes : refuseAt(spot, { tag: "yaml.missing", key: "foes" });
}

function heroIn({ hero, heroDamage, heroModifier }: Given): Spot | undefined {
  const short = heroDamage ?? heroModifier;
  if (!short) return hero;
  const own = fieldsAt(hero, keysOf(twists.shape.hero.unwrap().shape));
  if (own.damage && heroDamage) refuseAt(heroDamage, { tag: "yaml.twice", key: "damage" });
  if (own.modifier && heroModifier) refuseAt(heroModifier, { tag: "yaml.twice", key: "modifier" });
  return partOf(short, { damage: heroDamage, modifier: heroModifier, ...own });
}

/** To say where an escape leads is to allow it. */
function escapeIn({ escape: way, escaped }: Given): Spot | undefined {
  if (!way) return escaped && partOf(escaped, {});
  if (way.value instanceof Map) return way;
  return flagAt(way) ? partOf(way, {}) : undefined;
}

export function termsAt(spot: Spot, given: Given, reading: Reading): Terms {
  const plain = Object.fromEntries(keysOf(twists.shape).map((key) => [key, given[key]]));
  const fields = { ...plain, hero: heroIn(given), escape: escapeIn(given) };
  const read = shapedAt(partOf(spot, fields), twists, reading.language);
  const score = (name: string): string => holdingAt(given.scores ?? spot, name, { ...reading, stocks: [] });
  return {
    ...read,
    ...(read.scores && { scores: [score(read.scores[0]), score(read.scores[1])] }),
    foes: foesAt(needed(given, "foes", spot), given, reading),
  };
}
