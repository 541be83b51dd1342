/** The normal quantile for 95%. */
const Z = 1.959964;

/** From a share to the farther end of its Wilson interval, which holds near 0 and 1 too. */
export function marginOf(count: number, games: number): number {
  if (games === 0) return 1;
  const share = count / games;
  const centre = (count + Z ** 2 / 2) / (games + Z ** 2);
  const half = (Z * Math.sqrt(count * (1 - share) + Z ** 2 / 4)) / (games + Z ** 2);
  return half + Math.abs(centre - share);
}

/**
 * Of the difference between two shares on the same seeds, from the pairs in which a win was `gained` or `lost`.
 * One more of each is supposed (Bonett and Price), or a few pairs that agree would claim certainty.
 */
export function pairedMarginOf(gained: number, lost: number, pairs: number): number {
  const [up, down] = [(gained + 1) / (pairs + 2), (lost + 1) / (pairs + 2)];
  return Z * Math.sqrt((up + down - (up - down) ** 2) / (pairs + 2));
}
