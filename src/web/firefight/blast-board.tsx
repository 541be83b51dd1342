import type { ReactNode } from "react";
import type { Detail } from "../../dice/fact.ts";
import { tokenOf } from "../../games/board.ts";
import type { Explode, LandingOdds } from "../../games/firefight/index.ts";
import { hasOdds, tokenName } from "../../games/firefight/index.ts";
import type { Point } from "../../map/plane.ts";
import type { Choice } from "../map/choices.tsx";
import type { Scene } from "../map/look.ts";
import { MapView, type Spot } from "../map/map-view.tsx";
import { Trace } from "../map/shapes.tsx";
import { useWords } from "../settings.ts";
import { useSolved } from "../solver/solver.ts";
import { useFollowed } from "../solver/use-followed.ts";
import { badgeOf } from "./figures.ts";
import { BlastRings, grabs, Handle, Lanes } from "./overlays.tsx";
import { Readout } from "./readout.tsx";
import { ObjectiveAreas } from "./scenario/areas.tsx";
import { forSolver, useFirefight } from "./use-firefight.ts";

interface Props {
  readonly scene: Scene;
  readonly command: Explode;
  readonly onAim: (point: Point, floor: number | undefined) => void;
  /** Its button. */
  readonly children: ReactNode;
}

/** A charge is aimed by a tap, or dragged from its thrower or from where it was aimed. */
export function BlastBoard({ scene, command, onAim, children }: Props): ReactNode {
  const t = useWords();
  const { state } = useFirefight();
  const { charge, thrower } = command;
  const isAimed = !!(command.point ?? command.victims);
  const { value: aimed } = useSolved("landingOdds", isAimed ? [forSolver(state), command] : undefined);
  const [followed, follow] = useFollowed("landingOdds");
  const odds = followed ?? aimed;
  const point = followed?.point ?? command.point;
  const from = tokenOf(scene.board, thrower?.id);
  const aim = ({ at, token }: Spot): void => onAim(token?.at ?? at, token?.floor);
  const commandAt = ({ at, token }: Spot): Explode => ({
    ...{ type: "explode", charge, thrower },
    ...{ point: token?.at ?? at, floor: token?.floor },
  });

  const isSolvable = hasOdds(state);
  const told = ({ id, tests, hurt, fells }: LandingOdds["caught"][number]): Detail => ({
    tag: !isSolvable ? "board.tests" : fells > 0 ? "toll.both" : "toll.hurt",
    ...{ who: tokenName(state, id), tests, hurt, falls: fells },
  });
  const caught = odds?.caught ?? [];
  const choices: Choice[] = [
    ...caught.map((one) => ({
      id: one.id,
      label: isSolvable
        ? badgeOf({ id: one.id, toll: { hurt: one.hurt, falls: one.fells } }, state, t).label
        : `×${one.tests}`,
      name: t.title(told(one)),
      chosen: true,
    })),
    ...(odds?.spared ?? []).map((id) => ({
      id,
      label: t.say({ tag: "board.spared" }),
      name: t("board.is-spared", { who: tokenName(state, id) }),
    })),
  ];
  const flight = point && (
    <>
      <BlastRings charge={charge} at={point} />
      {from && <Trace path={[from.at, point]} look="drawn" />}
    </>
  );
  const empty = odds ? [{ tag: "board.catches-nobody" }] : isAimed ? ["…"] : [];
  return (
    <div className="actions with-odds">
      <MapView
        scene={scene}
        selected={[thrower?.id]}
        choices={choices}
        onTap={aim}
        drags={(spot) => grabs(spot, command.point) || (!!from && spot.token?.id === from.id)}
        draws
        onDragging={(_, to) => follow(to && [forSolver(state), commandAt(to)])}
        onDrag={(_, to) => aim(to)}
        inHand={<g>{followed && flight}</g>}
      >
        <ObjectiveAreas />
        <Lanes />
        {!followed && flight}
        {point && <Handle at={point} />}
      </MapView>
      <Readout
        figures={caught.length > 0 ? caught.map(told) : empty}
        notes={odds || isAimed ? [] : [{ tag: from ? "board.aim-charge" : "blast.tap" }]}
      />
      {children}
    </div>
  );
}
