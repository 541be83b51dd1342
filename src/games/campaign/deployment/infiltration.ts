import type { Dice } from "../../../dice/dice.ts";
import type { Fact } from "../../../dice/fact.ts";
import { refuse } from "../../../dice/input-error.ts";
import { chanceOf } from "../../../odds/enumerate.ts";
import { hasAny } from "../../../rules/infinity/profiles.ts";
import type { Roll } from "../../../rules/infinity/rolls.ts";
import { normalRoll, succeeds } from "../../../rules/infinity/rolls.ts";
import type { CampaignCommand } from "../../../stored/campaign/schema.ts";
import { tokenOf } from "../../board.ts";
import type { Of } from "../../common.ts";
import type { CampaignReferee } from "../model/changes.ts";
import { change, now, reveal } from "../model/changes.ts";
import { whoIs } from "../model/facts.ts";
import type { Piece } from "../model/piece.ts";
import { pieceOf, settingsOf } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";
import { rollFor } from "../order/harm.ts";
import { testOf } from "../skills/skill.ts";
import { bringMineAlong } from "./minelayer.ts";
import { infiltrates, isInZone, pastMiddle } from "./placing.ts";
import type { Trooper } from "./reserves.ts";
import { allowsDeploymentSkills, isAloft, isHidden, isTrooper } from "./reserves.ts";
import { putInZone } from "./the-rest.ts";
import { statedZone } from "./zones.ts";

/** The roll to deploy this far beyond the middle of the table. Its own half, at 0 or less, mostly needs none. */
function infiltrationRoll(state: CampaignState, piece: Piece, beyond: number): Roll | undefined {
  const { infiltrationStep, infiltrationPenalty, inferiorAlwaysRolls, superiorInfiltration } = settingsOf(state);
  if (beyond <= 0 && !(inferiorAlwaysRolls && hasAny(piece, "inferior-infiltration"))) return undefined;
  const steps = Math.max(0, Math.ceil(beyond / infiltrationStep) - 1);
  const test = testOf(
    piece,
    "ph",
    steps > 0 && { tag: "modifier.past-middle", value: steps * infiltrationPenalty },
    hasAny(piece, "superior-infiltration") && { tag: "trait.superior-infiltration", value: superiorInfiltration },
  );
  return rollFor(whoIs(piece), "trait.infiltration", test);
}

const slipsIn = (roll: Roll | undefined, dice: Dice): boolean => !roll || succeeds(normalRoll(roll, dice));

/** A roll with its modifiers, and the chance of passing it. */
export interface Gamble {
  readonly roll: Fact | undefined;
  readonly chance: number;
}

export function infiltrationOdds(state: CampaignState, piece: Piece, beyond: number): Gamble {
  const roll = infiltrationRoll(state, piece, beyond);
  return { roll: roll?.about, chance: chanceOf((dice) => slipsIn(roll, dice)) };
}

/** How far past the middle the map shows an infiltrator. Nothing while it is in its zone, or is bound to none. */
export function infiltratedBy(state: CampaignState, piece: Trooper): number | undefined {
  const { map } = state;
  const [zone, token] = [statedZone(state, piece.side), tokenOf(map, piece.id)];
  if (!map || !zone || !token || !infiltrates(state, piece) || isAloft(piece) || piece.inside) return undefined;
  return isInZone(map, zone, piece, token) ? undefined : pastMiddle(map, zone, piece, token);
}

/** Whether it got there. One that does not goes back to its zone. */
function infiltrateTo(referee: CampaignReferee, piece: Trooper, beyond: number): boolean {
  const { state, dice } = referee;
  if (slipsIn(infiltrationRoll(state, piece, beyond), dice)) return true;
  if (settingsOf(state).failedInfiltratorShows) {
    if (isHidden(piece)) change(referee, piece, { condition: "up" });
    reveal(referee, piece.id);
  }
  const token = tokenOf(state.map, piece.id);
  if (token) putInZone(referee, now(referee, piece), token.at);
  bringMineAlong(referee, piece);
  referee.tell({ tag: "deployment.turned-back", who: whoIs(now(referee, piece)) });
  return false;
}

/** On a map the rolls wait for the game to begin, so that moving a token again gives no second try. */
export function rollInfiltrations(referee: CampaignReferee): void {
  for (const piece of referee.state.pieces.filter(isTrooper)) {
    const beyond = infiltratedBy(referee.state, piece);
    if (beyond !== undefined) infiltrateTo(referee, piece, beyond);
  }
}

/** For players who measure with a tape. */
export function infiltrate({ id, beyond }: Of<CampaignCommand, "infiltrate">, referee: CampaignReferee): void {
  const { state } = referee;
  const piece = pieceOf(state, id);
  const who = whoIs(piece);
  referee.announce({ tag: "deployment.infiltrates", who }, "infiltration");
  if (state.phase !== "set-up") refuse({ tag: "refusal.started" });
  if (!isTrooper(piece)) refuse({ tag: "refusal.wrong-target", who });
  referee.insist(allowsDeploymentSkills(state), { tag: "refusal.not-indoors", who });
  referee.insist(infiltrates(state, piece), { tag: "refusal.no-skill", who, skill: { tag: "trait.infiltration" } });
  const tag = infiltrateTo(referee, piece, beyond) ? "deployment.slips-in" : "deployment.turned-back";
  referee.conclude({ tag, who: whoIs(now(referee, piece)) });
}
