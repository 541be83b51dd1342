import { type ReactNode, useState } from "react";
import { tokenOf } from "../../games/board.ts";
import { idsOf, lastGapOf, type Party, USUAL_DISTANCE } from "../../games/firefight/index.ts";
import type { Point } from "../../map/plane.ts";
import { FIREARM_LIMITS } from "../../rules/firearms/armoury.ts";
import type { FirefightCommand } from "../../stored/firefight.ts";
import { BlastRings, Lanes } from "../firefight/overlays.tsx";
import { ObjectiveAreas } from "../firefight/scenario/areas.tsx";
import { forSolver, useFirefight } from "../firefight/use-firefight.ts";
import { useScene } from "../firefight/use-scene.ts";
import { MapView } from "../map/map-view.tsx";
import { Ring, Trace } from "../map/shapes.tsx";
import { Stepper } from "../parts/fields.tsx";
import { placed, Section } from "../parts/layout.tsx";
import { useWords } from "../settings.ts";
import { useSolved } from "../solver/solver.ts";
import { ProposedStep, type Role } from "./proposed-step.tsx";
import { type OfferedLevel, useSeed } from "./seats.ts";

/** Each shooter with each of those whom it fires at. */
function shotsIn(command: FirefightCommand): [number, number][] {
  if (command.type === "shoot" && command.target) return [[command.shooter, command.target]];
  return command.type === "volley"
    ? command.shooters.flatMap((shooter) => command.targets.map((target): [number, number] => [shooter, target]))
    : [];
}

function Board({ party, commands }: { party: Party; commands: readonly FirefightCommand[] }): ReactNode {
  const scene = useScene();
  if (!scene) return null;
  const moves = commands.flatMap((command) => (command.type === "advance" ? command.moves : []));
  const placeOf = (id: number): Point | undefined => tokenOf(scene.board, id)?.at;
  return (
    <MapView scene={scene} selected={idsOf(party.members)}>
      <ObjectiveAreas />
      <Lanes />
      {moves.map(({ id, waypoints }) => {
        const [token, end] = [tokenOf(scene.board, id), waypoints.at(-1)];
        return (
          token &&
          end && (
            <g key={id}>
              <Trace path={[token.at, ...waypoints]} look="plan" />
              <Ring at={end} radius={token.size / 2} look="plan" />
            </g>
          )
        );
      })}
      {placed(commands.flatMap(shotsIn)).map(({ item, key }) => (
        <Trace key={key} path={item.map(placeOf).filter((at) => at !== undefined)} look="plan" />
      ))}
      {placed(commands).map(
        ({ item, key }) =>
          item.type === "explode" && item.point && <BlastRings key={key} charge={item.charge} at={item.point} />,
      )}
    </MapView>
  );
}

interface Props {
  readonly party: Party;
  /** Those who may act with it. */
  readonly only: readonly number[];
  readonly role: Role;
  readonly level: OfferedLevel;
  /** Under the line. */
  readonly notices: ReactNode;
  readonly onDecline: () => void;
}

/** The step that the computer plays for a character or a group, or suggests. */
export function FirefightStep({ party, only, role, level, notices, onDecline }: Props): ReactNode {
  const t = useWords();
  const { state, length } = useFirefight();
  const seed = useSeed();
  const [correction, setCorrection] = useState<{ length: number; metres: number }>();
  const typed = correction?.length === length ? correction.metres : undefined;
  const isTyped = typed !== undefined;
  const last = lastGapOf(state, only)?.metres;
  const distance = state.map ? undefined : (typed ?? last ?? USUAL_DISTANCE);
  const thought = useSolved("firefightProposal", [forSolver(state), { level, seed, only, distance, isTyped }]);
  const { command, next = [] } = thought.value ?? {};
  const isMeasured = distance !== undefined && (isTyped || (!!command && shotsIn(command).length > 0));
  const proposed = command && "distance" in command ? command.distance : undefined;
  return (
    <ProposedStep
      thought={thought}
      role={role}
      moves={command?.type === "advance" || isMeasured}
      asks={isMeasured && (isTyped || last === undefined)}
      head={(line) => <Section title={t("firefight.turn-of", { round: state.round, who: party.name })}>{line}</Section>}
      onDecline={onDecline}
    >
      <Board party={party} commands={command ? [command, ...next] : []} />
      {isMeasured && (
        <Stepper
          label={t("computer.distance")}
          decimal
          max={FIREARM_LIMITS.distance}
          value={typed ?? proposed ?? distance}
          onChange={(metres) => setCorrection({ length, metres })}
        />
      )}
      {notices}
    </ProposedStep>
  );
}
