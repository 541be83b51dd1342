import { beats } from "../../../rules/freeway/solver/worth.ts";
import type { Table, Tables } from "./chances.ts";
import type { Junction, Option } from "./junction.ts";

export interface Landing {
  readonly chance: number;
  readonly table: Table;
  readonly cell: number;
}

export interface Weighed {
  readonly option: Option;
  readonly landings: readonly Landing[];
  readonly worth: number;
}

/** The options that are open in one cell of a junction. */
export function weighOptions(junction: Junction, from: number, tables: Tables): Weighed[] {
  const { box } = tables(junction);
  return junction.options.flatMap((option) => {
    const { touches } = option;
    const landings = option
      .movesFrom(touches.map((quantity) => box.valueIn(from, quantity)))
      .map(({ chance, to, after }) => {
        const table = tables(to);
        return {
          chance,
          table,
          cell: table.box.cellOf((one) => after[touches.indexOf(one)] ?? box.valueIn(from, one)),
        };
      });
    const worth = landings.reduce((sum, { chance, table, cell }) => sum + chance * (table.chances[cell] as number), 0);
    return landings.length > 0 ? [{ option, landings, worth }] : [];
  });
}

/** Of equals, the first: going on comes before any remedy. */
export const bestOf = <One extends { readonly worth: number }>(all: readonly One[]): One | undefined =>
  all.reduce<One | undefined>((best, one) => (!best || beats(one.worth, best.worth) ? one : best), undefined);
