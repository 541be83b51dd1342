/** Only the impossible reads 0, and only the certain 100. */
export function wholePercent(chance: number): string {
  if (chance > 0 && chance < 0.005) return "<1";
  return chance >= 0.995 && chance < 1 ? ">99" : String(Math.round(chance * 100));
}
