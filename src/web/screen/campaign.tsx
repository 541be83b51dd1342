import type { ReactNode } from "react";
import type { Piece } from "../../games/campaign/index.ts";
import {
  declarerIn,
  hasFog,
  isModel,
  lookersOf,
  pieceOf,
  pointsOf,
  statusOf,
  whoIs,
} from "../../games/campaign/index.ts";
import { PLAYERS } from "../../stored/campaign/kinds.ts";
import { GoalZones } from "../campaign/score/zones.tsx";
import "../../text/words/app/campaign.ts";
import { Hazards } from "../campaign/hazards.tsx";
import { GrappleLines, useScene } from "../campaign/map.tsx";
import { useCampaign } from "../campaign/use-campaign.ts";
import { useWords } from "../settings.ts";
import { Display, type Member, type Side } from "./display.tsx";

export default function CampaignScreen(): ReactNode {
  const t = useWords();
  const { state } = useCampaign();
  const { mission, phase, turn, active, order, pieces } = state;
  const { players, turns, objectives } = mission;
  const points = pointsOf(state);
  const memberOf = (piece: Piece): Member => ({
    id: piece.id,
    name: t.title(whoIs(piece)),
    notes: t.say(statusOf(state, piece)),
    fallen: piece.condition === "dead" || piece.condition === "unconscious",
    current: order?.actors.includes(piece.id),
  });
  const sides = PLAYERS.map((side): Side => {
    const force = pieces.filter((piece) => piece.side === side && isModel(piece));
    const score =
      objectives.length > 0
        ? t("screen.points", { count: points[side] })
        : t("screen.standing", { count: force.filter(({ condition }) => condition === "up").length });
    return { name: players[side], score, members: force.map(memberOf) };
  });
  const isPlaying = phase === "play" || phase === "closing";
  const stage =
    order &&
    t(`order.stage-${order.stage}`, {
      player: players[declarerIn(state)],
      who: order.actors.map((id) => whoIs(pieceOf(state, id))),
    });
  const isBlind = hasFog(state) && PLAYERS.every((side) => lookersOf(state, side).length === 0);
  return (
    <Display
      moment={isPlaying ? t(turns ? "screen.turn-of" : "screen.turn", { turn, turns }) : mission.title}
      player={isPlaying ? players[active] : t(`screen.${phase}`)}
      aside={isBlind ? t("screen.no-contact") : stage}
      sides={sides}
      scene={useScene()}
    >
      <GrappleLines />
      <GoalZones />
      <Hazards />
    </Display>
  );
}
