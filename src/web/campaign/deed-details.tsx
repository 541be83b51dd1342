import type { ReactNode } from "react";
import type { Deed, Order } from "../../games/campaign/index.ts";
import { asksOf, findPiece, isOnTable, pieceOf, whoIs } from "../../games/campaign/index.ts";
import { INFINITY_LIMITS } from "../../rules/infinity/rulings.ts";
import { SKILL_IDS } from "../../stored/campaign/kinds.ts";
import type { StoredDeed } from "../../stored/campaign/schema.ts";
import { ATTRIBUTES } from "../../stored/campaign/schema.ts";
import { LONGEST_LABEL } from "../../stored/fields.ts";
import { Chips, Select, toggled } from "../parts/choices.tsx";
import { Stepper, TextField } from "../parts/fields.tsx";
import { LengthField } from "../parts/length-field.tsx";
import { useWords } from "../settings.ts";
import { Facing } from "./facing.tsx";
import { useCampaign } from "./use-campaign.ts";
import type { Declaring } from "./use-declaration.ts";

/** What a deed needs to be told beyond its target: zones crossed, a height, who is under a template. */
export function DeedDetails({
  order,
  deed,
  onChange,
}: {
  order: Order;
  deed: Deed;
  onChange(details: Partial<StoredDeed>): void;
}): ReactNode {
  const t = useWords();
  const { state } = useCampaign();
  const { allowance, zones, lengths, bystanders, text, facing, roll, place } = asksOf(state, order, deed);
  const said: StoredDeed = deed;
  const { through = [], splash = [] } = said;
  return (
    <>
      {allowance !== undefined && <p>{t("order.allowance", { most: allowance })}</p>}
      {place && <p className="hint">{t("order.tap-aim")}</p>}
      {facing && <Facing value={said.facing} onChange={(chosen) => onChange({ facing: chosen })} />}
      {zones.length > 0 && (
        <Chips
          label={t("order.zones")}
          ordered
          options={zones}
          chosen={through}
          nameOf={(id) => t(`terrain.${id}`)}
          onTap={(id) => onChange({ through: toggled(through, id) })}
        />
      )}
      {bystanders && (
        <Chips
          label={t("order.splash")}
          inLine
          steady
          options={bystanders.map(({ id }) => id)}
          chosen={splash}
          nameOf={(id) => t.title(whoIs(pieceOf(state, id)))}
          onTap={(id) => onChange({ splash: toggled(splash, id) })}
        />
      )}
      {lengths.length > 0 && (
        <div className="pair">
          {lengths.map((key) => (
            <LengthField
              key={key}
              label={t(`order.${key}`)}
              required={false}
              decimal
              max={INFINITY_LIMITS.range}
              value={said[key]}
              onChange={(value) => onChange({ [key]: value })}
            />
          ))}
        </div>
      )}
      {text && (
        <TextField
          label={t(`order.${text}`)}
          maxLength={LONGEST_LABEL}
          value={said.text ?? ""}
          onChange={(typed) => onChange({ text: typed })}
        />
      )}
      {roll && (
        <div className="pair">
          <Select
            label={t("order.roll-on")}
            value={said.attribute ?? "none"}
            options={["none", ...ATTRIBUTES]}
            nameOf={(id) => t(id === "none" ? "app.none" : `attribute.${id}`)}
            onChange={(id) => onChange({ attribute: id === "none" ? undefined : id })}
          />
          <Stepper
            label={t("order.modifier")}
            min={-INFINITY_LIMITS.score}
            max={INFINITY_LIMITS.score}
            value={said.modifier ?? 0}
            onChange={(modifier) => onChange({ modifier })}
          />
        </div>
      )}
    </>
  );
}

/** Any deed at all. The rules will refuse it with their reason, and the table can then override them. */
export function ForcedDeed({ row: { piece, tapped, choose } }: { row: Declaring }): ReactNode {
  const t = useWords();
  const { state } = useCampaign();
  const { forced } = tapped;
  const force = (changed: Partial<StoredDeed>): void =>
    choose({ forced: { by: piece.id, skill: "move", ...forced, ...changed } });
  const targets = state.pieces.filter((one) => one !== piece && isOnTable(one)).map(({ id }) => id);
  const none = t("app.none");
  return (
    <div className="trio">
      <Select
        label={t("kind.trait")}
        value={forced?.skill ?? ""}
        options={["", ...SKILL_IDS]}
        nameOf={(id) => (id ? t(`skill.${id}`) : none)}
        onChange={(skill) => (skill ? force({ skill }) : choose({}))}
      />
      <Select
        label={t("order.target")}
        value={forced?.target ?? 0}
        options={[0, ...targets]}
        nameOf={(id) => (id ? t.title(whoIs(findPiece(state, id) ?? piece)) : none)}
        onChange={(id) => force({ target: id || undefined })}
      />
      <Select
        label={t("kind.arms")}
        value={forced?.weapon ?? ""}
        options={["", ...piece.weapons]}
        nameOf={(id) => (id ? t(`arms.${id}`) : none)}
        onChange={(id) => force({ weapon: id || undefined })}
      />
    </div>
  );
}
