import type { Forecast } from "../../../engine/forecast.ts";
import type { Worth } from "../../../engine/game.ts";
import { balanceOf } from "../../../engine/worth.ts";
import { hasAny } from "../../../rules/infinity/profiles.ts";
import { isA } from "../../../stored/campaign/kinds.ts";
import type { CampaignCommand } from "../../../stored/campaign/schema.ts";
import { completed } from "../board/deeds.ts";
import type { Deed } from "../model/deed.ts";
import { namedIn, targetsOf } from "../model/deed.ts";
import type { Piece } from "../model/piece.ts";
import { engagedWith, isModel } from "../model/piece.ts";
import { areFriends, pieceOf, stanceOf } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";
import { deedFrom } from "../model/stored.ts";
import { successOf } from "../order/resolution.ts";
import { SKILLS } from "../skills/all.ts";
import { isStandIn } from "../view/view.ts";
import { declare } from "./declare.ts";

/** What bringing a piece down is worth to this model. A friend, or a civilian who means it no harm, is a loss. */
function stakeIn(victim: Piece, self: Piece): number {
  if (areFriends(self, victim) || stanceOf(victim, self) !== "hostile") return -1;
  return isModel(victim) || hasAny(victim, "turret") ? 1 : 0.2;
}

/** Whether to finish off the fallen, or to wreck what belongs to nobody, only the player knows. */
export const isOpponent = (target: Piece, self: Piece): boolean =>
  (stakeIn(target, self) === 1 && target.condition === "up") ||
  (target.side !== "none" && !areFriends(self, target) && isA(target, "vehicle", "camera"));

export const isAssault = ({ skill }: Deed): boolean => SKILLS[skill].contest === "assault";

/** Anything but an assault on what is no opponent. */
export const isSound = (state: CampaignState, deed: Deed): boolean =>
  !deed.target || !isAssault(deed) || isOpponent(pieceOf(state, deed.target), pieceOf(state, deed.by));

export const isContest = (state: CampaignState, deed: Deed): boolean =>
  !!SKILLS[deed.skill].contest && isSound(state, deed);

/** A test that harms nobody, or a dodge's free move, counts for this much. */
const ERRAND = 0.01;

/** What a forecast is worth to a model's side, given what that side declares. */
export function worthTo(state: CampaignState, self: Piece, deeds: readonly Deed[], forecast: Forecast): Worth {
  const { value, why } = balanceOf(forecast, (id) => stakeIn(pieceOf(state, id), self));
  const errands = deeds.filter((deed) => !isAssault(deed)).map((deed) => forecast.means[successOf(deed)] ?? 0);
  const gain = ERRAND * errands.reduce((sum, chance) => sum + chance, 0);
  const searches = deeds.some(({ skill }) => SKILLS[skill].contest === "search") && value === 0;
  return { value: value + gain, why: searches ? { tag: "why.searches" } : why };
}

export const deedsDeclaredBy = (command: CampaignCommand): Deed[] =>
  (command.type === "react" ? command.aros : "deeds" in command ? command.deeds : []).map(deedFrom);

/** An assault that costs friends and bystanders more than it costs the enemy, whatever comes back at those who make it. */
function backfires(state: CampaignState, deeds: readonly Deed[], forecast: Forecast): boolean {
  const assaults = deeds.filter(isAssault);
  const [first] = assaults;
  if (!first) return false;
  const self = pieceOf(state, first.by);
  const aimed = assaults.flatMap(targetsOf);
  const reached = [...aimed, ...aimed.flatMap((id) => engagedWith(pieceOf(state, id)))].filter((id) => id !== self.id);
  return balanceOf(forecast, (id) => (reached.includes(id) ? stakeIn(pieceOf(state, id), self) : 0)).value < 0;
}

/** Only contests are ranked, and only when something is at stake in them. */
export function isRanked(state: CampaignState, deeds: readonly Deed[], forecast: Forecast): boolean {
  if (!deeds.some((deed) => isContest(state, deed)) || backfires(state, deeds, forecast)) return false;
  return forecast.tolls.size > 0 || deeds.some(({ skill }) => SKILLS[skill].contest === "search");
}

export function worthOf(state: CampaignState, command: CampaignCommand, forecast: Forecast): Worth | undefined {
  const deeds = deedsDeclaredBy(command).map((deed) => completed(state, deed));
  const [lead] = deeds;
  return lead && isRanked(state, deeds, forecast)
    ? worthTo(state, pieceOf(state, lead.by), deeds, forecast)
    : undefined;
}

/** The markers that these commands come near, and the pieces that those stand in for. */
export function guessedIn(view: CampaignState, commands: readonly CampaignCommand[]): number[] {
  if (!view.pieces.some(isStandIn)) return [];
  const met = new Set(view.order ? namedIn(view.order) : []);
  commands.reduce((state, command) => {
    const { order, state: after } = declare(state, command);
    for (const id of order ? namedIn(order) : []) met.add(id);
    return after;
  }, view);
  return [...met].filter((id) => isStandIn(pieceOf(view, id)));
}
