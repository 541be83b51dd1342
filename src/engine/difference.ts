type Parts = Readonly<Record<string, unknown>>;

const isObject = (value: unknown): value is Parts => typeof value === "object" && value !== null;

function ofLists(before: readonly unknown[], after: readonly unknown[]): string {
  let text = after.length === before.length ? "" : `#${after.length}`;
  for (let place = 0; place < after.length; place++) {
    const inner = after[place] === before[place] ? "" : differenceOf(before[place], after[place]);
    if (inner) text += `${place}(${inner})`;
  }
  return text;
}

function ofObjects(before: Parts, after: Parts): string {
  let text = "";
  for (const key in after) {
    const inner = after[key] === before[key] ? "" : differenceOf(before[key], after[key]);
    if (inner) text += `${key}(${inner})`;
  }
  for (const key in before) if (!(key in after) && before[key] !== undefined) text += `${key}(undefined)`;
  return text;
}

/**
 * A text that two states share only if they are equal, given the state that both come from.
 * States share what did not change, so it costs no more than what did.
 */
export function differenceOf(before: unknown, after: unknown): string {
  if (before === after) return "";
  if (Array.isArray(before) && Array.isArray(after)) return ofLists(before, after);
  return isObject(before) && isObject(after) ? ofObjects(before, after) : String(JSON.stringify(after));
}
