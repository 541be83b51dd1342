import type { Fact } from "../../../dice/fact.ts";
import { item } from "../../../dice/fact.ts";
import type { CampaignCommand, StoredDeed } from "../../../stored/campaign/schema.ts";
import { travelOf } from "../board/paths.ts";
import { playerName, whoIs } from "../model/facts.ts";
import { pieceOf } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";
import { deedFrom } from "../model/stored.ts";
import { declarationsOf } from "../order/names.ts";

function told(state: CampaignState, deeds: readonly StoredDeed[]): Fact[] {
  return deeds.map((stored) => {
    const declaration = item(declarationsOf(state, [deedFrom(stored)]), 0);
    const end = stored.path?.at(-1) ?? stored.at;
    return end ? { tag: "choice.to", declaration, x: Math.round(end[0]), y: Math.round(end[1]) } : declaration;
  });
}

/** A choice in words. */
export function choiceName(state: CampaignState, command: CampaignCommand): Fact {
  const who = (id: number): Fact => whoIs(pieceOf(state, id));
  switch (command.type) {
    case "order": {
      const source = command.source === "pool" ? undefined : { tag: `source.${command.source}` };
      return { tag: "choice.order", deeds: told(state, command.deeds), source };
    }
    case "react":
      if (command.aros.length > 0) return { tag: "campaign.aros", deeds: told(state, command.aros) };
      return command.of ? { tag: "choice.no-aro", who: command.of.map(who) } : { tag: "campaign.no-aro" };
    case "second":
      return {
        tag: command.deeds.length > 0 ? "campaign.second" : "campaign.no-second",
        deeds: told(state, command.deeds),
      };
    case "skip-impetuous":
      return { tag: "campaign.held-back", who: who(command.id) };
    case "drop":
      return { tag: "campaign.drops", who: who(pieceOf(state, command.id).inside), what: who(command.id) };
    case "appoint":
      return { tag: "choice.appoint", who: who(command.id) };
    case "rally":
      return { tag: "campaign.rallies", player: playerName(state, state.active) };
    case "end-turn":
      return { tag: "campaign.ends-turn", player: playerName(state, state.active) };
    case "start":
      return command.first
        ? { tag: "choice.start", player: playerName(state, command.first) }
        : { tag: "campaign.starts" };
    case "landing":
      return { tag: "campaign.will-land", place: command.place };
    case "sidestep": {
      const end = command.path?.at(-1);
      const { distance = 0 } = travelOf(state, command.path);
      const declaration = { tag: "campaign.sidesteps", who: who(command.id), distance };
      return end
        ? { tag: "choice.to", declaration, x: Math.round(end[0]), y: Math.round(end[1]) }
        : { tag: "campaign.stays", who: who(command.id) };
    }
    case "deploy":
      return { tag: "deployment.deploys", player: playerName(state, command.player) };
    case "appear":
      return { tag: "deployment.appears", who: who(command.id) };
    case "descend": {
      const { id, edge, spot: at } = command;
      if (edge) return { tag: "deployment.walks-in", who: who(id), edge: { tag: `edge.${edge}` } };
      const declaration = { tag: "deployment.jumps", who: who(id) };
      return at ? { tag: "choice.to", declaration, x: Math.round(at[0]), y: Math.round(at[1]) } : declaration;
    }
    case "add":
      return { tag: "campaign.joined", who: command.sheets.map(({ name }) => name) };
    default:
      return { tag: "journal.step" };
  }
}
