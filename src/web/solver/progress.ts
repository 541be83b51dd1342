/** From the worker, beside its answers. */
export interface Progress {
  readonly progress?: number;
}

/** Tells the page how far a long job has come, a hundredth at a time. */
export function reporter(): (share: number) => void {
  let told = 0;
  return (share) => {
    if (share < told + 0.01) return;
    told = share;
    postMessage({ progress: share } satisfies Progress);
  };
}
