import { WEAPON_IDS as FIREARM_IDS } from "../../../rules/firearms/armoury.ts";
import { TRAITS, type Trait } from "../../../rules/infinity/profiles.ts";
import { PLAYED_PART, UNPLAYED, type Unplayed } from "../../../rules/infinity/unplayed.ts";
import { WEAPON_IDS as ARM_IDS, type WeaponId } from "../../../rules/infinity/weapons.ts";
import { nearestOf, plainName, spellingsOf } from "../../../text/names.ts";
import "../../../text/words/armoury.ts";
import "../../../text/words/infinity-names.ts";
import type { RosterGame } from "../format.ts";
import { keyOf } from "./parts.ts";

/** What one name gives its bearer. A label gives nothing. */
export interface Meaning {
  readonly weapons?: readonly string[];
  readonly skills?: readonly Trait[];
  readonly unplayed?: readonly Unplayed[];
}

/** The skill that another is a form of. */
const FORM_OF: Partial<Record<Trait, Trait>> = {
  "limited-camouflage": "camouflage",
  "inferior-infiltration": "infiltration",
  "superior-infiltration": "infiltration",
  parachutist: "airborne",
  "airborne-infiltration": "airborne",
  "combat-jump": "airborne",
};

/** What the rules leave out of a weapon that they play. */
const REST_OF: Partial<Record<WeaponId, Unplayed[]>> = { crazykoala: ["koala-run"] };

/** Names in army lists for what we play under another. */
const OTHER_NAMES: readonly (readonly [names: string, meaning: Meaning])[] = [
  ["Hacking Device,Dispositif de piratage", { skills: ["hacker"] }],
  ["Paramedic,Infirmier", { skills: ["medikit"] }],
  ["Bioimmunity,Bio-immunité", { skills: ["viral-immunity"] }],
  ["Optical Disruptor,Optical Disruptor Device,Disruption optique", { skills: ["odd"] }],
  ["Veteran", { skills: ["no-wound-incapacitation", "sixth-sense-2"] }],
  ["Meta-Agility,Méta-agilité", { skills: ["climbing-plus", "super-jump"] }],
  ["Guided Rocket Launcher", { weapons: ["guided-heavy-rocket-launcher"] }],
  ["Personality,Personnalité,Specialist Troop,Troupe spécialiste,Spec-Op,Companion,Compagnon,Regular,Régulier", {}],
];

export interface Known {
  /** The tag of its name, such as `arms.rifle`. */
  readonly tag: string;
  readonly spellings: readonly string[];
  readonly meaning: Meaning;
}

const known = (kind: string, id: string, meaning: Meaning): Known => ({
  tag: `${kind}.${id}`,
  spellings: spellingsOf(kind, id),
  meaning,
});

/** Equipment such as ECM is a skill to us, so every list is looked up wherever a name stands. */
export const KNOWN: Record<RosterGame, readonly Known[]> = {
  campaign: [
    ...UNPLAYED.map((id) => known("unplayed", id, { skills: PLAYED_PART[id], unplayed: [id] })),
    ...TRAITS.map((id) => known("trait", id, { skills: [FORM_OF[id] ?? [], id].flat() })),
    ...ARM_IDS.map((id) => known("arms", id, { weapons: [id], unplayed: REST_OF[id] })),
  ],
  firefight: FIREARM_IDS.map((id) => known("weapon", id, { weapons: [id] })),
};

type Spelt = Omit<Known, "tag">;

const indexBy = (key: (name: string) => string, all: readonly Spelt[]): Map<string, Meaning> =>
  new Map(all.flatMap(({ spellings, meaning }) => spellings.map((name) => [key(name), meaning] as const)));

const CAMPAIGN: readonly Spelt[] = [
  ...OTHER_NAMES.map(([names, meaning]) => ({ spellings: names.split(","), meaning })),
  ...KNOWN.campaign,
];
const BY_LETTERS = { campaign: indexBy(plainName, CAMPAIGN), firefight: indexBy(plainName, KNOWN.firefight) };
const BY_PARTS = indexBy(keyOf, CAMPAIGN);

/** Of one name, with no count, choice or remark. */
export function meaningOf(game: RosterGame, name: string): Meaning | undefined {
  const exact = BY_LETTERS[game].get(plainName(name));
  if (exact || game === "firefight") return exact;
  const key = keyOf(name);
  // A first level is the skill itself.
  const plain = key.startsWith("1 ") ? BY_PARTS.get(key.slice(2)) : undefined;
  return BY_PARTS.get(key) ?? (plain?.skills ? plain : undefined);
}

/** Its own, and those of army lists that give just the same. */
function spellingsFor({ spellings, meaning }: Known): string[] {
  const [id] = meaning.weapons ?? meaning.unplayed ?? meaning.skills?.slice(-1) ?? [];
  const others = OTHER_NAMES.filter(([, { weapons, skills }]) => (weapons ?? skills)?.join() === id);
  return [...spellings, ...others.flatMap(([names]) => names.split(","))].map(plainName);
}

export const nearestKnown = (game: RosterGame, name: string): Known | undefined =>
  nearestOf(KNOWN[game], spellingsFor, name.replace(/^\p{L}{1,3} ?:/u, ""));
