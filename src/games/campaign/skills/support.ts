import { sightModifiers } from "../../../rules/infinity/modifiers.ts";
import type { Trait } from "../../../rules/infinity/profiles.ts";
import { hasAny, PLAIN_PROFILE } from "../../../rules/infinity/profiles.ts";
import { D20 } from "../../../rules/infinity/rolls.ts";
import { DISCOVER, rangeModifier } from "../../../rules/infinity/weapons.ts";
import { isA, OTHER_SKILLS, type Way } from "../../../stored/campaign/kinds.ts";
import type { Sheet } from "../../../stored/campaign/schema.ts";
import { change, now, progress, reveal } from "../model/changes.ts";
import type { FreeDeed } from "../model/deed.ts";
import { wayOf } from "../model/deed.ts";
import { whoIs } from "../model/facts.ts";
import type { Piece } from "../model/piece.ts";
import { isModel } from "../model/piece.ts";
import { areFriends, isOnTable, isWatchful, nextMarker, pieceOf, settingsOf } from "../model/pieces.ts";
import { destroy } from "../order/harm.ts";
import { rangeFor, viewBetween } from "../order/sight.ts";
import type { Skills } from "./skill.ts";
import { type Move, specialist, testOf, unless } from "./skill.ts";

const NOT_INDOORS: readonly (Way | undefined)[] = [
  "airborne",
  "mechanised",
  "infiltration",
  "forward-observer",
  "guided-shot",
];
const QUICK: readonly (Way | undefined)[] = ["short", "forward-observer", "guided-shot"];

const isHurt = (piece: Piece): boolean => piece.left < piece.wounds || piece.condition === "unconscious";

/** One point back, and on its feet, though still prone. */
const mended = (piece: Piece): Partial<Sheet> => ({ left: Math.min(piece.wounds, piece.left + 1), condition: "up" });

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

const UNAIMED = OTHER_SKILLS.filter((way) => way !== "guided-shot");

const owns = (self: Piece, way: (typeof OTHER_SKILLS)[number]): boolean =>
  way === "airborne" || way === "mechanised" || way === "infiltration" || way === "forward-observer"
    ? hasAny(self, way)
    : true;

/** A marker shows which of the two camouflages it is, and nothing else. */
export const markerTraits = (piece: Piece): Trait[] => [
  hasAny(piece, "to-camouflage") ? "to-camouflage" : "camouflage",
];

const hasTried = ({ state, order, self, target, deed }: Move): boolean =>
  state.baffled.some(([by, marker]) => by === self.id && marker === target.id) ||
  order.first.some((one) => one !== deed && one.by === self.id && one.skill === "discover" && one.target === target.id);

const searchRange = ({ view }: Pick<Move, "view">): number => (view ? rangeFor(DISCOVER, view) : 0);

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
    reach: "sight",
    refusal(move) {
      const range = searchRange(move);
      return (
        unless(!hasTried(move), "refusal.baffled", move.self) ||
        unless(rangeModifier(DISCOVER, range) !== undefined, "refusal.out-of-range", move.target, { range })
      );
    },
    test: ({ state, self, target, view }) => ({
      attribute: "wip",
      value: self.wip ?? settingsOf(state).cameraDiscovers,
      modifiers: [
        { tag: "modifier.range", value: rangeModifier(DISCOVER, searchRange({ view })) ?? 0 },
        ...sightModifiers(self, { ...PLAIN_PROFILE, traits: markerTraits(target) }, view?.visibility ?? "normal"),
      ],
    }),
    onSuccess: ({ target }, referee) => reveal(referee, target.id),
    onFailure: ({ self, target }, referee) =>
      progress(referee, { baffled: [...referee.state.baffled, [self.id, target.id]] }),
  },
  camouflage: {
    cost: "long",
    rule: "camouflage",
    able: (self) => isModel(self) && hasAny(self, "camouflage", "to-camouflage") && !self.marker && !self.inside,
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
    able: (self, state) => !!specialist(state, self, "doctor"),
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
    able: (self, state) => !!specialist(state, self, "engineer"),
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
    variants({ state, order, self, reacting, deed: { by, skill } }) {
      const deeds: FreeDeed[] = UNAIMED.filter((way) => owns(self, way)).map((way) => ({ by, skill, way }));
      for (const { with: target } of reacting ? [] : order.contacts)
        if (isA(pieceOf(state, target), "vehicle")) deeds.push({ by, skill, way: "guided-shot", target });
      return deeds;
    },
    refusal: ({ state, self, deed }) =>
      unless(
        !state.mission.indoor || settingsOf(state).deploymentSkillsIndoors || !NOT_INDOORS.includes(deed.way),
        "refusal.not-indoors",
        self,
      ),
    test: ({ self, deed: { attribute, modifier = 0 } }) =>
      attribute && testOf(self, attribute, { tag: "modifier.other", value: modifier }),
    onSuccess({ state, target, deed }, referee) {
      const stopsOn = settingsOf(state).ecmStops;
      const jams = deed.way === "guided-shot" && hasAny(target, "ecm") && !target.disabled;
      const jammed =
        jams && referee.dice.count(1, D20, 1, stopsOn, { tag: "campaign.ecm", who: whoIs(target), stopsOn }) > 0;
      referee.tell({ tag: jammed ? "campaign.jammed" : "campaign.yours-to-apply" });
    },
  },
} satisfies Skills;
