import { PROFILE_IDS } from "../../rules/infinity/profiles.ts";

/** What has no profile of its own in the campaign. */
const OTHER_KINDS = [
  "trooper",
  "adav-transport",
  "fixed-camera",
  "fence",
  "building",
  "minefield",
  "mine",
  "small-object",
  "large-object",
  "device",
  "beacon",
  "deployed-repeater",
] as const;

export const KINDS = [...OTHER_KINDS, ...PROFILE_IDS] as const;
export type Kind = (typeof KINDS)[number];

/** Every kind is in one family. */
export const FAMILIES = {
  trooper: ["trooper"],
  being: ["labourer", "prisoner", "civilian", "armed-civilian", "guerrilla", "subject-28"],
  vehicle: ["jeep", "adav", "adav-transport", "rescue-shuttle", "river-shuttle"],
  turret: ["light-turret", "smart-turret", "heavy-turret", "alien-turret"],
  camera: ["camera", "fixed-camera"],
  fixture: ["relay", "console", "data-server", "cabinet", "device", "beacon", "deployed-repeater"],
  wall: ["perimeter-wall", "building-wall", "reinforced-wall", "fence"],
  doorway: ["door", "security-door", "holo-gate", "armoured-hatch"],
  place: ["building", "watchtower"],
  trap: ["minefield", "mine"],
  object: ["small-object", "large-object", "crate"],
} as const satisfies Record<string, readonly Kind[]>;
export type Family = keyof typeof FAMILIES;

export type KindIn<Among extends Family> = (typeof FAMILIES)[Among][number];

const FAMILY_OF = new Map<Kind, string>(
  Object.entries(FAMILIES).flatMap(([family, kinds]) => kinds.map((kind) => [kind, family] as const)),
);

export function isA<Thing extends { readonly kind: Kind }, Among extends Family>(
  thing: Thing,
  ...families: Among[]
): thing is Thing & { readonly kind: KindIn<Among> } {
  return families.includes(FAMILY_OF.get(thing.kind) as Among);
}

export const FACTIONS = [
  "other",
  "panoceania",
  "yu-jing",
  "ariadna",
  "haqqislam",
  "nomads",
  "combined-army",
  "aleph",
  "tohaa",
] as const;

export const PLAYERS = ["a", "b"] as const;
export type Player = (typeof PLAYERS)[number];
export const SIDES = [...PLAYERS, "none"] as const;
export type Side = (typeof SIDES)[number];

export const rivalOf = (player: Player): Player => (player === "a" ? "b" : "a");

/** Of the table, clockwise. North is at the top of a map. */
export const EDGES = ["north", "east", "south", "west"] as const;
export type Edge = (typeof EDGES)[number];

export const STANCES = ["affiliated", "neutral", "hostile"] as const;

export const SKILL_IDS = [
  ...["move", "cautious", "climb", "jump", "change-facing", "prone", "stand", "change-floor", "leave", "hunt", "flee"],
  "enter",
  ...["shoot", "melee", "dodge", "speculative", "intuitive", "place-mine", "swap-magazine"],
  ...["berserk", "dig-in"],
  ...["discover", "camouflage", "alert", "doctor", "engineer", "other"],
  ...["smoke", "suppress", "observe", "guided", "medikit", "recover", "place-repeater", "fire-repeater"],
  ...["immobilise", "possess", "anti-hacker", "hack-defence", "reset", "hack-gate", "listen", "copy-data", "back-up"],
  ...["open-door", "operate", "pick-up", "lift", "recover-cube", "force", "cut-fence", "disable-mines", "take-mines"],
  ...["mount", "dismount", "load", "drive", "start-engines", "take-off", "land", "pilot-out", "pilot-in"],
  ...["grapple", "slide", "cut-line"],
] as const;
export type SkillId = (typeof SKILL_IDS)[number];

/** Skills that our core facts do not cover. The first four do not exist indoors. */
export const OTHER_SKILLS = [
  "airborne",
  "mechanised",
  "infiltration",
  "forward-observer",
  "guided-shot",
  "suppression",
  "short",
  "long",
] as const;

/** The one further choice that some skills take. */
export const WAYS = [
  ...OTHER_SKILLS,
  "enemy",
  "edge",
  "allies",
  "drive",
  "ride",
  "window",
  "blind",
  "true-picture",
] as const;
export type Way = (typeof WAYS)[number];
