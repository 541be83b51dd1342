import { type Modifier, thatMatter } from "../../dice/fact.ts";
import type { Ammo } from "./ammunition.ts";
import { hasAny, levelOf, type Profile } from "./profiles.ts";
import type { Rulings } from "./rulings.ts";

export const VISIBILITIES = ["normal", "low", "zero"] as const;
export type Visibility = (typeof VISIBILITIES)[number];

const HAMPERED = -3;
const BLINDED = -6;

/** What stands between a shooter and a target, range apart. */
export interface Sight {
  readonly cover: boolean;
  readonly visibility: Visibility;
  /** The shooter's friends who are in close combat with the target. */
  readonly friendsEngaged: number;
}

function camouflageOf(target: Profile): Modifier | undefined {
  const strong = target.traits.find((trait) => trait === "to-camouflage" || trait === "odd");
  const trait =
    strong ?? target.traits.find((one) => one === "camouflage" || one === "limited-camouflage" || one === "mimetism");
  return trait && { tag: `trait.${trait}`, value: strong ? BLINDED : HAMPERED };
}

/** Camouflage and visibility, less what a multispectral visor sees through. */
export function sightModifiers(looker: Profile, target: Profile, visibility: Visibility): Modifier[] {
  const haze = { tag: `visibility.${visibility}`, value: { normal: 0, low: HAMPERED, zero: BLINDED }[visibility] };
  const penalties = thatMatter([camouflageOf(target), haze]);
  const level = levelOf(looker, "visor");
  const seen = penalties.filter(({ value }) => level >= 2 || value === HAMPERED);
  return thatMatter([
    ...penalties,
    level > 0 && { tag: `trait.visor-${level}`, value: -seen.reduce((sum, { value }) => sum + value, 0) },
  ]);
}

/** Whether what this ammunition leaves on the table hides anything from the shooter. */
export const screensFrom = (ammo: Ammo, shooter: Profile): boolean =>
  ammo.includes("Zero-V") || (ammo.includes("Smoke") && levelOf(shooter, "visor") < 2);

export function shootingModifiers(shooter: Profile, target: Profile, sight: Sight): Modifier[] {
  return thatMatter([
    sight.cover && { tag: "modifier.cover", value: HAMPERED },
    sight.cover && hasAny(shooter, "marksmanship-2") && { tag: "trait.marksmanship-2", value: -HAMPERED },
    ...sightModifiers(shooter, target, sight.visibility),
    { tag: "modifier.into-melee", value: BLINDED * sight.friendsEngaged },
  ]);
}

export function dodgeModifiers(
  dodger: Profile,
  template: "direct" | "impact" | undefined,
  rulings: Rulings,
): Modifier[] {
  const templated = template === "direct" || (template === "impact" && rulings.impactTemplateDodgePenalty);
  const agility = levelOf(dodger, "hyper-dynamics");
  return thatMatter([
    agility > 0 && { tag: `trait.hyper-dynamics-${agility}`, value: 3 * agility },
    templated && { tag: "modifier.template", value: -6 },
    hasAny(dodger, "remote", "tag", "motorcycle") && { tag: "modifier.clumsy", value: -6 },
  ]);
}

/** The radius of a zone of control, and a hacker's reach, in centimetres. */
export const ZONE = 20;
