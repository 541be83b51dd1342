import { Trash2 } from "lucide-react";
import { lazy, type ReactNode, useState } from "react";
import type { Piece } from "../../games/campaign/index.ts";
import { carriedBy, isModel, sheetFrom, storedPiece, whoIs } from "../../games/campaign/index.ts";
import { INFINITY_LIMITS } from "../../rules/infinity/rulings.ts";
import { FAMILIES, isA, type Kind, type Side } from "../../stored/campaign/kinds.ts";
import type { CampaignCommand, Sheet } from "../../stored/campaign/schema.ts";
import { CommandDialog } from "../game/command-dialog.tsx";
import { PortraitField } from "../map/portrait-field.tsx";
import { Button } from "../parts/button.tsx";
import { Chips, Select } from "../parts/choices.tsx";
import { Stepper } from "../parts/fields.tsx";
import { numbered } from "../parts/numbered.ts";
import { changesIn, useDraft } from "../parts/use-draft.ts";
import { PrintButton } from "../print/print-button.tsx";
import { useWords } from "../settings.ts";
import { Counters } from "./piece-counters.tsx";
import { PieceFields } from "./piece-fields.tsx";
import type { FieldsProps } from "./profile-fields.tsx";
import { Secret } from "./secret.tsx";
import { useCampaign } from "./use-campaign.ts";

const BandOdds = lazy(() => import("../print/band-odds.tsx"));

const MOST_AT_ONCE = 30;
const BY_FAMILY: readonly Kind[] = Object.values(FAMILIES).flat();

type Flag =
  | "prone"
  | "foxhole"
  | "glued"
  | "disabled"
  | "hacked"
  | "adrift"
  | "driving"
  | "open"
  | "locked"
  | "activated"
  | "data";

function flagsFor(sheet: Sheet): Flag[] {
  if (isModel(sheet))
    return [
      "prone",
      "glued",
      "disabled",
      "hacked",
      "data",
      "locked",
      ...(sheet.foxhole || sheet.traits.includes("sapper") ? (["foxhole"] as const) : []),
      ...(sheet.inside ? (["driving"] as const) : []),
      ...(sheet.controller ? (["adrift"] as const) : []),
    ];
  return isA(sheet, "doorway") || sheet.kind === "cabinet"
    ? ["open", "locked", "disabled"]
    : ["disabled", "hacked", "activated"];
}

function Flags({ sheet, change }: FieldsProps): ReactNode {
  const t = useWords();
  const flags = flagsFor(sheet);
  const ties = [
    ...(sheet.engaged.length > 0 ? ["engaged"] : []),
    ...(sheet.possessedBy === "none" ? [] : ["possessed"]),
  ];
  return (
    <>
      <Chips
        label={t("forces.states")}
        options={flags}
        chosen={flags.filter((flag) => sheet[flag])}
        nameOf={(flag) => t(`flag.${flag}`)}
        onTap={(flag) => change({ [flag]: !sheet[flag], ...(flag === "hacked" && { blind: false }) })}
      />
      {ties.map((tie) => (
        <Button key={tie} onClick={() => change(tie === "engaged" ? { engaged: [] } : { possessedBy: "none" })}>
          {t(`forces.end-${tie}`)}
        </Button>
      ))}
    </>
  );
}

export function AddPiece({ side, onClose }: { side: Side; onClose(): void }): ReactNode {
  const t = useWords();
  const { pack, pieces } = useCampaign().state;
  const fresh = (id: string): Sheet => ({
    ...sheetFrom(id, id === "trooper" ? "" : t(`profile.${id}`), side, pack),
    marker: Number(id === "mine"),
  });
  const [profile, setProfile] = useState(side === "none" ? "door" : "trooper");
  const [sheet, setSheet] = useState(fresh(profile));
  const [count, setCount] = useState(1);
  const change = (changed: Partial<Sheet>): void => setSheet({ ...sheet, ...changed });
  const name = sheet.name.trim();
  const taken = pieces.map((piece) => piece.name);
  const names = count === 1 && !taken.includes(name) ? [name] : numbered(count, (n) => `${name} ${n}`, taken);
  const sheets = names.map((one) => ({ ...sheet, left: sheet.wounds, name: one }));
  return (
    <CommandDialog<CampaignCommand>
      title={t("forces.add-piece")}
      label={t("app.add")}
      command={{ type: "add", sheets }}
      onClose={onClose}
    >
      <div className="pair">
        <Select
          label={t("kind.profile")}
          value={profile}
          options={[...new Set([...BY_FAMILY, ...Object.keys(pack?.profiles ?? {})])]}
          nameOf={(kind) => t(`profile.${kind}`)}
          onChange={(id) => {
            setProfile(id);
            setSheet(fresh(id));
          }}
        />
        <Stepper label={t("forces.how-many")} min={1} max={MOST_AT_ONCE} value={count} onChange={setCount} />
      </div>
      <PieceFields sheet={sheet} change={change} />
      {(isA(sheet, "doorway") || sheet.kind === "cabinet" || sheet.kind === "prisoner") && (
        <Flags sheet={sheet} change={change} />
      )}
    </CommandDialog>
  );
}

/** Dropping costs nothing, so it is at hand wherever its bearer is. */
export function Drops({ piece }: { piece: Piece }): ReactNode {
  const t = useWords();
  const { state, run } = useCampaign();
  return carriedBy(state, piece).map((held) => (
    <Button key={held.id} onClick={() => run({ type: "drop", id: held.id })}>
      {t("campaign.drops", { who: whoIs(piece), what: whoIs(held) })}
    </Button>
  ));
}

const CONDITIONS = ["up", "unconscious", "dead", "away", "gone"] as const;

export function EditPiece({ piece, onClose }: { piece: Piece; onClose(): void }): ReactNode {
  const t = useWords();
  const { run } = useCampaign();
  const [before] = useState<Sheet>(() => storedPiece(piece));
  const [sheet, change] = useDraft(before);
  const [height, setHeight] = useState(5);
  const { id } = piece;
  const changes = changesIn(before, sheet);
  const then = (command: CampaignCommand) => async (): Promise<unknown> => (await run(command)) && onClose();
  const remove = (
    <Button icon={Trash2} onClick={then({ type: "remove", id })}>
      {t("app.delete")}
    </Button>
  );
  return (
    <CommandDialog<CampaignCommand>
      title={t.title(whoIs(piece))}
      label={t("app.save")}
      command={Object.keys(changes).length > 0 ? { type: "edit", id, change: changes } : undefined}
      onClose={onClose}
      actions={remove}
    >
      <Secret of={before.marker ? piece.side : undefined}>
        <div className="pair">
          <Select
            label={t("forces.condition")}
            value={sheet.condition}
            options={CONDITIONS}
            nameOf={(one) => t(`condition.${one === "dead" && sheet.body !== "living" ? "destroyed" : one}`)}
            onChange={(condition) => change({ condition })}
          />
          {sheet.wounds > 0 && (
            <Stepper
              label={t("forces.left")}
              max={sheet.wounds}
              value={sheet.left}
              onChange={(left) => change({ left })}
            />
          )}
        </div>
        <Flags sheet={sheet} change={change} />
        {isModel(piece) && <Counters sheet={sheet} change={change} />}
        <Drops piece={piece} />
        {isModel(piece) && sheet.weapons.length > 0 && (
          <PrintButton label={t("app.print-odds")}>{(close) => <BandOdds sheet={sheet} onClose={close} />}</PrintButton>
        )}
        <PortraitField id={id} />
        <PieceFields sheet={sheet} change={change} id={id} />
        {isModel(piece) && (
          <div className="row end">
            <Stepper
              label={t("order.height")}
              decimal
              max={INFINITY_LIMITS.score}
              value={height}
              onChange={setHeight}
            />
            <Button onClick={then({ type: "fall", id, height })}>{t("forces.fall")}</Button>
          </div>
        )}
      </Secret>
    </CommandDialog>
  );
}
