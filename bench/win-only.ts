// A yardstick: shooting only, the chance of winning only, and no code shared with the product.

interface Scores {
  readonly skill: number;
  readonly points: number;
}

const at = (list: Float64Array | Int32Array, index: number): number => list[index] as number;

/** The chance that 2d6 plus `lead` beats 2d6. */
function outrolls(lead: number): number {
  const ways = (total: number): number => 6 - Math.abs(total - 7);
  let sum = 0;
  for (let ours = 2; ours <= 12; ours++) {
    for (let theirs = 2; theirs < Math.min(13, ours + lead); theirs++) sum += ways(ours) * ways(theirs);
  }
  return sum / 1296;
}

/** For each set of foes, as bits: the chance that together they take 0, 1, 2... points in a round. */
function volleysOf(struck: Float64Array): Float64Array[] {
  const volleys = [Float64Array.of(1)];
  for (const chance of struck) {
    for (const without of [...volleys]) {
      const volley = new Float64Array(without.length + 6);
      without.forEach((share, loss) => {
        for (let more = 0; more <= 6; more++)
          (volley[loss + more] as number) += share * (more ? chance / 6 : 1 - chance);
      });
      volleys.push(volley);
    }
  }
  return volleys;
}

/** The chance of winning, with the best target each round. */
export function winOnly(hero: Scores, foes: readonly Scores[]): number {
  const hits = Float64Array.from(foes, (foe) => outrolls(hero.skill - foe.skill));
  const struck = Float64Array.from(foes, (foe) => outrolls(foe.skill - hero.skill));
  const volleys = volleysOf(struck);
  const strides = new Int32Array(foes.length + 1).fill(1);
  foes.forEach(({ points }, foe) => {
    strides[foe + 1] = at(strides, foe) * (points + 1);
  });
  const states = at(strides, foes.length);
  const width = hero.points + 1;
  const wins = new Float64Array(states * width).fill(1, 1, width);
  const left = new Int32Array(foes.length);
  // By target and the hero's points: the worth of the exchange with the target, before the others' fire.
  const exchanged = new Float64Array(foes.length * width);
  for (let state = 1; state < states; state++) {
    let standing = 0;
    for (let foe = 0; foe < foes.length; foe++) {
      left[foe] = Math.floor((state % at(strides, foe + 1)) / at(strides, foe));
      if (at(left, foe) > 0) standing |= 1 << foe;
    }
    for (let points = 1; points < width; points++) {
      const here = state * width + points;
      let best = 0;
      for (let foe = 0; foe < foes.length; foe++) {
        if (at(left, foe) === 0) continue;
        let dealt = 0;
        let taken = 0;
        for (let face = 1; face <= 6; face++) {
          dealt += at(wins, here - Math.min(face, at(left, foe)) * at(strides, foe) * width);
          if (face < points) taken += at(wins, here - face);
        }
        const slot = foe * width + points;
        exchanged[slot] = (at(hits, foe) * dealt + at(struck, foe) * taken) / 6;
        const volley = volleys[standing ^ (1 << foe)] as Float64Array;
        let sum = 0;
        for (let loss = Math.min(volley.length, points) - 1; loss >= 0; loss--) {
          sum += at(volley, loss) * at(exchanged, slot - loss);
        }
        best = Math.max(best, sum / (1 - at(volley, 0) * (1 - at(hits, foe) - at(struck, foe))));
      }
      wins[here] = best;
      for (let foe = 0; foe < foes.length; foe++) {
        (exchanged[foe * width + points] as number) += (1 - at(hits, foe) - at(struck, foe)) * best;
      }
    }
  }
  return at(wins, wins.length - 1);
}
