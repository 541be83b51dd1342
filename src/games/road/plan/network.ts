import { item } from "../../../dice/fact.ts";
import { knocksOut } from "../../../rules/freeway/fight.ts";
import type { Terms } from "../../../stored/road/fight.ts";
import type { Goal, Notebook, Step } from "../../../stored/road/notebook.ts";
import { isChange } from "../notebook/deeds.ts";
import { type Stop, type Stops, stopAfter, stopsOf } from "../notebook/stops.ts";
import { Battle, type Sequels } from "./battle.ts";
import { type Fate, type Junction, jumpTo, type Option, reachesOf } from "./junction.ts";
import type { Ledger, Quantity } from "./ledger.ts";
import { changeOption, doseOptions, rollOption, trialOption, wayOption } from "./options.ts";

export interface Place {
  readonly paragraph: number;
  /** Among the stops of its page. Without it, the first. */
  readonly stop?: number;
}

/** The endings that a fight can have. */
const endingsOf = (terms: Terms): (keyof Sequels)[] => [
  "won",
  "dead",
  ...(knocksOut(terms) ? (["knocked-out"] as const) : []),
  ...(terms.rounds ? (["undecided"] as const) : []),
  ...(terms.escape ? (["escaped"] as const) : []),
];

const isChangeAt = (stop: Stop): boolean => stop.type === "step" && isChange(stop.step);

/** A notebook as junctions, built as far as they can be reached from the places that are asked for. */
export class Network {
  meetsUnexplored = false;
  readonly #notebook: Notebook;
  readonly #ledger: Ledger;
  readonly #goal: Goal;
  readonly #stops = new Map<number, Stops>();
  readonly #junctions = new Map<string, Junction>();
  /** Junctions are filled in turn, as a long book would overflow the stack. Halts go last, as they look ahead. */
  readonly #unfilled: Record<"acts" | "halts", (() => void)[]> = { acts: [], halts: [] };

  constructor(notebook: Notebook, ledger: Ledger, goal: Goal) {
    this.#notebook = notebook;
    this.#ledger = ledger;
    this.#goal = goal;
  }

  /** Where the hero stands before what is due at this place, free to take a remedy. */
  open(place: Place): Junction {
    const junction = this.#halt(place);
    const { acts, halts } = this.#unfilled;
    while (acts.length + halts.length > 0) (acts.pop() ?? halts.pop())?.();
    return junction;
  }

  /** The same, if the network has come that far. */
  find({ paragraph, stop = this.#stopsAt(paragraph).first }: Place): Junction | undefined {
    return this.#junctions.get(`halt ${paragraph} ${stop}`);
  }

  #stopsAt(paragraph: number): Stops {
    const stops = this.#stops.get(paragraph) ?? stopsOf(this.#notebook.pages[paragraph]);
    this.#stops.set(paragraph, stops);
    return stops;
  }

  #once(key: string, make: () => Junction): Junction {
    const junction = this.#junctions.get(key) ?? make();
    this.#junctions.set(key, junction);
    return junction;
  }

  #end(paragraph: number, fate: Fate): Junction {
    return this.#once(`${fate} ${paragraph}`, () => ({ paragraph, fate, options: [] }));
  }

  #halt({ paragraph, stop = this.#stopsAt(paragraph).first }: Place): Junction {
    return this.#once(`halt ${paragraph} ${stop}`, () => {
      const act = this.#act(paragraph, stop);
      const halt: Junction = { paragraph, options: [jumpTo(act)] };
      this.#unfilled.halts.push(() => {
        const doses = doseOptions(
          this.#ledger,
          this.#touchedFrom(paragraph, stop),
          halt,
          this.#end(paragraph, "death"),
        );
        halt.options = [...halt.options, ...doses];
      });
      return halt;
    });
  }

  /** Changes in a row are made at once, with no halt between them. */
  #touchedFrom(paragraph: number, first: number): Quantity[] {
    const { stops } = this.#stopsAt(paragraph);
    const run = [first];
    for (let stop = item(stops, first); stop.type === "step" && isChangeAt(stop); stop = item(stops, stop.next)) {
      if (isChangeAt(item(stops, stop.next))) run.push(stop.next);
    }
    const acts = run.flatMap((stop) => this.#junctions.get(`act ${paragraph} ${stop}`) ?? []);
    return acts.flatMap(reachesOf).flatMap(({ touches }) => touches);
  }

  #act(paragraph: number, place: number): Junction {
    const stop = item(this.#stopsAt(paragraph).stops, place);
    const goal = this.#goal;
    if (paragraph === goal) return this.#end(paragraph, "goal");
    this.meetsUnexplored ||= stop.type === "unexplored";
    if (stop.type === "unexplored") return this.#end(paragraph, goal === "unexplored" ? "goal" : "unexplored");
    if (stop.type === "end")
      return this.#end(paragraph, stop.end === "win" && typeof goal === "string" ? "goal" : "death");
    return this.#once(`act ${paragraph} ${place}`, () => {
      const act: Junction = { paragraph, options: [] };
      this.#unfilled.acts.push(() => {
        if (stop.type === "ways") {
          act.options = stop.ways.map((way) => wayOption(this.#ledger, way, this.#halt({ paragraph: way.to })));
        } else if (stop.step.type === "fight") act.battle = this.#battle(paragraph, stop, stop.step.terms);
        else act.options = [this.#option(paragraph, stop, stop.step)];
      });
      return act;
    });
  }

  #battle(paragraph: number, stop: Stop & { type: "step" }, terms: Terms): Battle {
    const sequels = endingsOf(terms).map((ending) => [
      ending,
      ending === "dead" ? this.#end(paragraph, "death") : this.#halt({ paragraph, stop: stopAfter(stop, ending) }),
    ]);
    return new Battle(this.#ledger, terms, Object.fromEntries(sequels));
  }

  #option(paragraph: number, stop: Stop & { type: "step" }, step: Exclude<Step, { type: "fight" }>): Option {
    const sequel = (outcome?: string | number): Junction => this.#halt({ paragraph, stop: stopAfter(stop, outcome) });
    if (step.type === "roll") return rollOption(step.dice, sequel);
    if (step.type === "test") {
      const tie = step.trial.of === "opposed" && "tie" in stop.sequels && { tie: sequel("tie") };
      return trialOption(this.#ledger, step.trial, { pass: sequel("pass"), fail: sequel("fail"), ...tie });
    }
    const runsOn = isChangeAt(item(this.#stopsAt(paragraph).stops, stop.next));
    return changeOption(
      this.#ledger,
      step,
      runsOn ? this.#act(paragraph, stop.next) : sequel(),
      this.#end(paragraph, "death"),
    );
  }
}
