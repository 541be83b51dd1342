import type { Fact } from "../../../dice/fact.ts";
import type { Contact } from "../../../stored/campaign/schema.ts";
import type { CampaignReferee } from "../model/changes.ts";
import { whoIs } from "../model/facts.ts";
import { findPiece, pieceOf } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";

export const CONTACT_FLAGS = [
  "cover",
  "covered",
  "behind",
  "walled",
  "linked",
  "passing",
  "friendCaught",
  "smoke",
  "zeroV",
  "suppressed",
] as const;

/** A measure in words, whole: two that differ never read the same. */
export function measureTold(state: CampaignState, contact: Contact): Fact {
  const [who, other] = [contact.by, contact.with].map((id) => whoIs(pieceOf(state, id)));
  const marks = [
    ...(contact.sight ? [] : [{ tag: "measure.unseen" }]),
    ...CONTACT_FLAGS.filter((flag) => contact[flag]).map((flag) => ({ tag: `measure.${flag}`, who, other })),
    ...(contact.across === "open" ? [] : [{ tag: "measure.across", terrain: { tag: `terrain.${contact.across}` } }]),
    ...(contact.swept ?? []).map(([near, far]) => ({ tag: "measure.swept", near, far })),
  ];
  return { tag: "campaign.measure", who, other, range: contact.range, marks };
}

/** What the players measured themselves goes in the journal, where the other can check it. */
export function tellMeasures(referee: CampaignReferee, before: CampaignState, typed: readonly Contact[] = []): void {
  if (!referee.isHeard) return;
  const known = new Set(before.order?.contacts.map((contact) => JSON.stringify(measureTold(before, contact))));
  const measures = typed
    .filter((contact) => findPiece(before, contact.by) && findPiece(before, contact.with))
    .map((contact) => measureTold(before, contact))
    .filter((fact) => !known.has(JSON.stringify(fact)));
  if (measures.length > 0) referee.tell({ tag: "campaign.measured", measures });
}
