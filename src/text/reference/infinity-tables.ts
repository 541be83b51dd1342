import type { Detail } from "../../dice/fact.ts";
import { AMMO_KINDS, type Ammo, type Effect, type Save, savesOf } from "../../rules/infinity/ammunition.ts";
import { BOOTY } from "../../rules/infinity/booty.ts";
import { RULINGS } from "../../rules/infinity/rulings.ts";
import { type Band, type Template, WEAPON_IDS, WEAPONS, type Weapon } from "../../rules/infinity/weapons.ts";
import { type Settings, USUAL_SETTINGS } from "../../stored/campaign/settings.ts";
import { signed } from "../numbers.ts";
import { Speaker } from "../say.ts";
import "../words/campaign.ts";
import { NONE } from "./cells.ts";
import type { Both, Section } from "./section.ts";

export type Table = NonNullable<Section["table"]>;
type Picker = Parameters<Table>[0];

const [ENGLISH, FRENCH] = [new Speaker("en"), new Speaker("fr")];

/** For words of the catalogue that go inside a longer text. */
const wordsOf = (detail: Detail): Both => [ENGLISH.say(detail), FRENCH.say(detail)];

/** A paragraph that ends by naming its settings as the app labels them. */
export function withSettings(en: string, fr: string, ...settings: (keyof Settings)[]): Both {
  const names = settings.map((setting) => wordsOf({ tag: `setting.${setting}` }));
  const plural = settings.length > 1 ? "s" : "";
  return [
    `${en} Setting${plural}: ${names.map(([name]) => `“${name}”`).join(", ")}.`,
    `${fr} Réglage${plural} : ${names.map(([, name]) => `« ${name} »`).join(", ")}.`,
  ];
}

export const settingsTable =
  (settings: Partial<Settings>): Table =>
  (pick) => [
    [pick("Setting", "Réglage"), pick("Default", "Par défaut")],
    ...(Object.keys(settings) as (keyof Settings)[]).map((setting) => {
      const value = USUAL_SETTINGS[setting];
      const label = { tag: `setting.${setting}` };
      if (typeof value !== "number") return [label, value ? pick("Yes", "Oui") : pick("No", "Non")];
      return [label, { tag: "cell.labelled", what: label, value }];
    }),
  ];

export const bandsOf = (bands: readonly Band[]): string =>
  bands.map(([upTo, modifier]) => `≤${upTo} (${modifier ? signed(modifier, "en") : 0})`).join(", ");

const ammoOf = (ammo: Ammo, pick: Picker): string =>
  ammo.map((kind) => pick(...wordsOf({ tag: `round.${kind}` }))).join("+");

const TEMPLATES: Readonly<Record<Template, Both>> = {
  circular: ["circular", "circulaire"],
  "small-teardrop": ["small teardrop", "petite larme"],
  "large-teardrop": ["large teardrop", "grande larme"],
};

const REACHES = {
  contact: ["Contact", "Au contact"],
  direct: ["Direct template", "Gabarit direct"],
  placed: ["Placed", "Se pose"],
} as const;

function damageOf({ damage }: Weapon): Detail {
  if (typeof damage === "number") return damage || NONE;
  return damage.ph ? `PH${signed(damage.ph, "en")}` : "PH";
}

function notesOn(weapon: Weapon, pick: Picker): string {
  const notes = [
    weapon.sidearm && pick("also in close combat", "sert aussi au corps à corps"),
    weapon.thrown && pick("rolled on PH", "jet de PH"),
    weapon.onWip && pick("rolled on WIP", "jet de VOL"),
    weapon.guided && pick("guided", "tir guidé"),
    weapon.uses && pick(`uses: ${weapon.uses}`, `utilisations : ${weapon.uses}`),
    weapon.parabolic && pick("parabolic", "tir parabolique"),
    weapon.electronic && pick("sensitive to E/M", "sensible à l’E/M"),
  ];
  return notes.filter(Boolean).join(", ") || NONE;
}

export const weaponTable: Table = (pick) => [
  [
    pick("Weapon", "Arme"),
    pick("Range, cm", "Portée, cm"),
    pick("Damage", "Dommage"),
    pick("Burst", "Rafale"),
    pick("Ammunition", "Munitions"),
    pick("Template", "Gabarit"),
    "Notes",
  ],
  ...WEAPON_IDS.map((id) => {
    const weapon: Weapon = WEAPONS[id];
    const { reach, modes } = weapon;
    const templates = modes.map((mode) => mode.templates?.map((one) => pick(...TEMPLATES[one])).join(", ") ?? NONE);
    return [
      { tag: `arms.${id}` },
      typeof reach === "string" ? pick(REACHES[reach][0], REACHES[reach][1]) : bandsOf(reach),
      damageOf(weapon),
      modes.map(({ burst }) => burst).join(" / "),
      modes.map(({ ammo }) => ammoOf(ammo, pick)).join(" / "),
      modes.some((mode) => mode.templates) ? templates.join(" / ") : NONE,
      notesOn(weapon, pick),
    ];
  }),
];

const SAVED_ON: Readonly<Record<Save["on"], Both>> = {
  arm: ["ARM", "BLI"],
  bts: ["BTS", "PB"],
  ph: ["PH−6", "PH−6"],
  none: ["none", "aucun"],
};

const EFFECTS: Readonly<Record<Effect, Both>> = {
  wound: ["a wound", "une blessure"],
  kill: ["dead", "mort"],
  disable: ["disabled", "hors service"],
  immobilise: ["glued", "englué"],
  stun: ["unconscious", "inconscient"],
  blind: ["blinded", "aveuglé"],
  paralyse: ["immobilised", "immobilisé"],
};

const rolledAs = ({ rolls, on }: Save, pick: Picker): string =>
  `${on === "none" ? "" : `${rolls} × `}${pick(...SAVED_ON[on])}`;

const failedAs = ({ effect, wounds }: Save, pick: Picker): string =>
  wounds ? pick(`${wounds} wounds`, `${wounds} blessures`) : pick(...EFFECTS[effect]);

export const ammunitionTable: Table = (pick) => [
  [pick("Ammunition", "Munition"), pick("Saves for each hit", "Jets par touche"), pick("Each failure", "Chaque échec")],
  ...AMMO_KINDS.map((kind) => {
    const { main, second } = savesOf([kind], RULINGS);
    const saves = [main, second].filter((save) => save !== undefined);
    return [
      { tag: `round.${kind}` },
      saves.map((save) => rolledAs(save, pick)).join(" + ") || NONE,
      saves.map((save) => failedAs(save, pick)).join(" + ") || NONE,
    ];
  }),
];

export const bootyTable: Table = (pick) => [
  ["d20", { tag: "trait.booty" }],
  ...BOOTY.map(({ upTo, arm, weapon, trait }, row) => {
    const from = (BOOTY[row - 1]?.upTo ?? 0) + 1;
    const prize = arm ? pick(`+${arm} ARM`, `+${arm} en BLI`) : { tag: weapon ? `arms.${weapon}` : `trait.${trait}` };
    return [from === upTo ? upTo : `${from}–${upTo}`, prize];
  }),
];
