import { expect, test } from "vitest";
import { marginOf, pairedMarginOf } from "./margins.ts";

// The ends of Wilson's interval are the two chances from which the share lies 1.96 standard errors away.
test.each([
  [81, 263],
  [0, 20],
  [1, 29],
  [200, 400],
])("%i wins in %i games reach the farther end of their interval", (wins, games) => {
  const share = wins / games;
  const end = share + marginOf(wins, games);
  expect((end - share) / Math.sqrt((end * (1 - end)) / games)).toBeCloseTo(1.96, 3);
  expect(marginOf(games - wins, games)).toBeCloseTo(marginOf(wins, games), 12);
});

test.each([
  [0.25, 0.25],
  [0.2, 0.05],
  [0.03, 0],
])("a paired margin holds the true change 95 times in 100, when %f are gained and %f lost", (up, down) => {
  const pairs = 100;
  const factorial = (count) => (count > 1 ? count * factorial(count - 1) : 1);
  let held = 0;
  for (let gained = 0; gained <= pairs; gained++)
    for (let lost = 0; gained + lost <= pairs; lost++) {
      const same = pairs - gained - lost;
      const ways = factorial(pairs) / factorial(gained) / factorial(lost) / factorial(same);
      if (Math.abs((gained - lost) / pairs - (up - down)) <= pairedMarginOf(gained, lost, pairs))
        held += ways * up ** gained * down ** lost * (1 - up - down) ** same;
    }
  expect(held).toBeGreaterThan(0.94);
  expect(held).toBeLessThan(down > 0 ? 0.97 : 1.001);
});
