import { type ReactNode, useState } from "react";
import { VEHICLE_SIZE } from "../../games/campaign/index.ts";
import type { Point } from "../../map/plane.ts";
import type { CampaignCommand } from "../../stored/campaign/schema.ts";
import { LONGEST_LABEL } from "../../stored/fields.ts";
import { CommandDialog } from "../game/command-dialog.tsx";
import { referees } from "../game/play.ts";
import { MapView } from "../map/map-view.tsx";
import { Ring } from "../map/shapes.tsx";
import { useCampaignSeats } from "../opponent/campaign-seats.tsx";
import { Button } from "../parts/button.tsx";
import { TextField } from "../parts/fields.tsx";
import { Notice } from "../parts/layout.tsx";
import { useWords } from "../settings.ts";
import { useScene } from "./map.tsx";
import { Secret } from "./secret.tsx";
import { useCampaign } from "./use-campaign.ts";

/** On a map, a tap says where, and a name is optional. */
function LandingDialog({ onClose }: { onClose(): void }): ReactNode {
  const t = useWords();
  const scene = useScene();
  const [name, setName] = useState("");
  const [at, setAt] = useState<Point>();
  // It is stored as text, which a reader in inches gets unchanged, so it names its unit.
  const place = name.trim() || (at ? `${at.map(Math.round).join(", ")} cm` : "");
  return (
    <CommandDialog<CampaignCommand>
      title={t("order.choose-landing")}
      label={t("app.save")}
      command={{ type: "landing", place, point: at }}
      onClose={onClose}
    >
      {scene && (
        <>
          <MapView inset scene={scene} onTap={(spot) => setAt(spot.at)}>
            {at && <Ring at={at} radius={VEHICLE_SIZE / 2} look="plan" />}
          </MapView>
          <p className="hint">{t.title({ tag: "order.tap-place" })}</p>
        </>
      )}
      <TextField label={t("order.landing")} required={!at} maxLength={LONGEST_LABEL} value={name} onChange={setName} />
    </CommandDialog>
  );
}

/** Where the rescue shuttle will land, or the way to choose it. */
export function Rescue({ isLeftToComputer }: { isLeftToComputer: boolean }): ReactNode {
  const t = useWords();
  const { state, table } = useCampaign();
  const { rescue, landing, overheard, mission } = state;
  const { levelOf } = useCampaignSeats();
  const [isChoosing, setChoosing] = useState(false);
  if (rescue !== "called" && rescue !== "due") return null;
  if (landing)
    return (
      <Secret of={overheard ? undefined : mission.defender}>
        <Notice>{t("campaign.will-land", { place: landing })}</Notice>
      </Secret>
    );
  const player = mission.players[mission.defender];
  if (isLeftToComputer && levelOf(mission.defender)) return null;
  if (!referees(table) && table?.seat.side !== mission.defender)
    return <Notice>{t("table.waiting-for", { player })}</Notice>;
  return (
    <>
      <Notice alarm actions={<Button onClick={() => setChoosing(true)}>{t("order.choose-landing")}</Button>}>
        {t(overheard ? "order.landing-open" : "order.landing-secret", { player })}
      </Notice>
      {isChoosing && <LandingDialog onClose={() => setChoosing(false)} />}
    </>
  );
}
