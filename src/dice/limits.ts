/** `throws` is how many dice a roll may throw on average, with its rerolls and explosions. */
export const NOTATION_LIMITS = {
  length: 500,
  dice: 1000,
  throws: 2000,
  sides: 100_000,
  nesting: 32,
  value: 1e12,
} as const;
