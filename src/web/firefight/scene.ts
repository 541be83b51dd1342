import type { FirefightState } from "../../games/firefight/index.ts";
import {
  bodyOf,
  conditionOf,
  GUN_TOKEN,
  groupTokens,
  hasOdds,
  isOut,
  SCALE,
  tokenName,
} from "../../games/firefight/index.ts";
import type { Character } from "../../stored/firefight.ts";
import "../../text/words/app/tokens.ts";
import type { Badge, Icon } from "../map/icons.ts";
import type { Look, Scene } from "../map/look.ts";
import type { Words } from "../settings.ts";
import { notesOn } from "./notes.ts";

/** By a part of the name of the weapon in hand, so that a pack's own weapons are covered too. */
const BY_WEAPON: readonly (readonly [RegExp, Icon])[] = [
  [/pistol|revolver/, "pistol"],
  [/sniper/, "sniper"],
  [/^machine-gun|autocannon/, "machine-gun"],
  [/launcher|cannon/, "launcher"],
  [/rifle|gun/, "rifle"],
];

function iconOf({ weapons: [main] }: Character): Icon {
  if (!main) return "person";
  return BY_WEAPON.find(([name]) => name.test(main.weapon))?.[1] ?? "soldier";
}

function badgesOf(character: Character, state: FirefightState): Badge[] {
  const has = (tag: string): boolean => conditionOf(character, state).some((fact) => fact.tag === tag);
  if (isOut(character, state)) return [has("health.dead") ? "dead" : "unconscious"];
  const { aiming, covering, running, hidden } = character;
  const badges: (Badge | false)[] = [
    has("health.stunned") && "stunned",
    covering !== false && "firing",
    aiming && "aiming",
    hidden !== "no" && "hidden",
    running && "running",
  ];
  return badges.filter((badge) => badge !== false);
}

function healthOf(character: Character, state: FirefightState): Look["health"] {
  const { wounds, impacts, veiled, nameOnly } = character;
  if (veiled) return undefined;
  if (nameOnly) return { lost: impacts };
  return { lost: wounds, of: hasOdds(state) ? bodyOf(character, state).span : undefined };
}

function lookOf(state: FirefightState, character: Character, team: number, t: Words): Look {
  const { id, name, side, wounds } = character;
  const about = [name, side, wounds > 0 && { tag: "token.wounds", count: wounds }, ...notesOn(character, state)];
  return {
    ...{ id, name, team, shape: "figure", size: SCALE.person, arc: 360 },
    description: t("journal.list", { items: about.filter(Boolean) }),
    icon: iconOf(character),
    portrait: state.portraits?.[id],
    health: healthOf(character, state),
    badges: badgesOf(character, state),
    fallen: isOut(character, state),
  };
}

function fireLookOf(state: FirefightState, id: number, t: Words): Look {
  const name = t.title(tokenName(state, id));
  const icon = id === GUN_TOKEN ? "machine-gun" : "group";
  return { id, name, description: name, team: 1, shape: "thing", icon, badges: [], fallen: false, size: 2, arc: 360 };
}

/** The game as the map draws it. */
export function sceneOf(state: FirefightState, t: Words): Scene | undefined {
  const { map: board, picture, characters, shooters, machineGun, players } = state;
  if (!board) return undefined;
  // The players keep their look, whoever comes out of the fog.
  const sides = [...new Set([players ?? [], characters.map(({ side }) => side)].flat())];
  const fires = [...groupTokens(shooters), ...(machineGun === "none" ? [] : [GUN_TOKEN])];
  const looks = [
    ...characters.map((one) => lookOf(state, one, sides.indexOf(one.side), t)),
    ...fires.map((id) => fireLookOf(state, id, t)),
  ];
  return { board, picture, looks, unit: "m" };
}
