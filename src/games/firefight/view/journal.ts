import type { Detail, Fact } from "../../../dice/fact.ts";
import { isFact, named, pieceNamedBy, piecesIn, renamed } from "../../../dice/fact.ts";
import type { Line } from "../../../dice/table.ts";
import type { Account, Entry } from "../../../engine/entry.ts";
import type { Character, FirefightEvent } from "../../../stored/firefight.ts";
import { idsOf } from "../model/cast.ts";
import { withoutBystanders } from "./bystanders.ts";
import type { Veiling } from "./view.ts";

type VeilOf = (id: number) => Veiling;

const sheetsIn = (event: FirefightEvent): readonly (Partial<Omit<Character, "id">> & { id: number })[] =>
  event.type === "joined" || event.type === "changed" ? event.characters : [];

/** Every name that a veiled character or its group has had. A name that several share goes to the most veiled. */
export function idsByName(entries: readonly Entry<FirefightEvent>[], veilOf: VeilOf): Map<string, number> {
  const ids = new Map<string, number>();
  const sheets = entries.flatMap((entry) => (entry.kind === "step" ? entry.events.flatMap(sheetsIn) : []));
  for (const veil of ["figures", "hidden"]) {
    for (const { id, name, group } of sheets.filter((sheet) => veilOf(sheet.id) === veil)) {
      for (const word of [name, group]) if (word) ids.set(word, id);
    }
  }
  return ids;
}

/** Format 1 stored bare names. With their IDs, they are as secret as any other. */
export function withIds(account: Account, ids: ReadonlyMap<string, number>): Account {
  const inDetail = (detail: Detail): Detail => {
    const id = typeof detail === "string" ? ids.get(detail) : undefined;
    if (id !== undefined) return named(id, String(detail));
    if (typeof detail !== "object") return detail;
    return isFact(detail) ? inFact(detail) : detail.map(inDetail);
  };
  const inFact = (fact: Fact): Fact => {
    if (pieceNamedBy(fact) !== undefined) return fact;
    const { tag, audience, ...details } = fact;
    return { ...fact, ...Object.fromEntries(Object.entries(details).map(([key, detail]) => [key, inDetail(detail)])) };
  };
  const { title, story, outcome, overrides } = account;
  return {
    ...account,
    title: inFact(title),
    story: story.map((line) => ({ ...line, about: inFact(line.about) })),
    outcome: outcome && inFact(outcome),
    overrides: overrides?.map(inFact),
  };
}

const SOMEONE: Fact = { tag: "firefight.someone" };

/** A step as it reads to a seat, line by line. */
export function accountSeen(whole: Account, events: readonly FirefightEvent[], veilOf: VeilOf): Account {
  const areShown = (ids: readonly number[]): boolean => ids.every((id) => veilOf(id) === "shown");
  const isHidden = (id: number): boolean => veilOf(id) === "hidden";
  const attack = withoutBystanders(whole, isHidden);
  const account = attack ?? whole;
  const { title, rule, story, outcome, overrides } = account;
  const changed = idsOf(events.flatMap(sheetsIn)).filter((id) => !attack || !isHidden(id));
  const told = [title, outcome, overrides, story.map(({ about }) => about)];
  if (areShown([...changed, ...piecesIn(told)])) return account;

  /** A public fact, unless it tells only of the hidden. */
  const inPublic = (fact: Fact): Fact | undefined => {
    const pieces = piecesIn(fact);
    if (fact.audience !== "everyone" || (pieces.length > 0 && pieces.every(isHidden))) return undefined;
    return renamed(fact, (id, name) => (isHidden(id) ? SOMEONE : name)) as Fact;
  };
  /** The parts that have an audience of their own, and this seat in it. */
  const partsFor = (detail: Detail): Fact[] => {
    if (typeof detail !== "object") return [];
    if (!isFact(detail) || typeof detail.audience !== "object") return Object.values(detail).flatMap(partsFor);
    return areShown([...detail.audience, ...piecesIn(detail)]) ? [detail] : [];
  };
  const readable = (fact: Fact): Fact | undefined => {
    const items = partsFor(fact);
    return inPublic(fact) ?? (items.length > 1 ? { tag: "journal.list", items } : items[0]);
  };
  const lineSeen = (line: Line): Line[] => {
    // Only dice that say whose they are can be known to give nothing away.
    if (line.kind === "throw") return line.about.who && areShown(piecesIn(line.about)) ? [line] : [];
    const about = line.kind === "fact" && readable(line.about);
    return about ? [{ kind: "fact", about }] : [];
  };

  const heading = piecesIn(title).some(isHidden) ? inPublic(title) : title;
  const result = outcome && readable(outcome);
  const ending = result && { outcome: result };
  if (heading) return { title: heading, rule, story: story.flatMap(lineSeen), ...ending };
  // A seat still learns what befell its own.
  return { title: { tag: "table.veiled" }, story: [], ...(partsFor(outcome).length > 0 && ending) };
}
