/** Numbered names that follow the highest of their kind among those `taken`. */
export function numbered(count: number, nameOf: (n: number) => string, taken: readonly string[]): string[] {
  const numbers = taken.map((name) => {
    const n = Number(/\d{1,6}$/.exec(name)?.[0] ?? 0);
    return nameOf(n) === name ? n : 0;
  });
  const highest = Math.max(0, ...numbers);
  return Array.from({ length: count }, (_, place) => nameOf(highest + place + 1));
}
