// All that the rest of the product may import from this game.

export { adviceFor, type Choice, isAssault, isOpponent } from "./analysis/advice.ts";
export { threatTo } from "./analysis/threat.ts";
export { errandAmong, OPENINGS } from "./analysis/usual-skill.ts";
export { anchorOf, completed, templateOf, travelOf } from "./board/deeds.ts";
export { liveMap, tokenFor } from "./board/measure.ts";
export { type Goal, type Plan, planOf, seesEnemy, travels } from "./board/route.ts";
export { campaign } from "./game.ts";
export {
  areFriends,
  contentsOf,
  findPiece,
  hasCube,
  isExposed,
  isModel,
  isOnTable,
  pieceOf,
  settingsOf,
  sheetOf,
  sideOf,
  struggles,
  terrainOf,
  weaponOf,
  whoIs,
} from "./model/pieces.ts";
export { type CampaignState, START } from "./model/state.ts";
export { isRetreating, pointsOf, statusOf } from "./model/status.ts";
export { attacksOf, testRoll } from "./order/attacks.ts";
export { deedName, newOrder, withContacts } from "./order/commands.ts";
export { isOnLine } from "./order/harm.ts";
export { barTo } from "./order/legality.ts";
export { canAct, legalDeeds, reactorsTo } from "./order/options.ts";
export { type OrderCommand, quietOrder } from "./order/quiet-order.ts";
export { contactWith, deedsIn, hasCover, targetsOf, viewOf, ZONE } from "./order/sight.ts";
export { SKILLS } from "./skills/all.ts";
export { burstOf, fireModeOf } from "./skills/combat.ts";
export { allowance } from "./skills/movement.ts";
export { moveOf } from "./skills/skill.ts";
export { sheetFrom } from "./turn/pack.ts";
export { candidatesIn, orderBarTo, rushing, sourcesFor } from "./turn/pool.ts";
export { nextInSeries, seriesOf, totalOf } from "./turn/series.ts";
