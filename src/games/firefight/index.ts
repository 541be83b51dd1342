// All that the rest of the product may import from this game.

export {
  type Attack,
  type AttackOdds,
  attackOdds,
  bestShotOf,
  blastTolls,
  crossingChance,
  throwChance,
} from "./analysis/attack-odds.ts";
export { type AttackRow, attackTable } from "./analysis/attack-table.ts";
export {
  type AimOdds,
  aimOdds,
  type Bearers,
  type Crossing,
  crossingsTo,
  foesInSight,
  type LandingOdds,
  landingOdds,
  type MoveOdds,
  moveOdds,
  type Sighted,
  sightedIn,
} from "./analysis/board-odds.ts";
export { firefightChronicler } from "./analysis/chronicler.ts";
export { ESTIMATE, estimateFight } from "./analysis/estimate.ts";
export { type FirearmChart, firearmChartsOf } from "./analysis/firearm-chart.ts";
export { barrageSetUp, blastSetUp, courageSetUp, shotSetUp, throwSetUp } from "./analysis/lab-set-up.ts";
export { type OtherWeapon, otherWeapons } from "./analysis/other-weapons.ts";
export { roundRisks, runnerRisks } from "./analysis/round-risks.ts";
export { type Course, type Run, routesFor, runAlong, safestRun } from "./analysis/route-odds.ts";
export { type RunOdds, runOdds, safestRunOdds } from "./analysis/route-tolls.ts";
export { crossingOdds, dashOdds, type Leg } from "./analysis/run-odds.ts";
export { tokenName } from "./board/commands.ts";
export { gapBetween, lastGapOf } from "./board/distances.ts";
export { movingTo, turningTo, walkingTo } from "./board/gestures.ts";
export { coveredBy } from "./board/lanes.ts";
export { floorAt, type Reached } from "./board/reach.ts";
export { firingTokens, GUN_TOKEN, groupTokens, SCALE, withGroup } from "./board/routes.ts";
export {
  aroundBlast,
  aroundTarget,
  type Explode,
  nearbyOf,
  type Shoot,
  type Sighting,
  seenThrough,
  sightingOf,
  USUAL_DISTANCE,
  victimsOf,
  volleySighting,
} from "./board/sighting.ts";
export { needsFirstAid, needsRest } from "./care/healing.ts";
export { type CareOdds, careOdds } from "./care/odds.ts";
export { haulOf, needsSupplies } from "./care/supplies.ts";
export { testedTraits } from "./care/tests.ts";
export { estimateScene, sceneAsScenario } from "./evening/rating.ts";
export { lossesWith, usualParty } from "./evening/scenes.ts";
export { firefight } from "./game.ts";
export { areaOf, playerOf, scorersOf, scoresItself } from "./mission/goals.ts";
export { endingOf, isScored, pointsOf } from "./mission/score.ts";
export { scenarioIn } from "./mission/set-up-in.ts";
export {
  type Base,
  baseGameOf,
  baseRulesOf,
  bodyOf,
  conditionBonusOf,
  hasOdds,
  isDead,
  isOut,
  levelOf,
  nameOfBase,
  physiqueOf,
  traitsOf,
  withOdds,
  withTraits,
} from "./model/base.ts";
export { fightersIn, idsOf, vulnerableIn } from "./model/cast.ts";
export { conditionOf } from "./model/casualties.ts";
export { AT_ONES_FEET, chargeName, explosiveOf, isThrown, shellOf } from "./model/charges.ts";
export { namesOf, whoIs } from "./model/facts.ts";
export {
  blankSheet,
  canSetUp,
  canTakeAim,
  faultsOf,
  isMount,
  isSetUp,
  issue,
  mounted,
  reloaded,
  takesTripod,
  weaponOf,
  withInHand,
} from "./model/kit.ts";
export { foesOf, type Party, partiesOf, partyOn, warringIn } from "./model/parties.ts";
export { resized } from "./model/refit.ts";
export { isRevealed } from "./model/revealed.ts";
export { type NamedScene, partyIn, withoutPictures } from "./model/shelf.ts";
export type { FirefightState } from "./model/state.ts";
export { withLatecomers } from "./model/wings.ts";
export { USUAL_PACE } from "./run/advance.ts";
export { dashOf, RUNNING_PACE, roundsLeftIn } from "./run/dashes.ts";
export { densityUnder, type FireZone, type Stance, stanceTag } from "./run/fire-zone.ts";
export { barrageOf, USUAL_MAGAZINE_ROUNDS } from "./run/foes.ts";
export { routesIn } from "./run/round.ts";
export { CEASE_FIRE } from "./run/start.ts";
export { hasBarrage, isUnderFire, runnersOf } from "./run/under-fire.ts";
export { planAttack } from "./shot/attack.ts";
export { lacksLanding } from "./shot/blast-commands.ts";
export { drawsOf } from "./shot/draw.ts";
export {
  attackOptions,
  bystandersOf,
  crossersOf,
  firingParties,
  hasWon,
  laneHolders,
  seesInTheDark,
} from "./shot/options.ts";
export { type Readying, readyingFor, usualMode, usualTargets } from "./shot/usual-shot.ts";
export { firefightTactics } from "./tactics/tactics.ts";
export { CALLED_SHOTS, passOf, USUAL_THROW } from "./turn/choices.ts";
export { toldHeld } from "./turn/table-commands.ts";
export { isBarrageTurn, roundOf, whoseTurn } from "./turn/turns.ts";
export { backstageOf } from "./view/backstage.ts";
export { withBystanders } from "./view/bystanders.ts";
export { clearingIn, lookersIn, playersIn } from "./view/fog.ts";
export { accountSeen, idsByName, withIds } from "./view/journal.ts";
export { refusalOf } from "./view/naming.ts";
export { veilFor } from "./view/view.ts";
