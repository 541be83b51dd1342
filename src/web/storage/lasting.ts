import { Signal } from "../signal.ts";

/** Whether the browser has promised not to clear what is stored. It is taken to have, until it answers. */
export const lasting = new Signal(true);

// On plain HTTP there is nobody to ask.
Promise.resolve(navigator.storage?.persisted?.() ?? false).then(lasting.set, () => lasting.set(false));

let hasAsked = false;

/** Once a visit, since Firefox puts the question to the user. */
export function askToPersist(): void {
  if (hasAsked) return;
  hasAsked = true;
  navigator.storage?.persist?.().then(lasting.set, () => {});
}
