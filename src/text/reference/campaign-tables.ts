import { PROFILES, type Profile, type ProfileId } from "../../rules/infinity/profiles.ts";
import { type Going, TERRAIN_IDS, TERRAINS, type Terrain } from "../../rules/infinity/terrain.ts";
import { WEAPON_IDS, WEAPONS, type Weapon } from "../../rules/infinity/weapons.ts";
import { lengthPair } from "../units.ts";
import { NONE } from "./cells.ts";
import type { Table } from "./infinity-tables.ts";
import type { Both } from "./section.ts";

const GOINGS: Readonly<Record<Going, Both>> = {
  easy: ["Normal", "Normal"],
  difficult: ["Difficult", "Difficile"],
  "very-difficult": ["Very difficult", "Très difficile"],
  impassable: ["Impassable", "Impraticable"],
};

export const terrainTable: Table = (pick) => [
  [
    "Terrain",
    pick("Going", "Déplacement"),
    pick("Eased by", "Facilité par"),
    { tag: "kind.visibility" },
    pick("Cover", "Couvert"),
  ],
  ...TERRAIN_IDS.map((id) => {
    const { going, type, sheer, visibility, cover }: Terrain = TERRAINS[id];
    const skill = sheer ? "climbing-plus" : type;
    return [
      { tag: `terrain.${id}` },
      pick(...GOINGS[going]),
      skill ? { tag: `trait.${skill}` } : NONE,
      visibility === "normal" ? NONE : { tag: `visibility.${visibility}` },
      cover ? pick("Yes", "Oui") : NONE,
    ];
  }),
];

/** These only sort profiles for the engine, and the section's title says as much. */
const UNPRINTED = ["scenery", "turret"];

function kitOf({ weapons, traits }: Profile): { tag: string }[] | string {
  const kit = [
    ...weapons.map((id) => ({ tag: `arms.${id}` })),
    ...traits.filter((trait) => !UNPRINTED.includes(trait)).map((trait) => ({ tag: `trait.${trait}` })),
  ];
  return kit.length > 0 ? kit : NONE;
}

/** A column in which nobody has a value is left out. */
export const profileTable =
  (...ids: ProfileId[]): Table =>
  (pick) => {
    const living = ids.every((id) => PROFILES[id].body === "living");
    const heading = [
      { tag: "kind.profile" },
      "MOV",
      ...["attribute.cc", "attribute.bs", "attribute.ph", "attribute.wip", "modifier.arm", "modifier.bts"].map(
        (tag) => ({ tag }),
      ),
      living ? pick("Wounds", "Blessures") : "STR",
      pick("Equipment and skills", "Équipement et compétences"),
    ];
    const rows = ids.map((id) => {
      const profile: Profile = PROFILES[id];
      const { mov, cc, bs, ph, wip, arm, bts, wounds } = profile;
      const scores = [mov && lengthPair(mov), cc, bs, ph, wip, arm, bts, wounds].map((score) => score ?? NONE);
      return [{ tag: `profile.${id}` }, ...scores, kitOf(profile)];
    });
    return [heading, ...rows].map((row) => row.filter((_, column) => rows.some((one) => one[column] !== NONE)));
  };

export const stunTable: Table = (pick) => [
  [pick("Weapon", "Arme"), pick("Changing ammunition", "Changement de munitions")],
  ...WEAPON_IDS.flatMap((id) => {
    const { stun }: Weapon = WEAPONS[id];
    const cost =
      stun === "free" ? pick("Free", "Gratuit") : pick("Short movement skill", "Compétence courte de mouvement");
    return stun ? [[{ tag: `arms.${id}` }, cost]] : [];
  }),
];
