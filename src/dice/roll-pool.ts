import type { Dice } from "./dice.ts";
import type { Fact } from "./fact.ts";
import { dropsOf, hasLimits, isPlain, limited, meets, type Pool, worth } from "./pool.ts";

const EXPLOSION: Fact = { tag: "dice.explosion" };

function titleOf({ count, die, sides, label }: Pool, about: Fact | undefined): Fact {
  const written = { plain: sides, fudge: "F", d66: 66 }[die];
  const title = about ?? { tag: "dice.pool", dice: count, sides: written };
  return label === undefined ? title : { tag: "dice.labelled", about: title, label };
}

function throwDice({ die, sides }: Pool, count: number, dice: Dice, about: Fact): readonly number[] {
  if (die === "plain") return dice.faces(count, sides, about);
  if (die === "fudge") return dice.faces(count, sides, { tag: "dice.fudge", about }).map((face) => face - 2);
  return Array.from({ length: count }, () => {
    const tens = dice.sum(1, sides, { tag: "dice.tens", about });
    return tens * 10 + dice.sum(1, sides, { tag: "dice.units", about });
  });
}

function throwOne(pool: Pool, dice: Dice, about: Fact): number {
  return pool.die === "plain" ? dice.sum(1, pool.sides, about) : (throwDice(pool, 1, dice, about)[0] as number);
}

function rerolled(pool: Pool, first: number, dice: Dice): number {
  let face = first;
  while (meets(face, pool.reroll)) {
    face = throwOne(pool, dice, { tag: "dice.reroll", face });
    if (pool.reroll?.once) break;
  }
  return face;
}

/** Each die is rerolled and exploded to its end before the next. */
function valuesOf(pool: Pool, dice: Dice, about: Fact): number[] {
  const values: number[] = [];
  const style = pool.explosion?.style;
  for (const first of throwDice(pool, pool.count, dice, about)) {
    let face = rerolled(pool, first, dice);
    let value = face;
    while (meets(face, pool.explosion)) {
      face = rerolled(pool, throwOne(pool, dice, EXPLOSION), dice);
      if (style === "e") values.push(limited(pool, value));
      value = style === "e" ? face : value + face - Number(style === "!p");
    }
    values.push(limited(pool, value));
  }
  return values;
}

export function rollPool(pool: Pool, dice: Dice, about: Fact | undefined): number {
  const { count, sides, test, failure } = pool;
  const title = titleOf(pool, about);
  if (isPlain(pool) && !test) return dice.sum(count, sides, title);
  if (isPlain(pool) && test && !failure && test.comparison !== "<>") {
    const { comparison, value } = test;
    const low = comparison.startsWith("<") ? 1 : value + Number(comparison === ">");
    const high = comparison.startsWith(">") ? sides : value - Number(comparison === "<");
    return dice.count(count, sides, low, high, title);
  }
  const values = valuesOf(pool, dice, title);
  const isReread = pool.die !== "plain" || pool.reroll || hasLimits(pool) || pool.explosion?.style === "!p";
  if (isReread && count > 0) dice.tell?.({ tag: "dice.read", faces: [...values] });
  const drops = dropsOf(pool.selectors, values.length);
  const kept = Int32Array.from(values)
    .sort()
    .subarray(drops.low, drops.low + drops.kept);
  if (kept.length < values.length) dice.tell?.({ tag: "dice.kept", count: kept.length, faces: [...kept].reverse() });
  let sum = 0;
  for (const value of kept) sum += worth(pool, value);
  if (failure && dice.tell) {
    const successes = kept.filter((value) => meets(value, test)).length;
    dice.tell({ tag: "dice.cancelled", successes, failures: successes - sum });
  }
  return sum;
}
