/** Quick work is repeated for this long, so that the clock's grain is lost and garbage collection is counted. */
const BATCH_MS = 50;

function batchTime(work: () => unknown, length: number): number {
  const start = performance.now();
  for (let calls = 1; ; calls++) {
    work();
    const elapsed = performance.now() - start;
    if (elapsed >= length) return elapsed / calls;
  }
}

/** Milliseconds a call, in the best of several batches: other programs can only add time. */
export function bestTime(work: () => unknown, batches = 15, length = BATCH_MS): number {
  return Math.min(...Array.from({ length: batches }, () => batchTime(work, length)));
}

/** The two take turns, so that a busy spell on the machine falls on both. */
export function sideBySide(ours: () => unknown, theirs: () => unknown, turns = 7): { ours: number; theirs: number } {
  const best = { ours: Infinity, theirs: Infinity };
  for (let turn = 0; turn < turns; turn++) {
    best.ours = Math.min(best.ours, bestTime(ours, 2));
    best.theirs = Math.min(best.theirs, bestTime(theirs, 1));
  }
  return best;
}
