/** The Infinity weapons that were ours when packs were first stored. It never grows. */
const FIRST_ARMS: readonly string[] = [
  ...["pistol", "assault-pistol", "stun-pistol", "bare-hands", "viral-hands"],
  ...["knife", "cc-weapon", "ap-cc-weapon", "da-cc-weapon", "exp-cc-weapon"],
  ...["shock-cc-weapon", "em-cc-weapon", "monofilament-cc-weapon", "rifle", "ap-rifle"],
  ...["combi-rifle", "multi-rifle", "viral-rifle", "plasma-rifle", "spitfire"],
  ...["hmg", "light-shotgun", "boarding-shotgun", "ojotnik", "sniper-rifle"],
  ...["multi-sniper-rifle", "missile-launcher", "panzerfaust", "light-flamethrower", "heavy-flamethrower"],
  ...["chain-rifle", "grenades", "em-grenades", "light-grenade-launcher", "d-charges"],
  ...["adhesive-launcher", "antipersonnel-mines", "crazykoala"],
];

/**
 * Whether an entry under this ID, and `like` nothing, starts from ours. A stored pack may have made its own weapon
 * under an ID that we took later, and it keeps the figures that it had.
 */
export const startsFromOurs = (section: string, id: string): boolean => section !== "arms" || FIRST_ARMS.includes(id);
