import { type FighterSetup, outAt, USUAL_DAMAGE } from "../../../rules/freeway/fight.ts";
import { diceSetUp, type LabSetUp } from "../../lab-set-up.ts";
import type { Bout } from "../fight/bout.ts";

/** A test of LUCK or of SKILL. */
export const testSetUp = (score: number): LabSetUp => diceSetUp(`2d6<=${score}`);

export const opposedSetUp = (skill: number, rival: number): LabSetUp => diceSetUp(`1d6+${skill}>1d6+${rival}`);

/** The fight as it stands, with the foes that are left and what the reader is willing to spend. */
export function fightSetUp({ setup, position, reserve }: Bout): LabSetUp {
  const { kind, rounds } = setup;
  // A knock-out counts from the first round, so what was lost since goes in as opening damage.
  const now = (fighter: FighterSetup, left: number | undefined): FighterSetup => {
    if (left === undefined) return fighter;
    return outAt(setup, fighter.points) > 0 && left < fighter.points
      ? { ...fighter, openingDamage: fighter.points - left }
      : { ...fighter, points: left, openingDamage: undefined };
  };
  const hero = now(setup.hero, position?.hero);
  const foes = setup.foes.flatMap((foe, place) => {
    const left = position?.foes[place];
    return left !== undefined && left <= outAt(setup, foe.points) ? [] : now(foe, left);
  });
  const eachFoe = (values: readonly (string | number | undefined)[], usual: string | number): (string | number)[] =>
    values.some((value) => value !== undefined) ? values.map((value) => value ?? usual) : [];
  return {
    what: "fight",
    flags: {
      kind,
      hero: `${hero.skill}/${hero.points}`,
      foe: foes.map(({ skill, points }) => `${skill}/${points}`),
      "in-turn": setup.inTurn,
      rockets:
        kind === "vehicle" ? Math.max(0, (position?.rockets ?? setup.rockets ?? 0) - reserve.rockets) : undefined,
      luck: kind === "classic" ? (position?.luck ?? setup.luck) : undefined,
      "hero-damage": hero.damage,
      "hero-modifier": hero.modifier,
      "hero-opening": hero.openingDamage,
      "foe-damage": eachFoe(
        foes.map(({ damage }) => damage),
        USUAL_DAMAGE[kind],
      ),
      "foe-modifier": eachFoe(
        foes.map(({ modifier }) => modifier),
        0,
      ),
      "foe-opening": eachFoe(
        foes.map(({ openingDamage }) => openingDamage),
        0,
      ),
      rounds: rounds && rounds - (position?.round ?? 0),
      "to-the-death": setup.toTheDeath,
      "no-rockets": setup.rocketsForbidden,
      "lasting-wound": setup.lastingWound,
      "as-printed": setup.asPrinted,
      "first-blood": setup.firstBlood,
      ally: setup.ally && setup.ally.skill + (setup.ally.modifier ?? 0),
      "ally-damage": setup.ally?.damage,
    },
  };
}
