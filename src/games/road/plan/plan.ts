import { type Fact, item } from "../../../dice/fact.ts";
import type { Goal, Notebook } from "../../../stored/road/notebook.ts";
import type { Sheet } from "../model/state.ts";
import { boxesOf, type Start } from "./boxes.ts";
import { chancesOf, type Table } from "./chances.ts";
import { deputyOf, goesRound, type Junction, loopsOf } from "./junction.ts";
import { Ledger, nameOf } from "./ledger.ts";
import { Network, type Place } from "./network.ts";
import { type Perils, perilsOf } from "./perils.ts";
import { bestOf, weighOptions } from "./policy.ts";
import { trim } from "./trim.ts";

export interface Quest {
  readonly notebook: Notebook;
  readonly goal: Goal;
  /** Scores, stocks and items to leave out. */
  readonly dropped?: readonly string[];
}

/** A hero at a place. */
export interface Standing {
  readonly place: Place;
  readonly sheet: Sheet;
}

export interface Solving {
  /** It is to say where attempts end, and so follows them where the goal is out of reach. */
  readonly tracksPerils?: boolean;
  onProgress?(share: number): void;
}

/** The chance of the goal with best play, from these starts and from all that can follow them. */
export class Plan {
  readonly #quest: Quest;
  readonly #ledger: Ledger;
  readonly #network: Network;
  readonly #starts: readonly Start[];
  readonly #loops: readonly Junction[][];
  readonly #tables: ReadonlyMap<Junction, Table>;
  #assumes: Fact[] | undefined;

  constructor(quest: Quest, starts: readonly [Standing, ...Standing[]], { tracksPerils, onProgress }: Solving = {}) {
    const [first, ...others] = starts;
    const ledger = new Ledger(quest.notebook, [first.sheet, ...others.map(({ sheet }) => sheet)], quest.dropped ?? []);
    this.#quest = quest;
    this.#ledger = ledger;
    this.#network = new Network(quest.notebook, ledger, quest.goal);
    this.#starts = starts.map(({ place, sheet }) => ({
      junction: this.#network.open(place),
      read: (quantity) => ledger.read(sheet, quantity),
    }));
    const roots = [...new Set(this.#starts.map(({ junction }) => junction))];
    const counting = trim(roots, !tracksPerils);
    this.#loops = loopsOf(roots);
    this.#tables = chancesOf(this.#loops, boxesOf(this.#starts, this.#loops, counting), onProgress);
  }

  /** Nothing if the plan has not foreseen it. */
  chanceAt({ place, sheet }: Standing): number | undefined {
    const halt = this.#network.find(place);
    const junction = halt && deputyOf(halt);
    if (junction?.fate) return Number(junction.fate === "goal");
    const table = junction && this.#tables.get(junction);
    return table?.chances[this.#cellOf(table, sheet)];
  }

  /** The remedy that cannot wait, and the chance of going on without it. */
  doseAt({ place, sheet }: Standing): { what: string; without: number } | undefined {
    const halt = this.#network.find(place);
    const table = halt && this.#tables.get(halt);
    if (!table) return undefined;
    const options = weighOptions(halt, this.#cellOf(table, sheet), (next) => this.#tables.get(deputyOf(next)) as Table);
    const best = bestOf(options)?.option;
    return best?.isDose ? { what: item(best.touches, 0).what, without: item(options, 0).worth } : undefined;
  }

  knowsGearOf(sheet: Sheet): boolean {
    return this.#ledger.knowsGearOf(sheet);
  }

  #cellOf({ box }: Table, sheet: Sheet): number {
    return box.cellOf((quantity) => this.#ledger.read(sheet, quantity));
  }

  perils(): Perils {
    return perilsOf(this.#starts, this.#loops, this.#tables);
  }

  /** What its figures take for granted, beyond the notebook being right. */
  get assumes(): Fact[] {
    this.#assumes ??= this.#assumptions();
    return this.#assumes;
  }

  #assumptions(): Fact[] {
    const { goal, dropped = [] } = this.#quest;
    const gathered = this.#loops
      .filter(goesRound)
      .flatMap((loop) =>
        loop.flatMap(({ options }) => options.flatMap(({ serves = [], isDose }) => (isDose ? [] : serves))),
      )
      .filter(({ type, gains, losses, isSpent }) => type !== "score" && gains > 0 && (isSpent || losses > 0));
    const ordered = [...this.#tables].filter(([{ battle }, { box }]) =>
      battle?.heatsOf(box.mixesOf(battle.touches)).some(([{ isInSetOrder }]) => isInSetOrder),
    );
    return [
      ...(this.#network.meetsUnexplored
        ? [{ tag: goal === "unexplored" ? "plan.assumes-safe" : "plan.assumes-lost" }]
        : []),
      ...dropped.map((what) => ({ tag: "plan.assumes-dropped", name: nameOf(this.#ledger.named(what)) })),
      ...[...new Set(gathered)].map((one) => ({
        tag: "plan.assumes-most",
        name: nameOf(one),
        most: this.#ledger.ceilingOf(one),
      })),
      ...ordered.map(([{ paragraph }]) => ({ tag: "plan.assumes-order", paragraph })),
    ];
  }
}
