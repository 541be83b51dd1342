import type { Fact, FactsOf, Who } from "../../../dice/fact.ts";
import { agreeing, named } from "../../../dice/fact.ts";
import type { Player } from "../../../stored/campaign/kinds.ts";
import type { MapFact } from "../../board.ts";
import type { PackFact } from "../../house-rules.ts";
import type { PortraitFact } from "../../portraits.ts";
import type { Piece } from "./piece.ts";
import type { CampaignState } from "./state.ts";

type Bare = Record<never, never>;
type About = { who: Who };
type ByPlayer = { player: Who };
type Declarations = { deeds: readonly Fact[] };
type Tested = { who: Who; what: Fact };
type Scored = { player: Who; text: string; points: number };

/** All that a Campaign's commands tell, refusals and rolls apart. None holds a secret: two players share one screen. */
export type CampaignFact =
  | MapFact
  | PackFact
  | PortraitFact
  | FactsOf<{
      "journal.free-roll": { notation: string };
      "dice.total": { total: number };
      "journal.edited": About;
      "campaign.set-up": { title: string };
      "campaign.joined": { who: readonly Who[] };
      "campaign.left": About;
      "campaign.starts": Bare;
      "deployment.deploys": ByPlayer;
      "deployment.no-room": About;
      "deployment.infiltrates": About;
      "deployment.slips-in": About;
      "deployment.turned-back": About;
      "deployment.appears": About;
      "deployment.was-there": About;
      "deployment.walks-in": { who: Who; edge: Fact };
      "deployment.jumps": About;
      "deployment.on-target": About;
      "deployment.scatters": { who: Who; distance: number; direction: number };
      "campaign.mist": Bare;
      "campaign.finds": { who: Who; prize: Fact };
      "boost.gains": { who: Who; boost: Fact };
      "campaign.turn-of": { turn: number; player: Who };
      "campaign.ends-turn": ByPlayer;
      "campaign.closing": { who: readonly Who[] };
      "campaign.ends-game": Bare;
      "campaign.over": { a: Who; b: Who; pointsA: number; pointsB: number };
      "campaign.retreat": ByPlayer;
      "campaign.withdraws": ByPlayer;
      "campaign.rallies": ByPlayer;
      "campaign.leaderless": ByPlayer;
      "campaign.appoints": ByPlayer;
      "campaign.dogged-dies": About;
      "campaign.scores": Scored;
      "campaign.unscores": Scored;
      "campaign.overruled": Bare;
      "campaign.settled": ByPlayer;
      "campaign.settled-draw": Bare;
      "campaign.goal-lost": { text: string };

      "campaign.order": Declarations;
      "campaign.coordinated": Declarations;
      "campaign.aros": Declarations;
      "campaign.no-aro": Declarations;
      "campaign.second": Declarations;
      "campaign.no-second": Declarations;
      "campaign.held-back": About;
      "campaign.gives-up-order": ByPlayer;
      "campaign.measured": { measures: readonly Fact[] };
      "campaign.drops": { who: Who; what: Who };
      "campaign.all-news": { news: readonly Fact[] };
      "campaign.no-news": Bare;
      "campaign.order-open": Bare;
      "campaign.order-done": Bare;

      "campaign.passed": Tested;
      "campaign.failed": Tested;
      "campaign.revealed": { marker: Who; who: Who };
      "infinity.struck": { who: Who; hits: number; criticals: number };
      "infinity.immune": About;
      "infinity.strikes-first": About;
      "infinity.dodged": { who: Who; distance: number };
      "campaign.dodges-away": { who: Who; distance: number };
      "campaign.sidesteps": { who: Who; distance: number };
      "campaign.stays": About;
      "campaign.strays": { who: Who; count: number };
      "campaign.scatters": { distance: number; direction: number };
      "campaign.trap": { trap: Who; who: Who };
      "campaign.gives-ground": About;
      "campaign.falls": { who: Who; height: number };
      "campaign.stranded": { who: Who; terrain: Fact };
      "campaign.collapses": { who: Who; floor: number };

      "campaign.alerts": About;
      "campaign.jammed": Bare;
      "campaign.turned-away": About;
      "campaign.marked": About;
      "campaign.suppresses": About;
      "campaign.cloud": Bare;
      "campaign.zero-v-cloud": Bare;
      "campaign.yours-to-apply": Bare;
      "campaign.picture": { who: Who; text: string };
      "campaign.taken-over": About;
      "campaign.on-line": { who: Who; left: number };
      "campaign.across": About;
      "campaign.through-window": About;
      "campaign.call-overheard": Bare;
      "campaign.call-secret": Bare;
      "campaign.landing-chosen": ByPlayer;
      "campaign.will-land": { place: string };
      "campaign.lands": { place: string };
    }>;

type Named = Pick<Piece, "id" | "name" | "marker" | "kind"> &
  Partial<Pick<Piece, "condition">> & { readonly feminine?: boolean };

/** The name that both players may read. */
export function whoIs({ id, name, marker, kind, condition, feminine }: Named): Fact {
  if (marker) return { tag: condition === "away" ? "who.hidden" : "who.marker", piece: id, n: String(marker) };
  return name ? agreeing(named(id, name), { feminine }) : { tag: `profile.${kind}`, piece: id };
}

export const playerName = ({ mission }: CampaignState, side: Player): Fact => ({
  tag: "who.player",
  side,
  name: mission.players[side],
});
