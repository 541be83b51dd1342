// All that the rest of the product may import from this game.

export { type Counsel, counsel, type Outlook, oddsThrough, weighLuck } from "./analysis/counsel.ts";
export { fightSetUp, opposedSetUp, testSetUp } from "./analysis/lab-set-up.ts";
export { type Bout, type BoutUnderWay, boutAhead, boutIn, boutOf, scoresFor, setupOf } from "./fight/bout.ts";
export { blowIn } from "./fight/commands.ts";
export { costOf } from "./fight/cost.ts";
export { road } from "./game.ts";
export type { Encounter } from "./model/encounter.ts";
export { effectsOf, fateOf, fightUnderWay, gaugeOf, heldOf, itemsOf, nameOfHolding, rulesOf } from "./model/hero.ts";
export { downfallOf } from "./model/pieces.ts";
export type { Item, ItemList, List, RoadState, Sheet } from "./model/state.ts";
export { dueTold, stepTold } from "./notebook/commands.ts";
export { changesDueIn, dueIn, effectIn, notebookOf, paragraphOf, placeOf } from "./notebook/notebook.ts";
export { isOpen, type Stop, stopAfter, stopsOf, UNEXPLORED } from "./notebook/stops.ts";
export { surveyOf } from "./notebook/survey.ts";
export { openWaysIn } from "./notebook/ways.ts";
export { USUAL_AHEAD, USUAL_FOES } from "./plan/ahead.ts";
export { goalTold, questIn } from "./plan/aim.ts";
export { type Guidance, guidanceFor } from "./plan/guidance.ts";
export type { Quest, Standing } from "./plan/plan.ts";
export type { Horizon } from "./plan/stakes.ts";
export { type Prospects, prospectsOf } from "./plan/starts.ts";
export { barsToDose, type Cure, curesOf, type Dose, dosesOf, helps, takingOf } from "./turn/remedies.ts";
