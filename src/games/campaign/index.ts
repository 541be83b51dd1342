// All that the rest of the product may import from this game.

export { type Advice, type Advised, adviceOn, type Stakes, stakesOf } from "./analysis/advice.ts";
export { campaignChronicler } from "./analysis/chronicler.ts";
export { dangerAround } from "./analysis/danger.ts";
export { declare } from "./analysis/declare.ts";
export { deedSetUp } from "./analysis/lab.ts";
export { type Preview, previewOf, type Watch, watchesOn } from "./analysis/preview.ts";
export { type BandShot, type ModeChart, rangeChartOf } from "./analysis/range-chart.ts";
export { type Openings, openingsAfter, type Target, type WholeOrder } from "./analysis/whole-order.ts";
export { isAssault, isOpponent } from "./analysis/worth.ts";
export { CLOUD_RADIUS } from "./board/clouds.ts";
export { VEHICLE_SIZE } from "./board/commands.ts";
export { completed, laneOf, templateOf } from "./board/deeds.ts";
export { MARKER_SIZE } from "./board/footing.ts";
export { liveMap, tokenFor } from "./board/measure.ts";
export { anchorOf, travelOf } from "./board/paths.ts";
export { type Reach, reachOf } from "./board/reach.ts";
export {
  type Goal,
  type Goals,
  goalsKept,
  goalsWith,
  measured,
  type Route,
  routeOf,
  routesOf,
  withMoves,
} from "./board/route.ts";
export { type Sidestep, sidestepDue, sidestepToward } from "./board/sidestep.ts";
export { ableIn, activationOf, asksOf, isMark, marksFor, obstacleTo } from "./choices/activation.ts";
export { stillTrue, USUAL_RANGE } from "./choices/candidates.ts";
export { commandOf, type Draft, offerAimedAt, type Row, rowsOf, type Tapped } from "./choices/declaration.ts";
export type { OrderCommand } from "./choices/quiet-order.ts";
export { quietOrder } from "./choices/quiet-order.ts";
export { choosesEdgeAhead, edgeChosenBy, edgesFor, entrance, jumpOdds, jumps } from "./deployment/airborne.ts";
export { wouldEarnAro } from "./deployment/hidden.ts";
export { infiltratedBy, infiltrationOdds } from "./deployment/infiltration.ts";
export { minelayersDue } from "./deployment/minelayer.ts";
export { hasSpecialDeployment, infiltrates, isMechanised } from "./deployment/placing.ts";
export {
  allowsDeploymentSkills,
  incomingIn,
  isAirborne,
  isAloft,
  isHidden,
  isInReserve,
  mayHide,
  type Trooper,
  troopersOf,
} from "./deployment/reserves.ts";
export { hasRestToDeploy, unplacedOf } from "./deployment/the-rest.ts";
export { middleOf, outlineOf, statedZone, USUAL_DEPTH, zoneOf } from "./deployment/zones.ts";
export { campaign } from "./game.ts";
export {
  type Deed,
  deedsIn,
  facingOf,
  isAttack,
  isPointed,
  newOrder,
  type Order,
  type PointDeed,
  pathOf,
  targetsOf,
  withContacts,
} from "./model/deed.ts";
export { playerName, whoIs } from "./model/facts.ts";
export { isModel, lineHeldBy, type Piece } from "./model/piece.ts";
export {
  areFriends,
  carriedBy,
  corridorOf,
  findPiece,
  hasCube,
  isMeasurable,
  isOnTable,
  isWatchful,
  pieceOf,
  sideOf,
  stocksOf,
  struggles,
  terrainOf,
  weaponOf,
} from "./model/pieces.ts";
export { type CampaignState, START } from "./model/state.ts";
export { hasMarkers, isOpenlyRetreating, isRetreating, pointsOf, statusOf } from "./model/status.ts";
export { deedFrom, sheetOf, storedPiece } from "./model/stored.ts";
export { measureTold } from "./order/measures-told.ts";
export { declarationsOf, deedName } from "./order/names.ts";
export { reactorsTo } from "./order/options.ts";
export { contactWith } from "./order/sight.ts";
export { type Aftermath, aftermathOf, type Casualty, copiesKeptBy } from "./score/aftermath.ts";
export { draftGoal, piecesFor, placesOn } from "./score/drafts.ts";
export {
  areaOf,
  countAsked,
  countToward,
  doerOf,
  isMet,
  isOpenTo,
  masterOf,
  scoresItself,
  troopersIn,
} from "./score/goals.ts";
export { isPortable, isUsable, piecesNamedBy } from "./score/named.ts";
export { isClosed, isOverruled } from "./score/score.ts";
export { awaitsTheEnd, settlementOf } from "./score/settled.ts";
export { goalTold } from "./score/told.ts";
export { hasRoom, withArea } from "./score/upkeep.ts";
export { SKILLS } from "./skills/all.ts";
export { laysTemplate } from "./skills/arming.ts";
export { campaignTactics } from "./tactics/tactics.ts";
export { type ArmyList, forceFor, type Group, inGroups } from "./turn/force.ts";
export { COMMAND_ORDERS, canRally, heirsIn } from "./turn/morale.ts";
export { type Force, forceOf, replacingForce, withForces } from "./turn/own-force.ts";
export { sheetFrom } from "./turn/pack.ts";
export { candidatesIn, hasLieutenantOrder, rushing } from "./turn/pool.ts";
export { scenarioOf } from "./turn/scenario.ts";
export { nextInSeries, seriesOf, totalOf } from "./turn/series.ts";
export { commonView, hasFog, lookersOf } from "./view/fog.ts";
export { answererOf, deciderIn, declarerIn, reactorsAwaited } from "./view/seat.ts";
export { isStandIn, sharedView, viewOf } from "./view/view.ts";
