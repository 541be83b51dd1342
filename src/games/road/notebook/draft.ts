import { NOTEBOOK_LIMITS, type Page, type Step, type Way } from "../../../stored/road/notebook.ts";
import { covers, type Stop, stopAfter, stopsOf, UNEXPLORED } from "./stops.ts";

interface OpenPassage {
  steps?: OpenStep[];
  ways?: Way[];
  end?: "win" | "lose";
}
type OpenStep = Step & { sequels?: Record<string, OpenPassage> };

/** Just after a step that turned out so. With no step, the top of the page. */
export interface Mark {
  readonly step?: Step;
  readonly outcome?: string | number;
}

const sequelsOf = (step: OpenStep): OpenPassage[] => Object.values(step.sequels ?? {});

function passagesIn(passage: OpenPassage, depth = 0): { passage: OpenPassage; depth: number }[] {
  const inner = (passage.steps ?? []).flatMap(sequelsOf).flatMap((sequel) => passagesIn(sequel, depth + 1));
  return [{ passage, depth }, ...inner];
}

/** A copy of a page to write on. Its steps keep their identity while others are put between them. */
export class Draft {
  private readonly root: OpenPassage;
  private flat: ReturnType<typeof stopsOf>;
  isChanged = false;

  constructor(page: Page | undefined) {
    this.root = JSON.parse(JSON.stringify(page ?? {}));
    this.flat = stopsOf(this.root);
  }

  get page(): Page {
    return this.root;
  }

  get stops(): readonly Stop[] {
    return this.flat.stops;
  }

  placeOf(step: Step): number {
    return this.stops.findIndex((stop) => stop.type === "step" && stop.step === step);
  }

  placeAfter({ step, outcome }: Mark): number {
    if (!step) return this.flat.first;
    const stop = this.stops[this.placeOf(step)];
    return stop?.type === "step" ? stopAfter(stop, outcome) : UNEXPLORED;
  }

  /** Whether a page can hold anything more there. */
  hasRoom({ step, outcome }: Mark): boolean {
    const depth = this.holderOf(step).depth + Number(outcome !== undefined);
    return depth <= NOTEBOOK_LIMITS.depth && this.stops.length < NOTEBOOK_LIMITS.steps;
  }

  /** Returns the page's own copy of the step. */
  insert(mark: Mark, step: Step): Step {
    const { passage, index } = this.opening(mark);
    const copy = { ...step };
    passage.steps = (passage.steps ?? []).toSpliced(index, 0, copy as OpenStep);
    this.changed();
    return copy;
  }

  close(mark: Mark, ending: Pick<OpenPassage, "ways" | "end">): void {
    Object.assign(this.opening(mark).passage, ending);
    this.changed();
  }

  /** Rewrites a step or a list of ways of this page. */
  amend<Part extends object>(part: Part, change: Partial<Part>): void {
    Object.assign(part, change);
    this.changed();
  }

  private changed(): void {
    this.isChanged = true;
    this.flat = stopsOf(this.root);
  }

  private holderOf(step: Step | undefined): { passage: OpenPassage; depth: number } {
    const holder = passagesIn(this.root).find(({ passage }) => passage.steps?.some((one) => one === step));
    return holder ?? { passage: this.root, depth: 0 };
  }

  private opening({ step, outcome }: Mark): { passage: OpenPassage; index: number } {
    const { passage } = this.holderOf(step);
    const index = passage.steps?.indexOf(step as OpenStep) ?? -1;
    const open = passage.steps?.[index];
    if (!open || outcome === undefined) return { passage, index: index + 1 };
    const keys = Object.keys(open.sequels ?? {});
    const key = (typeof outcome === "number" && keys.find((totals) => covers(totals, outcome))) || String(outcome);
    const sequel = open.sequels?.[key] ?? {};
    open.sequels = { ...open.sequels, [key]: sequel };
    return { passage: sequel, index: 0 };
  }
}
