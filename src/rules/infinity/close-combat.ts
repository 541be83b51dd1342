import { type Modifier, thatMatter } from "../../dice/fact.ts";
import { hasAny, LEVELS, levelOf, type Profile } from "./profiles.ts";

/** What a fighter's opponent does about it. */
export type Riposte = "fights" | "dodges" | "shoots" | "nothing";

const FRIEND = 3;
const BERSERK = 9;
const I_KOHL = -3;

/** The level of Martial Arts that counts against this opponent. */
const artsAgainst = (fighter: Profile, foe: Profile): number =>
  hasAny(foe, "natural-born-warrior") ? 0 : levelOf(fighter, "martial-arts");

/** The same, for the two things that level 4 cancels. */
const edgeOver = (fighter: Profile, foe: Profile): number =>
  levelOf(foe, "martial-arts") >= 4 ? 0 : artsAgainst(fighter, foe);

/** Whether the foe, beaten with a success, loses its bonus to ARM. */
export const deniesParry = (fighter: Profile, foe: Profile): boolean => edgeOver(fighter, foe) > 0;

const isQuicker = (fighter: Profile, foe: Profile): boolean =>
  edgeOver(fighter, foe) >= 3 && levelOf(foe, "sixth-sense") === 0;

/** Two who would both strike first roll face to face. */
export const strikesFirst = (fighter: Profile, foe: Profile, riposte: Riposte): boolean =>
  isQuicker(fighter, foe) && (riposte === "dodges" || (riposte === "fights" && !isQuicker(foe, fighter)));

/** Whether a fighter who goes berserk gets its bonus, and turns both rolls into normal ones. */
export const runsWild = (fighter: Profile, foe: Profile, riposte: Riposte): boolean =>
  hasAny(fighter, "berserk") && riposte !== "shoots" && !hasAny(foe, "natural-born-warrior");

export function meleeModifiers(
  fighter: Profile,
  foe: Profile,
  { friends, riposte, isWild }: { friends: number; riposte: Riposte; isWild: boolean },
): Modifier[] {
  const charm = riposte === "fights" && fighter.body === "living" ? levelOf(foe, "i-kohl") : 0;
  return thatMatter([
    { tag: "modifier.friends", value: FRIEND * friends },
    artsAgainst(foe, fighter) >= 5 && { tag: "trait.martial-arts-5", value: -FRIEND * friends },
    isWild && { tag: "trait.berserk", value: BERSERK },
    charm > 0 && { tag: `trait.${LEVELS["i-kohl"][charm - 1]}`, value: I_KOHL * charm },
  ]);
}
