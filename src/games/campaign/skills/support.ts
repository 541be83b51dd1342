import { sightModifiers } from "../../../rules/infinity/modifiers.ts";
import type { Trait } from "../../../rules/infinity/profiles.ts";
import { hasAny, levelOf, PLAIN_PROFILE } from "../../../rules/infinity/profiles.ts";
import { DISCOVER, rangeModifier } from "../../../rules/infinity/weapons.ts";
import { isA, type Way } from "../../../stored/campaign/kinds.ts";
import type { Sheet } from "../../../stored/campaign/schema.ts";
import { isJammed } from "../abilities/observers.ts";
import { change, now, progress, reveal } from "../model/changes.ts";
import { wayOf } from "../model/deed.ts";
import { whoIs } from "../model/facts.ts";
import type { Piece } from "../model/piece.ts";
import { isModel } from "../model/piece.ts";
import { areFriends, isOnTable, isWatchful, nextMarker, pieceOf, settingsOf } from "../model/pieces.ts";
import { hasLostSymbiont } from "../model/wounds.ts";
import { destroy } from "../order/harm.ts";
import { rangeFor, viewBetween } from "../order/sight.ts";
import type { Skills, Test } from "./skill.ts";
import { type Move, practising, specialist, testOf, unless } from "./skill.ts";

const NOT_INDOORS: readonly (Way | undefined)[] = [
  "airborne",
  "mechanised",
  "infiltration",
  "forward-observer",
  "guided-shot",
];
const QUICK: readonly (Way | undefined)[] = ["short", "forward-observer", "guided-shot"];

export const isHurt = (piece: Piece): boolean => piece.left < piece.wounds || piece.condition === "unconscious";

/** One point back, and on its feet, though still prone. */
export const mended = (piece: Piece): Partial<Sheet> =>
  // The wound that a symbiont's wearer gets back is its own, not its armour's.
  piece.condition === "unconscious" && hasLostSymbiont(piece)
    ? { beyond: 0, condition: "up" }
    : { left: Math.min(piece.wounds, piece.left + 1), condition: "up" };

const isWatched = ({ state, order, self }: Move): boolean =>
  order.contacts.some((contact) => {
    const other = pieceOf(state, contact.with);
    return (
      other.condition === "up" &&
      isWatchful(other) &&
      !areFriends(self, other) &&
      // Whatever a marker hides, it watches on all sides: a refusal must not tell.
      (other.marker ? contact.sight : viewBetween(state, order, other, self)?.sees)
    );
  });

/** The other ways have rules of their own, and are only still accepted by hand. */
const OFFERED = ["short", "long"] as const;

/** A marker shows which of the two camouflages it is, and nothing else. */
export const markerTraits = (piece: Piece): Trait[] => [
  hasAny(piece, "to-camouflage") ? "to-camouflage" : "camouflage",
];

const hasTried = ({ state, order, self, target, deed }: Move): boolean =>
  state.baffled.some(([by, marker]) => by === self.id && marker === target.id) ||
  order.first.some((one) => one !== deed && one.by === self.id && one.skill === "discover" && one.target === target.id);

const searchRange = ({ view }: Pick<Move, "view">): number => (view ? rangeFor(DISCOVER, view) : 0);

/** A Sensor needs no line of fire in its zone of control. */
const isSensed = ({ self, view }: Move): boolean => hasAny(self, "sensor") && !self.disabled && !!view?.inZone;

/** A visor of level 3 needs no roll for what it sees. */
function searchTest(move: Move): Test | undefined {
  const { state, self, target, view } = move;
  if (view?.sees && levelOf(self, "visor") >= 3) return undefined;
  const visibility = (!isSensed(move) && view?.visibility) || "normal";
  return {
    attribute: "wip",
    value: self.wip ?? settingsOf(state).cameraDiscovers,
    modifiers: [
      { tag: "modifier.range", value: rangeModifier(DISCOVER, searchRange(move)) ?? 0 },
      ...sightModifiers(self, { ...PLAIN_PROFILE, traits: markerTraits(target) }, visibility),
    ],
  };
}

export const SUPPORT = {
  discover: {
    finds: "markers",
    despite: ["immobile", "timid"],
    contest: "search",
    cost: "movement",
    rule: "camouflage",
    aro: true,
    able: (self) => isModel(self) || isA(self, "turret", "camera"),
    aims: (target, { self }) => !!target.marker && !areFriends(self, target),
    reach: "measured",
    refusal(move) {
      const range = searchRange(move);
      return (
        unless(!!move.view?.sees || isSensed(move), "refusal.no-sight", move.target) ||
        unless(!hasTried(move), "refusal.baffled", move.self) ||
        unless(rangeModifier(DISCOVER, range) !== undefined, "refusal.out-of-range", move.target, { range })
      );
    },
    test: searchTest,
    onSuccess: ({ target }, referee) => reveal(referee, target.id),
    onFailure: ({ self, target }, referee) =>
      progress(referee, { baffled: [...referee.state.baffled, [self.id, target.id]] }),
  },
  camouflage: {
    cost: "long",
    rule: "camouflage",
    able: (self) =>
      isModel(self) &&
      hasAny(self, "camouflage", "to-camouflage") &&
      !hasAny(self, "limited-camouflage") &&
      !self.marker &&
      !self.inside,
    refusal: (move) => unless(!isWatched(move), "refusal.watched", move.self),
    onSuccess: ({ self }, referee) =>
      now(referee, self).condition === "up" && change(referee, self, { marker: nextMarker(referee.state) }),
  },
  alert: {
    cost: "short",
    rule: "aro",
    aro: true,
    onSuccess: ({ self }, referee) => referee.tell({ tag: "campaign.alerts", who: whoIs(self) }),
  },
  doctor: {
    cost: "short",
    rule: "doctors",
    ...practising("doctor"),
    aims: (target) => target.body === "living" && isHurt(target),
    reach: "contact",
    test: ({ state, self }) => testOf(specialist(state, self, "doctor") ?? self, "wip"),
    onSuccess: ({ target }, referee) =>
      isOnTable(now(referee, target)) && change(referee, target, mended(now(referee, target))),
    onFailure: ({ target }, referee) => destroy(referee, target.id),
  },
  engineer: {
    cost: "short",
    rule: "doctors",
    ...practising("engineer"),
    aims: (target, { state }) =>
      !isA(target, "trap") &&
      (target.disabled ||
        (target.glued && settingsOf(state).engineerFreesGlued) ||
        (target.body !== "living" && isHurt(target))),
    reach: "contact",
    test: ({ state, self }) => testOf(specialist(state, self, "engineer") ?? self, "wip"),
    onSuccess({ state, target }, referee) {
      const piece = now(referee, target);
      const glued = piece.glued && !settingsOf(state).engineerFreesGlued;
      const shut = piece.kind === "holo-gate" && piece.disabled && { open: false };
      if (isOnTable(piece))
        change(referee, piece, { disabled: false, glued, ...shut, ...(piece.body !== "living" && mended(piece)) });
    },
  },
  other: {
    despite: ["engaged"],
    arrives: ({ deed }) => deed.way === "airborne",
    onDeclared({ self, deed }, referee) {
      // It has to be on the table to draw fire.
      if (deed.way === "airborne" && self.condition === "away") change(referee, self, { condition: "up" });
    },
    cost: ({ deed }) => (QUICK.includes(wayOf(deed)) ? "short" : "long"),
    rule: "other-skills",
    aro: true,
    variants: ({ deed: { by, skill } }) => OFFERED.map((way) => ({ by, skill, way })),
    refusal: ({ state, self, deed }) =>
      unless(
        !state.mission.indoor || settingsOf(state).deploymentSkillsIndoors || !NOT_INDOORS.includes(deed.way),
        "refusal.not-indoors",
        self,
      ),
    test: ({ self, deed: { attribute, modifier = 0 } }) =>
      attribute && testOf(self, attribute, { tag: "modifier.other", value: modifier }),
    onSuccess({ target, deed }, referee) {
      if (deed.way !== "guided-shot" || !isJammed(referee, target)) referee.tell({ tag: "campaign.yours-to-apply" });
    },
  },
} satisfies Skills;
