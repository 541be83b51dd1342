import { useState } from "react";
import type { Advice, Deed, Draft, Order, Piece, Row, Tapped } from "../../games/campaign/index.ts";
import { commandOf, completed, isAssault, offerAimedAt, pieceOf, rowsOf } from "../../games/campaign/index.ts";
import type { CampaignCommand } from "../../stored/campaign/schema.ts";
import { useSolved } from "../solver/solver.ts";
import { lean, useCampaign } from "./use-campaign.ts";
import type { Routes } from "./use-routes.ts";

export interface Declaring extends Row {
  /** With what the map measures. */
  readonly shown: Deed | undefined;
  /** By the key of the offer, once the odds are in. */
  readonly advice: Advice[number] | undefined;
  /** Whom it could attack, with the chance that its best attack fells each. */
  readonly targets: readonly { readonly id: number; readonly falls: number }[];
  choose(tapped: Tapped): void;
  /** Chooses its best deed on this piece. False if it has none, or had already chosen one. */
  aimAt(target: number): boolean;
}

export interface Declaration {
  readonly rows: readonly Declaring[];
  readonly deeds: Deed[];
  readonly command: CampaignCommand;
  /** The same step with nothing declared. */
  readonly pass: CampaignCommand;
}

const deedsInRows = (rows: readonly Row[]): Deed[] => rows.flatMap(({ deed }) => deed ?? []);

/** A lone model's odds do not depend on which of its offers is chosen. */
const asked = (draft: Draft): Draft =>
  draft.rows.length === 1
    ? { ...draft, rows: draft.rows.map((row) => ({ ...row, tapped: { details: row.tapped.details } })) }
    : draft;

/** The deeds of these models, as they stand. No tap waits for their odds. Until one, the lead goes for the `intended`. */
export function useDeclaration(
  order: Order,
  pieces: readonly Piece[],
  routes?: Routes,
  intended?: number,
): Declaration {
  const { state } = useCampaign();
  const [taps, setTaps] = useState<Record<number, Tapped>>({});
  // While new odds are worked out, the last ranking holds the choices still.
  const [ranks, setRanks] = useState<{ key: string; advice: Advice }>();
  const key = JSON.stringify(order);
  const draft: Draft = {
    order,
    isTyped: !!routes?.isTyped,
    rows: pieces.map(({ id }) => ({
      id,
      tapped: taps[id] ?? { target: intended },
      path: routes?.routes.get(id)?.path,
    })),
  };
  const rows = rowsOf(state, draft, ranks?.key === key ? ranks.advice : undefined);
  const deeds = deedsInRows(rows);
  const command = commandOf(state, draft, deeds);
  const { value: advice } = useSolved("adviceOn", [lean(state), asked(draft)]);
  if (advice && advice !== ranks?.advice) setRanks({ key, advice });
  const declaring = (row: Row): Declaring => {
    const choose = (tapped: Tapped): void => setTaps({ ...taps, [row.piece.id]: tapped });
    const aimAt = (target: number): boolean => {
      const offer = offerAimedAt(state, draft, row, target);
      if (!offer || row.deed?.target === target) return false;
      choose({ skill: offer.deed.skill, option: offer.key });
      return true;
    };
    const own = advice?.[row.piece.id];
    const targets = [...new Set(row.offers.flatMap(({ deed }) => deed.target ?? []))].flatMap((id) => {
      const offer = id === row.deed?.target ? row.chosen : offerAimedAt(state, draft, row, id);
      const tolls = offer && isAssault(offer.deed) && !pieceOf(state, id).marker && own?.[offer.key]?.tolls;
      return tolls ? { id, falls: tolls.get(id)?.falls ?? 0 } : [];
    });
    return { ...row, shown: row.deed && completed(state, row.deed), advice: own, targets, choose, aimAt };
  };
  return { rows: rows.map(declaring), deeds, command, pass: commandOf(state, draft, []) };
}
