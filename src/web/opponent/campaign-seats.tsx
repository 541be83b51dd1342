import { type ReactNode, useEffect, useEffectEvent } from "react";
import { isFact, piecesIn } from "../../dice/fact.ts";
import { SECRET_REFUSAL } from "../../engine/command.ts";
import { campaign, findPiece, hasRestToDeploy, sideOf } from "../../games/campaign/index.ts";
import { PLAYERS, type Player } from "../../stored/campaign/kinds.ts";
import { useCampaign } from "../campaign/use-campaign.ts";
import { PlayContext } from "../game/play.ts";
import { Seating } from "./seating.tsx";
import { levelIn, type OfferedLevel, useComputerAnswers, useSeats } from "./seats.ts";

export interface CampaignSeats {
  /** Nothing for a side that is not the computer's. */
  levelOf(side: unknown): OfferedLevel | undefined;
  /** The one player, when the computer has the other side. */
  readonly alone: Player | undefined;
  /** No other player watches this screen. */
  readonly isPrivate: boolean;
}

export function useCampaignSeats(): CampaignSeats {
  const { table } = useCampaign();
  const [seats] = useSeats();
  const people = PLAYERS.filter((player) => !levelIn(seats[player]));
  const alone = people.length === 1 ? people[0] : undefined;
  return { levelOf: (side) => levelIn(seats[String(side)]), alone, isPrivate: !!table || !!alone };
}

export function CampaignSeating(): ReactNode {
  const { players } = useCampaign().state.mission;
  return <Seating parties={PLAYERS.map((key) => ({ key, name: players[key] }))} />;
}

function useComputerDeploys({ levelOf }: CampaignSeats): void {
  const { state, run, session, waiting } = useCampaign();
  const isFree = state.phase === "set-up" && !waiting && !session.journal.next;
  const player = isFree ? PLAYERS.find((side) => levelOf(side) && hasRestToDeploy(state, side)) : undefined;
  const deploy = useEffectEvent(() => player && run({ type: "deploy", player }));
  useEffect(() => {
    if (player) deploy();
  }, [player]);
}

/** What the computer does unasked, on any tab: it deploys, answers in mid-roll, and keeps its secrets out of refusals. */
export function WithComputer({ children }: { children: ReactNode }): ReactNode {
  const play = useCampaign();
  const { state, refused } = play;
  const seats = useCampaignSeats();
  useComputerDeploys(seats);
  useComputerAnswers((question) => {
    const { player } = question.about;
    const piece = findPiece(state, piecesIn(question.about)[0]);
    const side = piece ? sideOf(piece) : isFact(player) && player.side;
    return seats.levelOf(side) && campaign.usualAnswer(question, state);
  });
  const keeper = isFact(refused?.keeper) ? refused.keeper.side : undefined;
  const isItsSecret = !!seats.levelOf(keeper);
  const told =
    refused && keeper && (isItsSecret || seats.alone)
      ? { ...play, refused: { ...refused, keeper: undefined, reason: isItsSecret ? SECRET_REFUSAL : refused.reason } }
      : play;
  return <PlayContext value={told}>{children}</PlayContext>;
}
