import type { SkillId } from "../../../stored/campaign/kinds.ts";
import { SKILL_IDS } from "../../../stored/campaign/kinds.ts";
import { picked } from "../../common.ts";
import { BERSERK } from "../abilities/berserk.ts";
import { HEALING } from "../abilities/healing.ts";
import { OBSERVERS } from "../abilities/observers.ts";
import { REPEATERS } from "../abilities/repeaters.ts";
import { SAPPER } from "../abilities/sapper.ts";
import { SMOKE } from "../abilities/smoke.ts";
import { SUPPRESSION } from "../abilities/suppression.ts";
import { ENTER } from "../deployment/enter.ts";
import type { Deed, TravelDeed } from "../model/deed.ts";
import { isTravel } from "../model/deed.ts";
import { COMBAT } from "./combat.ts";
import { GRAPPLE } from "./grapple.ts";
import { HACKING } from "./hacking.ts";
import { MOVEMENT } from "./movement.ts";
import { OBJECTS } from "./objects.ts";
import type { Cost, Move, Skill } from "./skill.ts";
import { SUPPORT } from "./support.ts";
import { VEHICLES } from "./vehicles.ts";

const ROWS: Readonly<Record<SkillId, Skill>> = {
  ...MOVEMENT,
  ...ENTER,
  ...COMBAT,
  ...BERSERK,
  ...SAPPER,
  ...SUPPORT,
  ...HACKING,
  ...OBJECTS,
  ...VEHICLES,
  ...GRAPPLE,
  ...SMOKE,
  ...SUPPRESSION,
  ...OBSERVERS,
  ...HEALING,
  ...REPEATERS,
};

const COLUMNS = [...new Set(Object.values(ROWS).flatMap(Object.keys))] as (keyof Skill)[];

/** Every row is given every column: rows of one shape are several times quicker to read. */
export const SKILLS = picked(
  Object.fromEntries(SKILL_IDS.map((id) => [id, picked(ROWS[id], COLUMNS)])) as typeof ROWS,
  SKILL_IDS,
);

export const skillOf = ({ deed }: Pick<Move, "deed">): Skill => SKILLS[deed.skill];

export const costOf = (move: Move, { cost }: Skill = skillOf(move)): Cost =>
  typeof cost === "string" ? cost : cost(move);

/** Movement that needs no roll: all that a marker can do unseen, or the bearer of a large object at all. */
export const isPlainMovement = (move: Move): boolean => costOf(move) === "movement" && !skillOf(move).test?.(move);

export const costsLong = (move: Move): boolean => costOf(move) === "long";

/** It follows a path that its player draws, or that the rules impose. */
export const travels = (deed: Deed): deed is TravelDeed => isTravel(deed) && !!SKILLS[deed.skill].moves;

/** Whether a marker that does this stays face down. */
export const staysHidden = (move: Move): boolean => isPlainMovement(move) || !!skillOf(move).sneaks;
