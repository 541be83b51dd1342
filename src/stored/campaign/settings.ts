import { z } from "zod";
import { PULSE_ROLL } from "../../rules/infinity/rulings.ts";
import { whole } from "../fields.ts";

/** Generic rules that a scenario may override, then the core facts that could not be confirmed. */
export const settings = z.strictObject({
  endsWithoutOrders: z.boolean(),
  mistOn: whole(0, 20),
  sceneryResists: z.boolean(),
  cameraDiscovers: whole(0, 20),
  storeyHeight: whole(1, 50),
  ceiling: whole(1, 100),
  bigTroopsIndoors: z.boolean(),
  parabolicIndoors: z.boolean(),
  deploymentSkillsIndoors: z.boolean(),
  backfire: z.boolean(),
  wallsLimitZones: z.boolean(),
  retreatAt: whole(1, 100),
  lossOfLieutenant: z.boolean(),
  fog: z.boolean(),

  impactTemplateDodgePenalty: z.boolean(),
  plasmaWoundsTwice: z.boolean(),
  stunKnocksOut: z.boolean(),
  shockKillsMachines: z.boolean(),
  blindTurns: whole(1, 20),
  pulseRoll: whole(1, 19),
  pulseTurns: whole(1, 20),
  immobilisedGivesOrder: z.boolean(),
  retreatWithdraws: z.boolean(),
  steadfastShareOrders: z.boolean(),
  engineerFreesGlued: z.boolean(),
  fireBurnsCamouflage: z.boolean(),
  difficultHalves: z.boolean(),
  veryDifficultOneMove: z.boolean(),
  cautiousUsesBothMoves: z.boolean(),
  minesweeperRolls: z.boolean(),
  mineDodge: whole(-12, 0),
  infiltrationStep: whole(1, 100),
  infiltrationPenalty: whole(-12, 0),
  inferiorAlwaysRolls: z.boolean(),
  superiorInfiltration: whole(0, 12),
  failedInfiltratorShows: z.boolean(),
  jumpScatter: whole(0, 20),
  resetWhenPossessed: whole(-12, 0),
  ecmStops: whole(0, 20),
  guidedHacking: whole(-20, 0),
  corridorWidth: whole(1, 30),
  medikitModifier: whole(-12, 0),
  failedKitKills: z.boolean(),
  safeJump: whole(0, 100),
  fallDamage: whole(0, 10),
  scatter: whole(0, 20),
});
export type Settings = z.infer<typeof settings>;

export const GENERIC_RULES = {
  endsWithoutOrders: true,
  /** On a d20. */
  mistOn: 5,
  sceneryResists: true,
  cameraDiscovers: 10,
  /** In centimetres, as is the ceiling. */
  storeyHeight: 6,
  ceiling: 6,
  bigTroopsIndoors: false,
  parabolicIndoors: false,
  deploymentSkillsIndoors: false,
  backfire: true,
  wallsLimitZones: true,
  /** Per cent of a force's points. */
  retreatAt: 60,
  lossOfLieutenant: true,
  /** It changes what screens show, and no measure. */
  fog: false,
} satisfies Partial<Settings>;

export const UNSURE_RULES = {
  impactTemplateDodgePenalty: false,
  plasmaWoundsTwice: false,
  stunKnocksOut: true,
  shockKillsMachines: true,
  /** In players' turns, the one under way included, as is the pulse's. */
  blindTurns: 1,
  pulseRoll: PULSE_ROLL,
  pulseTurns: 2,
  immobilisedGivesOrder: true,
  retreatWithdraws: true,
  steadfastShareOrders: false,
  engineerFreesGlued: true,
  fireBurnsCamouflage: true,
  difficultHalves: true,
  veryDifficultOneMove: true,
  cautiousUsesBothMoves: false,
  minesweeperRolls: true,
  mineDodge: -6,
  /** In centimetres beyond the middle. Each such band but the first adds the penalty. */
  infiltrationStep: 10,
  infiltrationPenalty: -3,
  inferiorAlwaysRolls: true,
  superiorInfiltration: 3,
  failedInfiltratorShows: true,
  /** Centimetres for each point of failure. */
  jumpScatter: 6,
  resetWhenPossessed: 0,
  ecmStops: 5,
  guidedHacking: -9,
  /** In centimetres. */
  corridorWidth: 3,
  medikitModifier: -3,
  failedKitKills: true,
  /** Per cent of MOV. */
  safeJump: 50,
  /** For each centimetre fallen. */
  fallDamage: 1,
  /** Centimetres for each point of failure. */
  scatter: 6,
} satisfies Partial<Settings>;

export const USUAL_SETTINGS: Settings = { ...GENERIC_RULES, ...UNSURE_RULES };
