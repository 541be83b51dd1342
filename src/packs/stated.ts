/** What a pack says, without the keys that it leaves undefined, so that it can be spread over ours. */
export const stated = <T extends object>(change: T): T =>
  Object.fromEntries(Object.entries(change).filter(([, value]) => value !== undefined)) as T;
