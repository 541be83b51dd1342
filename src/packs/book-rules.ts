import { type Fact, item } from "../dice/fact.ts";
import { InputError, refuse } from "../dice/input-error.ts";
import { parseNotation } from "../dice/parse-notation.ts";
import { BOOKS, type BookFight, type BookRules, isOurBook } from "../rules/freeway/books.ts";
import { FIGHT_KINDS } from "../rules/freeway/fight.ts";
import type { PackBook, PackFight } from "./books.ts";

const baseOf = (name: string, { like }: PackBook): BookRules => BOOKS[like ?? (isOurBook(name) ? name : "classic")];

type Refuser = (path: readonly string[], cause: Fact) => never;

function diceOf(typed: string | number, path: readonly string[], fail: Refuser): string {
  try {
    parseNotation(String(typed));
    return String(typed);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return fail(path, error.fact);
  }
}

function fightOf(name: string, own: PackFight, base: BookRules, fail: Refuser): BookFight {
  // Its sides are spelt as a game's, but for a damage that is a plain number.
  const sides = Object.entries(own).flatMap(([key, side]) => {
    if (typeof side !== "object" || Array.isArray(side)) return [];
    const parts = Object.entries(side).map(([part, value]) => [
      part,
      /damage/i.test(part) && value !== undefined ? diceOf(value, ["fights", name, key, part], fail) : value,
    ]);
    return [[key, Object.fromEntries(parts)]];
  });
  const kind = own.kind ?? FIGHT_KINDS.find((id) => id === name) ?? item(Object.values(base.fights), 0).kind;
  return { ...base.fights[name], ...own, ...Object.fromEntries(sides), kind };
}

function checkSense({ scores, stocks, pick, remedies, fights }: BookRules, fail: Refuser): void {
  const held = { ...stocks, ...pick };
  const insistOnScore = (name: string, path: readonly string[]): void => {
    if (!Object.hasOwn(scores, name)) fail(path, { tag: "pack.no-score", name });
  };
  for (const name of Object.keys(held))
    if (name in scores) fail(["stocks", name], { tag: "pack.score-and-stock", name });
  for (const [name, { restores, by }] of Object.entries(remedies)) {
    if (!(name in held)) fail(["remedies", name], { tag: "pack.no-stock", name });
    for (const score of restores) {
      insistOnScore(score, ["remedies", name, "restores"]);
      if (scores[score]?.fatal === "full" && by === undefined) fail(["remedies", name], { tag: "pack.deadly", score });
    }
  }
  if (Object.keys(fights).length === 0) fail(["without"], { tag: "pack.no-fight" });
  for (const [name, { kind, scores: own }] of Object.entries(fights)) {
    const fighting = own ?? (kind === "vehicle" ? ["firepower", "armour"] : ["skill", "stamina"]);
    for (const score of fighting) insistOnScore(score, ["fights", name, "scores"]);
  }
}

/** The whole rules of a pack's book. A refusal's `path` leads to the mistake. */
export function rulesOfBook(name: string, book: PackBook): BookRules {
  const fail: Refuser = (within, cause) => {
    const path = ["books", name, ...within];
    return refuse({ tag: "pack.at", path, where: path.join("."), cause });
  };
  const base = baseOf(name, book);
  const { without = [] } = book;
  const parts = { ...base.scores, ...base.stocks, ...base.pick, ...base.fights };
  for (const part of without) if (!(part in parts)) fail(["without"], { tag: "pack.no-part", name: part });
  const kept = <T>(all: Readonly<Record<string, T>> = {}): Record<string, T> =>
    Object.fromEntries(Object.entries(all).filter(([id]) => !without.includes(id)));

  const scores = Object.entries(book.scores ?? {}).map(([id, own]) => {
    const { roll, fatal, starts = fatal === "full" ? 0 : undefined } = { ...base.scores[id], ...own };
    const dice = diceOf(roll ?? fail(["scores", id], { tag: "pack.no-roll" }), ["scores", id, "roll"], fail);
    return [id, { roll: dice, ...(starts !== undefined && { starts }), ...(fatal && fatal !== "never" && { fatal }) }];
  });
  const fights = Object.entries(book.fights ?? {}).map(([id, own]) => [id, fightOf(id, own, base, fail)]);
  const stocks = { ...kept(base.stocks), ...book.stocks };
  const pick = book.pick ?? kept(base.pick);
  const inherited = Object.entries(base.remedies).filter(([id]) => id in stocks || id in pick);
  const rules: BookRules = {
    scores: { ...kept(base.scores), ...Object.fromEntries(scores) },
    stocks,
    ...(Object.keys(pick).length > 0 && { pick }),
    remedies: { ...Object.fromEntries(inherited), ...book.remedies },
    fights: { ...kept(base.fights), ...Object.fromEntries(fights) },
  };
  checkSense(rules, fail);
  return rules;
}
