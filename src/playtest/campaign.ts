import {
  type CampaignState,
  campaignTactics,
  type Deed,
  deedFrom,
  deedsIn,
  isAssault,
  isModel,
  scoresItself,
  targetsOf,
} from "../games/campaign/index.ts";
import { isA, PLAYERS, type Player } from "../stored/campaign/kinds.ts";
import type { CampaignCommand } from "../stored/campaign/schema.ts";
import type { Steward } from "./steward.ts";

function declaredBy(command: CampaignCommand): Deed[] {
  if (command.type === "react") return command.aros.map(deedFrom);
  if (command.type === "second") return command.deeds.map(deedFrom);
  if (command.type !== "order") return [];
  return [...command.deeds, ...(command.aros ?? []), ...(command.rest?.deeds ?? [])].map(deedFrom);
}

const playerOf = (side: string): Player => (side === "a" ? "a" : "b");

export const campaignSteward: Steward<CampaignState, CampaignCommand> = {
  tactics: campaignTactics,
  unit: "turns",
  lengthOf: ({ turn }) => turn,
  isBounded: ({ mission }) => mission.turns > 0,
  nameOf: ({ mission }, side) => mission.players[playerOf(side)],
  idOf: (_, side) => side,
  castOf: ({ pieces }) => pieces.filter((piece) => isModel(piece) || isA(piece, "turret")).map(({ id }) => id),
  aimsIn: (state) =>
    state.mission.objectives.map((objective) => ({
      text: objective.text,
      points: objective.points,
      sides: objective.side === "none" ? PLAYERS : [objective.side],
      isByHand: !scoresItself(state, objective),
    })),
  otherwise: { tag: "playtest.by-losses" },
  metBy: ({ scored }, side) => scored[playerOf(side)],
  attacksIn: ({ order }, command) =>
    [...(order ? [...deedsIn(order), ...order.aros] : []), ...declaredBy(command)]
      .filter(isAssault)
      .map((deed) => ({ by: deed.by, at: targetsOf(deed) })),
  mapOf: ({ map }) => map,
  pictureOf: ({ picture }) => picture,
  scale: "cm",
};
