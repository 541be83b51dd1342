// All that the rest of the product may import from this game.

export { ESTIMATE, estimateFight } from "./analysis/estimate.ts";
export { crossingOdds, type Leg, roundRisks } from "./analysis/run-odds.ts";
export { type AttackOdds, attackTable, blastTolls, modesOf } from "./analysis/shot-odds.ts";
export { tokenName } from "./board/commands.ts";
export { coveredBy, lanesCrossed, type MeasuredShot, measureShot, withinBlast } from "./board/reach.ts";
export { FIRST_GROUP_TOKEN, firingTokens, GUN_TOKEN, type Run, runAlong, SCALE, safestRun } from "./board/routes.ts";
export { firefight } from "./game.ts";
export { baseGameOf, fightersIn, healthOf, isOut } from "./model/cast.ts";
export { conditionOf } from "./model/casualties.ts";
export { blankSheet, cartridgesFor, hindranceTo, isMount, issue, reloaded, strokesOf, weaponOf } from "./model/kit.ts";
export type { FirefightState } from "./model/state.ts";
export { runnersOf } from "./run/commands.ts";
export { densityUnder, type FireZone, type Stance, stanceTag } from "./run/fire-zone.ts";
export { BARE_HANDS, type Manner, planAttack, wieldedBy } from "./shot/attack.ts";
export { AT_ONES_FEET, chargeName, explosiveOf, isThrown } from "./shot/blast-commands.ts";
export { namesOf, toldHeld } from "./turn/table-commands.ts";
export { whoseTurn } from "./turn/turns.ts";
