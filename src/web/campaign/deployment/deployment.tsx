import { type ReactNode, useState } from "react";
import {
  isOnTable,
  isStandIn,
  middleOf,
  outlineOf,
  statedZone,
  unplacedOf,
  zoneOf,
} from "../../../games/campaign/index.ts";
import { centreOf } from "../../../map/areas.ts";
import { MAP_LIMITS } from "../../../stored/board.ts";
import { EDGES, PLAYERS, type Player } from "../../../stored/campaign/kinds.ts";
import type { CampaignCommand, DeploymentZone } from "../../../stored/campaign/schema.ts";
import { CommandDialog } from "../../game/command-dialog.tsx";
import { type AtTable, referees, watches } from "../../game/play.ts";
import { Area, Caption, Trace } from "../../map/shapes.tsx";
import { Button } from "../../parts/button.tsx";
import { Select } from "../../parts/choices.tsx";
import { LengthStepper } from "../../parts/length-field.tsx";
import { useWords } from "../../settings.ts";
import { useCampaign } from "../use-campaign.ts";
import { Infiltrations, SpecialDeployments } from "./specials.tsx";

/** Each zone, and the middle of the table. */
export function DeploymentZones(): ReactNode {
  const { state } = useCampaign();
  const { map, phase, mission } = state;
  if (!map || phase !== "set-up") return null;
  return PLAYERS.map((player) => {
    const zone = statedZone(state, player);
    if (!zone) return null;
    const outline = outlineOf(map, zone);
    return (
      <g key={player}>
        <Area outline={outline} look={`deployment of-${player}`} />
        <Trace path={middleOf(map, zone.edge)} look="reach" />
        <Caption at={centreOf(outline)} centred>
          {mission.players[player]}
        </Caption>
      </g>
    );
  });
}

function ZonesDialog({ onClose }: { onClose(): void }): ReactNode {
  const t = useWords();
  const { state } = useCampaign();
  const [zones, setZones] = useState(state.mission.deployment ?? { a: zoneOf(state, "a"), b: zoneOf(state, "b") });
  return (
    <CommandDialog<CampaignCommand>
      title={t("deployment.zones")}
      label={t("app.save")}
      command={{ type: "brief", change: { deployment: zones } }}
      onClose={onClose}
    >
      {PLAYERS.map((player) => {
        const zone = zones[player];
        const name = state.mission.players[player];
        const set = (changed: DeploymentZone | undefined): void => setZones({ ...zones, [player]: changed });
        return (
          <div key={player} className="pair">
            <Select
              label={t("deployment.edge-of", { player: name })}
              value={zone?.edge ?? "none"}
              options={["none", ...EDGES]}
              nameOf={(id) => t(id === "none" ? "deployment.anywhere" : `edge.${id}`)}
              onChange={(edge) => set(edge === "none" ? undefined : { ...(zone ?? zoneOf(state, player)), edge })}
            />
            {zone && (
              <LengthStepper
                label={t("deployment.depth-of", { player: name })}
                decimal
                min={1}
                max={MAP_LIMITS.size}
                value={zone.depth}
                onChange={(depth) => set({ ...zone, depth })}
              />
            )}
          </div>
        );
      })}
    </CommandDialog>
  );
}

const deploysFor = (table: AtTable | undefined, player: Player): boolean =>
  referees(table) || table?.seat.side === player;

function Side({ player }: { player: Player }): ReactNode {
  const t = useWords();
  const { state, run, table } = useCampaign();
  const zone = statedZone(state, player);
  const name = state.mission.players[player];
  // Whether a hidden trooper has its place is not on a shared screen.
  const count = unplacedOf(state, player).filter((piece) => isOnTable(piece) || !isStandIn(piece)).length;
  if (!zone && count === 0) return null;
  return (
    <fieldset className="row deploying" aria-label={name}>
      <p className="hint grow">
        {zone ? t("deployment.zone", { player: name, depth: zone.depth, edge: { tag: `edge.${zone.edge}` } }) : name}
        {count > 0 && ` · ${t.say({ tag: "deployment.unplaced", count })}`}
      </p>
      {deploysFor(table, player) && count > 0 && (
        <Button onClick={() => run({ type: "deploy", player })}>{t("deployment.the-rest")}</Button>
      )}
    </fieldset>
  );
}

/** Before the game: each side's zone, what it has left to place, and those who deploy in a way of their own. */
export function Deployment(): ReactNode {
  const t = useWords();
  const { state, table } = useCampaign();
  const [isEditing, setEditing] = useState(false);
  if (state.phase !== "set-up") return null;
  const own = PLAYERS.filter((player) => deploysFor(table, player));
  return (
    <>
      {own.map((player) => (
        <Infiltrations key={player} player={player} />
      ))}
      {PLAYERS.map((player) => (
        <Side key={player} player={player} />
      ))}
      {own.map((player) => (
        <SpecialDeployments key={player} player={player} />
      ))}
      {!watches(table) && (
        <Button look="quiet" onClick={() => setEditing(true)}>
          {t("deployment.zones")}
        </Button>
      )}
      {isEditing && <ZonesDialog onClose={() => setEditing(false)} />}
    </>
  );
}
