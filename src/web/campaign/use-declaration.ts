import { useState } from "react";
import {
  type Choice,
  completed,
  errandAmong,
  isAssault,
  isOpponent,
  legalDeeds,
  OPENINGS,
  type Plan,
  pieceOf,
  travelOf,
  travels,
} from "../../games/campaign/index.ts";
import { hasAny } from "../../rules/infinity/profiles.ts";
import type { SkillId } from "../../stored/campaign/kinds.ts";
import type { Deed, Order, Piece } from "../../stored/campaign/schema.ts";
import { useSolved } from "../solver/solver.ts";
import { lean, useCampaign } from "./use-campaign.ts";

/** What the player has tapped for one model. What is left open follows the advice. */
export interface Pick {
  readonly skill?: SkillId | "none";
  /** The chosen deed, as JSON. */
  readonly option?: string;
  readonly details?: Partial<Deed>;
  /** A deed that the rules do not offer. */
  readonly forced?: Deed;
}

export interface Offer {
  readonly key: string;
  readonly deed: Deed;
  readonly odds?: Choice;
}

export interface Declaring {
  readonly piece: Piece;
  readonly skills: readonly SkillId[];
  readonly bestSkill?: SkillId;
  readonly skill?: SkillId;
  /** Of the chosen skill. */
  readonly offers: readonly Offer[];
  readonly chosen?: Offer;
  readonly deed?: Deed;
  readonly pick: Pick;
  choose(pick: Pick): void;
  /** Chooses its best deed on this piece. False if it has none, or had already chosen one. */
  aimAt(target: number): boolean;
}

/** The advised one comes first, since a shot at a bystander or at scenery may be likelier to hit. */
export const byWorth = (a: Offer, b: Offer): number =>
  Number(!!b.odds?.best) - Number(!!a.odds?.best) || (b.odds?.worth ?? 0) - (a.odds?.worth ?? 0);

export interface Declaration {
  readonly rows: readonly Declaring[];
  readonly deeds: Deed[];
  /** No default is waiting for its odds. */
  readonly ready: boolean;
}

/** The deeds of these models, as they stand. */
export function useDeclaration(order: Order, pieces: readonly Piece[], plans?: ReadonlyMap<number, Plan>): Declaration {
  const { state } = useCampaign();
  const [picks, setPicks] = useState<Record<number, Pick>>({});
  const asked = pieces.map(({ id }) => ({ id, details: picks[id]?.details }));
  const { value: advice, error } = useSolved("adviseAll", [lean(state), order, asked]);
  const rows: Declaring[] = [];
  let ready = true;
  for (const [place, piece] of pieces.entries()) {
    const pick = picks[piece.id] ?? {};
    const active = order.actors.includes(piece.id);
    const path = plans?.get(piece.id)?.path;
    const lead = active ? rows[0] : undefined;
    const follows = ({ deed }: Offer): boolean =>
      !lead || (deed.skill === lead.skill && (hasAny(piece, "synchronised") || deed.target === lead.deed?.target));
    const isSound = ({ target, ...deed }: Deed): boolean =>
      !target || !isAssault(deed) || isOpponent(pieceOf(state, target), piece);
    const all = legalDeeds(state, order, piece)
      .map((deed, index) => ({ key: JSON.stringify(deed), deed, odds: advice?.[place]?.[index] }))
      .filter((offer) => follows(offer) && (!path || travels(offer.deed)));
    const skills = [...new Set(all.map(({ deed }) => deed.skill))];
    const bestSkill = all.find(({ odds }) => odds?.best)?.deed.skill;
    const errand = errandAmong(
      state,
      order,
      all.map(({ deed }) => deed),
    );
    // An order opens with a move, and a marker does nothing unless its owner says so.
    const opening = active && (order.first.length === 0 || !!path);
    const usual = lead
      ? all.find(({ deed }) => deed.target === lead.deed?.target || isSound(deed))?.deed.skill
      : opening
        ? (OPENINGS.find((one) => skills.includes(one)) ?? bestSkill ?? skills[0])
        : piece.marker
          ? undefined
          : ((order.aros.length === 0 ? errand?.skill : undefined) ?? bestSkill ?? errand?.skill);
    const skill = pick.skill === "none" && !path ? undefined : (skills.find((one) => one === pick.skill) ?? usual);
    const offers = all.filter(({ deed }) => deed.skill === skill);
    const tapped = offers.find(({ key }) => key === pick.option);
    const chosen =
      tapped ??
      offers.find(({ deed }) => deed === errand) ??
      offers.filter(({ deed }) => isSound(deed)).toSorted(byWorth)[0] ??
      offers.toSorted(byWorth)[0];
    const settled = pick.forced || tapped || pick.skill === "none" || ((opening || pick.skill) && offers.length <= 1);
    ready &&= !!advice || !!error || !!settled;
    const deed =
      pick.forced ?? (chosen && completed(state, { ...chosen.deed, ...travelOf(state, path) }, pick.details));
    rows.push({
      piece,
      skills,
      bestSkill,
      skill,
      offers,
      chosen,
      deed,
      pick,
      aimAt(target) {
        // An order seldom opens with an attack, and scenery is more often walked to than shot at.
        const [offer] = all
          .filter(
            ({ deed }) =>
              deed.target === target &&
              deed.skill !== "other" &&
              !deed.shots &&
              (opening ? !isAssault(deed) : isSound(deed)),
          )
          .toSorted(byWorth);
        if (!offer || deed?.target === target) return false;
        setPicks({ ...picks, [piece.id]: { skill: offer.deed.skill, option: offer.key } });
        return true;
      },
      choose: (changed) => setPicks({ ...picks, [piece.id]: changed }),
    });
  }
  return { rows, deeds: rows.flatMap(({ deed }) => deed ?? []), ready };
}
