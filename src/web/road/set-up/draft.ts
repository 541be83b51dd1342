import { rulesOf } from "../../../games/road/index.ts";
import type { BookRules } from "../../../rules/freeway/books.ts";
import type { Terms } from "../../../stored/road/fight.ts";
import { notationError } from "../../parts/fields.tsx";
import { useRemembered } from "../../remembered.ts";
import { useRoad } from "../use-road.ts";

export type FoeDraft = Partial<Terms["foes"][number]>;

export interface Draft extends Omit<Terms, "foes"> {
  /** Which of the book's fights it is. */
  readonly fight: string;
  readonly foes: readonly FoeDraft[];
}

type Fights = BookRules["fights"];

const without = <T extends object>(whole: T, keys: object = {}): Partial<T> =>
  Object.fromEntries(Object.entries(whole).filter(([key]) => !(key in keys))) as Partial<T>;

/** One of the book's fights. What was typed stays, but for what the fight before had given. */
export function asFight(fights: Fights, fight: string, typed: Partial<Draft> = {}): Draft {
  const { foe: oldFoe, ...old } = fights[typed.fight ?? ""] ?? { kind: "classic" };
  const { foe, ...twists } = fights[fight] ?? { kind: "classic" };
  const foes = (typed.foes ?? [{}]).map((one) => ({ ...without(one, oldFoe), ...foe }));
  return { ...without(typed, old), ...twists, fight, foes };
}

/** The book's fight that these terms are most like. */
function fightOf(fights: Fights, { kind, scores }: Terms): string {
  const isLike = (name: string): boolean => fights[name]?.kind === kind && `${fights[name].scores}` === `${scores}`;
  return Object.keys(fights).find(isLike) ?? "";
}

interface Typed {
  readonly draft?: Draft;
  /** The fight on offer that it started from. */
  readonly from?: string;
  /** The length of the journal when this fight was last asked for. */
  readonly askedAt?: number;
}

/** What is typed stays until its fight has begun: through a roll that is given up, and back after an undo. */
export function useDraft(offered?: Terms): [Draft, (draft: Draft, askedAt?: number) => void] {
  const { sheet, spine, session } = useRoad();
  const { journal } = session;
  const { fights } = rulesOf(sheet);
  const [typed, remember] = useRemembered<Typed>(`${spine.id}.fight`, {});
  const { draft: last, askedAt = Number.POSITIVE_INFINITY } = typed;
  const from = offered && JSON.stringify(offered);
  const began = journal.entries.findLastIndex(
    (entry, index) => entry.kind === "step" && entry.title.tag === "road.fight" && !journal.isUndone(index),
  );
  // The kind and the way to read the book are kept from one fight to the next.
  const usual = [last?.fight, "shooting", ...Object.keys(fights)].find((name) => name && name in fights) ?? "";
  const fresh = offered
    ? { ...offered, fight: fightOf(fights, offered) }
    : asFight(fights, usual, last?.asPrinted ? { asPrinted: true } : {});
  const stands = last && began < askedAt && typed.from === from && (offered || last.fight === usual);
  return [stands ? last : fresh, (draft, asked) => remember({ draft, from, askedAt: asked })];
}

export function termsOf({ fight: _, foes, ...rest }: Draft): Terms | undefined {
  const typed = foes.flatMap(({ skill, points, ...foe }) =>
    skill === undefined || !points ? [] : [{ ...foe, skill, points }],
  );
  const sides = [rest.hero, ...foes].flatMap((side) => [side?.damage, side?.openingDamage]);
  const broken = [...sides, rest.ally?.damage, rest.escape?.damage].some(notationError);
  return typed.length < foes.length || broken ? undefined : { ...rest, foes: typed };
}
