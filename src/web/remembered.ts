import { Signal, useSignal } from "./signal.ts";

const signals = new Map<string, Signal<object>>();

function recall(key: string): object {
  try {
    return JSON.parse(localStorage.getItem(`mitraille.${key}`) ?? "{}") ?? {};
  } catch {
    return {};
  }
}

/** Takes in what other windows remember under this key. Returns how to stop. */
export function followOtherWindows(key: string): () => void {
  const listener = (event: StorageEvent): void => {
    if (event.key === `mitraille.${key}`) signals.get(key)?.set(recall(key));
  };
  addEventListener("storage", listener);
  return () => removeEventListener("storage", listener);
}

function signalOf(key: string): Signal<object> {
  const signal = signals.get(key) ?? new Signal(recall(key));
  signals.set(key, signal);
  return signal;
}

export const remembered = (key: string): object => signalOf(key).get();

export function remember(key: string, changed: object): void {
  signalOf(key).set({ ...remembered(key), ...changed });
  try {
    localStorage.setItem(`mitraille.${key}`, JSON.stringify(remembered(key)));
  } catch {
    // It still holds until the page closes.
  }
}

/** Last choices and unfinished forms. They are a convenience, so a browser that cannot keep them just forgets. */
export function useRemembered<T extends object>(key: string, usual: T): [T, (change: Partial<T>) => void] {
  return [{ ...usual, ...useSignal(signalOf(key)) }, (changed) => remember(key, changed)];
}
