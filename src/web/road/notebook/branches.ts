import type { Passage, Step } from "../../../stored/road/notebook.ts";

/** From the top of a page down to one of its passages: the place of a step, then its outcome, and so on. */
export type Path = readonly (readonly [step: number, outcome: string])[];

export interface Branch {
  readonly path: Path;
  readonly passage: Passage;
  /** Nothing for the page itself. */
  readonly after?: { readonly step: Step; readonly outcome: string };
}

/** With a blank one for each outcome that has not been seen. */
export function sequelsOf(step: Step): [string, Passage][] {
  if (step.type === "change" || step.type === "item") return [];
  if (step.type === "test") return Object.entries({ pass: {}, fail: {}, ...step.sequels });
  if (step.type === "roll") return Object.entries(step.sequels ?? {});
  const { kind, toTheDeath, escape: canEscape } = step.terms;
  const canFaint = kind === "hand" && !toTheDeath;
  return Object.entries({ ...(canFaint && { "knocked-out": {} }), ...(canEscape && { escaped: {} }), ...step.sequels });
}

/** A passage, and all those within it. */
export function branchesOf(passage: Passage, path: Path = [], after?: Branch["after"]): Branch[] {
  const inner = (passage.steps ?? []).flatMap((step, place) =>
    sequelsOf(step).flatMap(([outcome, sequel]) => branchesOf(sequel, [...path, [place, outcome]], { step, outcome })),
  );
  return [{ path, passage, after }, ...inner];
}

const orNothing = <T>(list: readonly T[] | undefined): readonly T[] | undefined => (list?.length ? list : undefined);

/** The page with some keys of one of its passages replaced. */
export function withChange<Holder extends Passage>(holder: Holder, [turn, ...rest]: Path, change: Passage): Holder {
  if (!turn) {
    const changed = { ...holder, ...change };
    return { ...changed, steps: orNothing(changed.steps), ways: orNothing(changed.ways) };
  }
  const [place, outcome] = turn;
  const steps = holder.steps?.map((step, index) => {
    if (index !== place || step.type === "change" || step.type === "item") return step;
    const sequel = withChange(step.sequels?.[outcome] ?? {}, rest, change);
    const { [outcome]: _, ...others } = step.sequels ?? {};
    const isBlank = !sequel.end && !sequel.ways && !sequel.steps;
    return { ...step, sequels: isBlank ? others : { ...step.sequels, [outcome]: sequel } };
  });
  return { ...holder, steps };
}
