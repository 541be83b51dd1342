import { Footprints } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Detail } from "../../dice/fact.ts";
import { tokenOf } from "../../games/board.ts";
import { idsOf } from "../../games/firefight/index.ts";
import type { Token } from "../../stored/board.ts";
import type { Scene } from "../map/look.ts";
import { MapView, type Spot } from "../map/map-view.tsx";
import { Ring, Trace } from "../map/shapes.tsx";
import { Button } from "../parts/button.tsx";
import { useWords } from "../settings.ts";
import { badgeOf, badgesOf } from "./figures.ts";
import { OtherWeapons } from "./other-weapons.tsx";
import { BlastRings, Caught, grabs, Handle, Lanes, Sightlines } from "./overlays.tsx";
import { Readout } from "./readout.tsx";
import { ObjectiveAreas } from "./scenario/areas.tsx";
import { AimReadout, MoveReadout, ShotReadout } from "./shot-readout.tsx";
import { among, holds, useFirefight } from "./use-firefight.ts";
import { useMoves } from "./use-moves.ts";
import { NOBODY, type Shot } from "./use-shot.ts";
import { useSwing } from "./use-swing.ts";

interface Props {
  readonly scene: Scene;
  readonly shot: Shot;
  /** Why the attack as it stands is not offered. */
  readonly refusal: Detail;
  /** Someone else is to act, alone or with their group. */
  readonly onPick: (id: number, alone: boolean) => void;
  /** The attack's buttons. */
  readonly children: ReactNode;
}

/** The board of a turn, and the bar that gives the odds of what is chosen on it. */
export function ShotBoard({ scene, shot, refusal, onPick, children }: Props): ReactNode {
  const t = useWords();
  const { state, table } = useFirefight();
  const { shooter, shooters, targets, charge } = shot;
  const moves = useMoves({ shooters: idsOf(shooters), mode: shot.mode });
  const swing = useSwing(shot);
  const [isChoosing, setChoosing] = useState(false);
  const { planned } = moves;
  const [from, to] = [shooter.id, targets[0]?.id].map((id) => tokenOf(scene.board, id));

  const tapToken = ({ id }: Token): void => {
    const [one] = among(state.characters, [id]);
    const isFriend = one?.side === shooter.side && shot.foes.length > 0;
    const isOffered = shot.offered.some(({ key }) => key === String(id));
    if (isChoosing) onPick(id, false);
    else if (id === shooter.id && shooters.length === 1) setChoosing(true);
    else if (isOffered && !isFriend) shot.aimAt(String(id));
    else onPick(id, true);
  };
  const tap = (spot: Spot): void => {
    setChoosing(false);
    moves.plan(undefined);
    const token = spot.token ?? spot.badged;
    if (token) tapToken(token);
    else if (isChoosing || !from) return;
    else if (shot.chosen.includes(NOBODY)) swing.drop(spot);
    else moves.plan({ token: from, to: spot.at });
  };

  const aimed = swing.odds ?? { lane: shot.measured?.lane, line: shot.line, tolls: shot.outlook?.tolls };
  const isAiming = !isChoosing && !moves.odds;
  const range = shot.plan.usefulRange;
  const choices = moves.odds ? moves.odds.sighted.map((one) => badgeOf(one, state, t)) : badgesOf(shot, state, t);
  return (
    <div className="actions with-odds">
      <MapView
        scene={scene}
        selected={isChoosing ? [] : idsOf(shooters)}
        choices={isChoosing || swing.odds ? [] : choices}
        onTap={tap}
        drags={(spot) => (spot.token ? holds(table, spot.token.id) : grabs(spot, swing.handle))}
        onDragging={({ token }, spot) => (token ? moves.follow(spot && { token, to: spot.at }) : swing.follow(spot))}
        onDrag={({ token }, spot) => (token ? moves.make({ token, to: spot.at }) : swing.drop(spot))}
        inHand={swing.odds?.lane && <Trace path={[swing.odds.lane.from, swing.odds.lane.to]} look="plan" />}
      >
        <ObjectiveAreas />
        <Lanes />
        {moves.odds && <Sightlines at={moves.odds.at} watchers={moves.odds.watchers} />}
        {planned && <Trace path={[planned.token.at, moves.odds?.at ?? planned.to]} look="plan" />}
        {isAiming && from && <Ring at={from.at} radius={range} look="reach" label={`${t.say(range)} m`} />}
        {isAiming && shot.command && !swing.odds && (
          <>
            {charge && to && <BlastRings charge={charge} at={to.at} />}
            {aimed.lane && <Trace path={[aimed.lane.from, aimed.lane.to]} look="plan" />}
          </>
        )}
        {isAiming && (shot.command || swing.odds) && (
          <Caught tolls={aimed.tolls} line={aimed.line} except={swing.odds ? [] : idsOf(targets)} />
        )}
        {isAiming && swing.handle && !swing.odds && <Handle at={swing.handle} />}
      </MapView>
      {!moves.odds && moves.notice}
      {isChoosing ? (
        <Readout notes={[{ tag: "board.who-acts" }]} />
      ) : swing.odds ? (
        <AimReadout odds={swing.odds} />
      ) : moves.odds || planned ? (
        <MoveReadout odds={moves.odds} />
      ) : (
        <ShotReadout shot={shot} refusal={refusal} />
      )}
      <OtherWeapons shot={shot} />
      {planned ? (
        <>
          <Button onClick={() => moves.plan(undefined)}>{t("app.cancel")}</Button>
          <Button look="primary" icon={Footprints} onClick={() => moves.make(planned)}>
            {t("roster.move")}
          </Button>
        </>
      ) : (
        children
      )}
    </div>
  );
}
