import fc from "fast-check";
import { expect, test } from "vitest";
import { SEEDED } from "../../tests/support/rule-checks.ts";
import { Journal } from "./journal.ts";

const step = (event) => ({ kind: "step", at: 0, title: { tag: "journal.step" }, story: [], events: [event] });
const apply = (state, event) => (state * 31 + event) % 1_000_003;

test("long runs of steps, undos and redos give the state of the steps in force", () => {
  const runs = fc.array(fc.tuple(fc.constantFrom("step", "undo", "redo"), fc.nat(900)), { maxLength: 8 });
  const property = fc.property(runs, (played) => {
    const journal = new Journal({ start: 1, apply });
    const states = [1];
    let present = 0;
    for (const [kind, times] of [["step", 700], ...played]) {
      const most = { step: times, undo: present, redo: states.length - 1 - present }[kind];
      for (let count = 0; count < Math.min(times, most); count++) {
        if (kind === "step") states.splice(present + 1, Infinity, apply(states[present], count));
        present += kind === "undo" ? -1 : 1;
        journal.add(kind === "step" ? step(count) : { kind, at: 0 });
        if (journal.state !== states[present]) return false;
      }
    }
    return true;
  });
  fc.assert(property, { ...SEEDED, numRuns: 40 });
});

test("old states are not kept, and going back to the start folds each step at most once more", () => {
  let folds = 0;
  const steps = Array.from({ length: 5000 }, () => step(1));
  const journal = new Journal({ start: 0, apply: () => ++folds }, steps);
  for (const _ of steps) journal.add({ kind: "undo", at: 0 });
  expect(folds - steps.length).toBeGreaterThan(4500);
  expect(folds - steps.length).toBeLessThan(5000);
});
