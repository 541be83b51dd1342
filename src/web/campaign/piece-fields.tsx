import type { ReactNode } from "react";
import type { Piece } from "../../games/campaign/index.ts";
import { findPiece, hasCube, isModel, whoIs } from "../../games/campaign/index.ts";
import { tablesOf } from "../../packs/tables.ts";
import { hasAny, TRAITS, type Trait } from "../../rules/infinity/profiles.ts";
import { UNPLAYED } from "../../rules/infinity/unplayed.ts";
import { FACTIONS, isA, PLAYERS, SIDES, STANCES } from "../../stored/campaign/kinds.ts";
import { CAMPAIGN_LIMITS } from "../../stored/campaign/schema.ts";
import { LONGEST_LABEL, LONGEST_TEXT } from "../../stored/fields.ts";
import { Check, Select, toggled } from "../parts/choices.tsx";
import { Collection } from "../parts/collection.tsx";
import { NumberField, Stepper, TextField } from "../parts/fields.tsx";
import { More } from "../parts/layout.tsx";
import { useWords } from "../settings.ts";
import { Attributes, type FieldsProps, ListFields } from "./profile-fields.tsx";
import "../../text/words/force.ts";
import { Secret } from "./secret.tsx";
import { useCampaign } from "./use-campaign.ts";

const TYPES = ["heavy-infantry", "remote", "tag", "motorcycle"] as const;
const BASES = [25, 40, 55];

const isType = (trait: Trait): boolean => TYPES.some((type) => type === trait);

function Trooper({ sheet, change }: FieldsProps): ReactNode {
  const t = useWords();
  const retype = (type: (typeof TYPES)[number] | "infantry"): void =>
    change({
      traits: [...sheet.traits.filter((trait) => !isType(trait)), ...(type === "infantry" ? [] : [type])],
      body: type === "remote" || type === "tag" ? "machine" : "living",
      base: type === "infantry" || type === "heavy-infantry" ? 25 : 55,
    });
  return (
    <div className="pair">
      <Select
        label={t("forces.type")}
        value={TYPES.find((type) => hasAny(sheet, type)) ?? "infantry"}
        options={["infantry", ...TYPES]}
        nameOf={(id) => t(id === "infantry" ? "forces.infantry" : `trait.${id}`)}
        onChange={retype}
      />
      <Select
        label={t("forces.base")}
        value={sheet.base}
        options={[...new Set([...BASES, sheet.base])]}
        nameOf={(size) => `${size} mm`}
        onChange={(base) => change({ base })}
      />
      <ListFields sheet={sheet} change={change} />
      <Stepper
        label={t("forces.team")}
        max={CAMPAIGN_LIMITS.groups}
        value={sheet.team ?? 0}
        onChange={(team) => change({ team })}
      />
    </div>
  );
}

function Whereabouts({ sheet, change, id }: FieldsProps & { id?: number }): ReactNode {
  const t = useWords();
  const { state } = useCampaign();
  const others = state.pieces.filter((piece) => piece.id !== id);
  const link = (key: "inside" | "controller" | "building", fits: (piece: Piece) => boolean): ReactNode => {
    const options = others.filter((piece) => fits(piece) || piece.id === sheet[key]);
    const nameOf = (one: number): string =>
      t.title(options.filter((piece) => piece.id === one).map(whoIs)[0] ?? { tag: "app.none" });
    return (
      options.length > 0 && (
        <Select
          label={t(`forces.${key}`)}
          value={sheet[key]}
          options={[0, ...options.map((piece) => piece.id)]}
          nameOf={nameOf}
          onChange={(one) => change({ [key]: one })}
        />
      )
    );
  };
  const controls = (piece: Piece): boolean =>
    hasAny(sheet, "servant", "synchronised")
      ? isModel(piece)
      : sheet.kind === "trooper"
        ? hasAny(piece, "tag")
        : piece.kind === "console" || piece.kind === "device";
  return (
    <div className="pair">
      <Select
        label={t("kind.terrain")}
        value={sheet.terrain}
        options={Object.keys(tablesOf(state.pack).terrain)}
        nameOf={(one) => t(`terrain.${one}`)}
        onChange={(terrain) => change({ terrain })}
      />
      {link(
        "inside",
        (piece) => isA(piece, "vehicle") || (isA(sheet, "object") && (piece.kind === "cabinet" || isModel(piece))),
      )}
      {link("controller", controls)}
      {link("building", (piece) => isA(piece, "place"))}
      {sheet.building > 0 && (
        <Stepper
          label={t("forces.floor")}
          max={CAMPAIGN_LIMITS.floors}
          value={sheet.floor}
          onChange={(floor) => change({ floor })}
        />
      )}
    </div>
  );
}

export function PieceFields({ sheet, change, id }: FieldsProps & { id?: number }): ReactNode {
  const t = useWords();
  const { state } = useCampaign();
  const { players } = state.mission;
  const fights = isModel(sheet) || isA(sheet, "turret");
  const hasOwnField = (trait: Trait): boolean => trait === "lieutenant" || (sheet.kind === "trooper" && isType(trait));
  const skills = (traits: readonly Trait[]): Trait[] => traits.filter((trait) => !hasOwnField(trait));
  // A marker's whole sheet has waited for its peek, and a new sheet is in its player's hands.
  const enlisted = findPiece(state, id);
  const keeper = enlisted && !enlisted.marker && enlisted.side !== "none" ? enlisted.side : undefined;
  return (
    <>
      <div className="pair">
        <TextField
          label={t("app.name")}
          required={sheet.kind !== "mine"}
          pattern=".*\S.*"
          maxLength={LONGEST_LABEL - 4}
          value={sheet.name}
          onChange={(name) => change({ name })}
        />
        <Select
          label={t("forces.side")}
          value={sheet.side}
          options={SIDES}
          nameOf={(side) => (side === "none" ? t("app.none") : players[side])}
          onChange={(side) =>
            change({ side, stance: side === "none" ? sheet.stance : { ...sheet.stance, [side]: "affiliated" } })
          }
        />
        {isA(sheet, "being") &&
          PLAYERS.map((player) => (
            <Select
              key={player}
              label={t("forces.toward", { player: players[player] })}
              value={sheet.stance[player]}
              options={STANCES}
              nameOf={(one) => t(`stance.${one}`)}
              onChange={(stance) => change({ stance: { ...sheet.stance, [player]: stance } })}
            />
          ))}
      </div>
      {isA(sheet, "place") && (
        <NumberField
          label={t("forces.top-floor")}
          required={false}
          max={CAMPAIGN_LIMITS.floors}
          value={sheet.topFloor}
          onChange={(topFloor) => change({ topFloor })}
        />
      )}
      {sheet.wounds > 0 && <Attributes sheet={sheet} change={change} />}
      {sheet.kind === "trooper" && <Trooper sheet={sheet} change={change} />}
      {isModel(sheet) && (
        <Select
          label={t(hasCube(sheet) ? "forces.with-cube" : "forces.no-cube")}
          value={sheet.faction}
          options={FACTIONS}
          nameOf={(one) => t(`faction.${one}`)}
          onChange={(faction) => change({ faction })}
        />
      )}
      {fights && (
        <Collection
          label={t("forces.weapons")}
          family="arms"
          adding={t("forces.add-arms")}
          pairs
          all={Object.keys(tablesOf(state.pack).arms)}
          chosen={sheet.weapons}
          onChange={(weapons) => change({ weapons })}
        />
      )}
      {sheet.wounds > 0 && (
        <Collection
          label={t("forces.traits")}
          family="trait"
          adding={t("forces.add-trait")}
          all={skills(TRAITS)}
          chosen={skills(sheet.traits)}
          onChange={(traits) => change({ traits: [...sheet.traits.filter(hasOwnField), ...traits] })}
        />
      )}
      {isModel(sheet) && (
        <Check label={t("entry.feminine")} value={!!sheet.feminine} onChange={(feminine) => change({ feminine })} />
      )}
      {isModel(sheet) && (
        <Secret of={keeper} label="force.peek-lieutenant">
          <Check
            label={t("trait.lieutenant")}
            value={hasAny(sheet, "lieutenant")}
            onChange={() => change({ traits: toggled(sheet.traits, "lieutenant") })}
          />
        </Secret>
      )}
      {isModel(sheet) && (
        <Collection
          label={t("force.unplayed")}
          family="unplayed"
          adding={t("forces.add-unplayed")}
          all={UNPLAYED}
          chosen={sheet.unplayed ?? []}
          onChange={(unplayed) => change({ unplayed })}
        />
      )}
      {(hasAny(sheet, "camouflage", "limited-camouflage", "to-camouflage") || sheet.marker > 0) && (
        <Check label={t("forces.marker")} value={sheet.marker > 0} onChange={(on) => change({ marker: Number(on) })} />
      )}
      <More title={t("forces.where")}>
        <Whereabouts sheet={sheet} change={change} id={id} />
        <TextField
          label={t("forces.notes")}
          maxLength={LONGEST_TEXT}
          value={sheet.notes}
          onChange={(notes) => change({ notes })}
        />
      </More>
      {sheet.notes && <p className="hint">{sheet.notes}</p>}
    </>
  );
}
