import type { ReactNode } from "react";
import {
  allowance,
  findPiece,
  fireModeOf,
  isExposed,
  isOnTable,
  moveOf,
  SKILLS,
  tokenFor,
  weaponOf,
  whoIs,
} from "../../games/campaign/index.ts";
import { INFINITY_LIMITS } from "../../rules/infinity/rulings.ts";
import { SKILL_IDS } from "../../stored/campaign/kinds.ts";
import { ATTRIBUTES, type Deed, type Order } from "../../stored/campaign/schema.ts";
import { LONGEST_LABEL } from "../../stored/fields.ts";
import { Chips, Select, toggled } from "../parts/choices.tsx";
import { NumberField, Stepper, TextField } from "../parts/fields.tsx";
import { useWords } from "../settings.ts";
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
  onChange(details: Partial<Deed>): void;
}): ReactNode {
  const t = useWords();
  const { state } = useCampaign();
  const { skill, through = [], splash = [] } = deed;
  const length = (key: "distance" | "height" | "clearance"): ReactNode => (
    <NumberField
      label={t(`order.${key}`)}
      required={false}
      decimal
      max={INFINITY_LIMITS.range}
      value={deed[key]}
      onChange={(value) => onChange({ [key]: value })}
    />
  );
  const travels = SKILLS[skill].moves && skill !== "change-floor" && skill !== "leave";
  const mapped = !!tokenFor(state, findPiece(state, deed.by));
  const zones = [...new Set(["open" as const, ...state.mission.terrain])];
  const others = state.pieces.filter(
    (piece) =>
      piece.id !== deed.by && piece.id !== deed.target && (piece.wounds > 0 || piece.marker) && isExposed(state, piece),
  );
  const templated = SKILLS[skill].fights && skill !== "melee" && fireModeOf(state, deed)?.templates;
  return (
    <>
      {travels && <p>{t("order.allowance", { most: allowance(moveOf(state, order, deed)) })}</p>}
      {((travels && skill !== "slide") || skill === "dismount") && zones.length > 1 && (!mapped || !!deed.path) && (
        <Chips
          label={t("order.zones")}
          ordered
          options={zones}
          chosen={through}
          nameOf={(id) => t(`terrain.${id}`)}
          onTap={(id) => onChange({ through: toggled(through, id) })}
        />
      )}
      {(skill === "climb" || skill === "jump" || skill === "slide") && (
        <div className="pair">
          {length("distance")}
          {skill !== "slide" && length("height")}
        </div>
      )}
      {templated && (
        <Chips
          label={t("order.splash")}
          inLine
          steady
          options={others.map(({ id }) => id)}
          chosen={splash}
          nameOf={(id) => t.title(others.filter((piece) => piece.id === id).map(whoIs)[0])}
          onTap={(id) => onChange({ splash: toggled(splash, id) })}
        />
      )}
      {templated &&
        state.mission.indoor &&
        deed.weapon &&
        weaponOf(state, deed.weapon).reach === "direct" &&
        length("clearance")}
      {(skill === "other" || deed.way === "blind") && (
        <TextField
          label={t(skill === "other" ? "order.what" : "order.picture")}
          maxLength={LONGEST_LABEL}
          value={deed.text ?? ""}
          onChange={(text) => onChange({ text })}
        />
      )}
      {skill === "other" && (
        <div className="pair">
          <Select
            label={t("order.roll-on")}
            value={deed.attribute ?? "none"}
            options={["none", ...ATTRIBUTES]}
            nameOf={(id) => t(id === "none" ? "app.none" : `attribute.${id}`)}
            onChange={(id) => onChange({ attribute: id === "none" ? undefined : id })}
          />
          <Stepper
            label={t("order.modifier")}
            min={-INFINITY_LIMITS.score}
            max={INFINITY_LIMITS.score}
            value={deed.modifier ?? 0}
            onChange={(modifier) => onChange({ modifier })}
          />
        </div>
      )}
    </>
  );
}

/** Any deed at all. The rules will refuse it with their reason, and the table can then override them. */
export function ForcedDeed({ row: { piece, pick, choose } }: { row: Declaring }): ReactNode {
  const t = useWords();
  const { state } = useCampaign();
  const { forced } = pick;
  const force = (changed: Partial<Deed>): void =>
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
