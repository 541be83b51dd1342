import type { Fact } from "../dice/fact.ts";
import { checkWhole } from "../dice/input-error.ts";
import { type Chances, meanOf, probability, Tally } from "../odds/distribution.ts";
import { chanceOf } from "../odds/enumerate.ts";
import type { Tables } from "../packs/tables.ts";
import {
  ACCESSORY_IDS,
  type AccessoryId,
  AIM_IDS,
  type AimId,
  AMMO_IDS,
  type AmmoId,
  FIREARM_LIMITS,
  MODE_IDS,
  type ModeId,
  WEAPONS,
  type Weapon,
  type WeaponId,
} from "../rules/firearms/armoury.ts";
import { daresToCross, fire, type ShotResult } from "../rules/firearms/shot.ts";
import { checkFit, planShot, type Shot } from "../rules/firearms/shot-plan.ts";
import { type Bystander, goesAstray, strayBullets, strayOdds } from "../rules/firearms/stray-bullets.ts";
import { idOf } from "../text/names.ts";
import { type BaseInput, type Basis, basisOf } from "./base.ts";
import { distanceOf, type HarmOdds, harmCharts, harmOdds, ringFacts } from "./blast.ts";
import { lookUp, type Question, required } from "./question.ts";

export interface ShotInput extends BaseInput {
  readonly weapon: WeaponId;
  readonly mode?: ModeId;
  readonly ammo?: AmmoId;
  /** What is in use: night vision in the dark, a bipod or a tripod set up. */
  readonly with?: readonly AccessoryId[];
  readonly aim?: AimId;
  readonly skill?: number;
  readonly gmBonus?: number;
  /** What the wounds, pain or stun of the shooter, and of the target, add to their rolls. */
  readonly condition?: number;
  readonly targetCondition?: number;
  /** In metres. */
  readonly distance?: number;
  readonly onVehicle?: boolean;
  readonly guidance?: number;
  readonly instinct?: number;
  readonly defence?: number;
  readonly destiny?: number;
  readonly armour?: number;
  readonly plating?: number;
  readonly cover?: boolean;
  readonly shield?: boolean;
  /** Those in the line of fire, nearest to the shooter first. */
  readonly bystanders?: readonly { readonly destiny?: number; readonly cover?: boolean }[];
  /** Of someone who would cross the covering fire. */
  readonly courage?: number;
}

interface Cost {
  readonly cartridges: number;
  readonly strayTests: number;
}

export interface ShotOdds extends HarmOdds, Cost {
  readonly hit: number;
  /** Without a heavy weapon's blast, which `damage` includes. */
  readonly directDamage: Chances;
  /** Each bystander's damage. */
  readonly bystanders: readonly Chances[];
  /** The chance of daring to cross, when the mode gives covering fire. */
  readonly crosses?: number;
}

export interface ShotRoll extends ShotResult, Cost {
  readonly bystanders: readonly number[];
  /** Only when `courage` is given and the mode gives covering fire. */
  readonly crosses?: boolean;
}

function shotOf(input: ShotInput, weapon: Weapon, { scoreOf }: Basis): Shot {
  const { score, guidance } = FIREARM_LIMITS;
  return {
    who: { tag: "who.shooter" },
    weapon,
    mode: idOf("mode", MODE_IDS, input.mode ?? weapon.modes[0]),
    ammo: idOf("ammo", AMMO_IDS, input.ammo ?? weapon.ammo[0]),
    accessories: (input.with ?? []).map((name) => idOf("accessory", ACCESSORY_IDS, name)),
    aim: input.aim === undefined ? undefined : idOf("aim", AIM_IDS, input.aim),
    skill: scoreOf("skill", input.skill),
    gmBonus: checkWhole("gm-bonus", input.gmBonus ?? 0, -score, score),
    condition: checkWhole("condition", input.condition ?? 0, -score, score),
    distance: distanceOf(input.distance),
    dark: true,
    onVehicle: !!input.onVehicle,
    guidance: checkWhole("guidance", input.guidance ?? 0, 0, guidance),
    target: {
      who: { tag: "who.target" },
      instinct: scoreOf("instinct", input.instinct),
      defence: scoreOf("defence", input.defence),
      destiny: scoreOf("destiny", input.destiny),
      armour: checkWhole("armour", input.armour ?? 0, 0, score),
      plating: checkWhole("plating", input.plating ?? 0, 0, score),
      cover: !!input.cover,
      shield: !!input.shield,
      condition: checkWhole("condition", input.targetCondition ?? 0, -score, score),
    },
  };
}

function lineOf({ bystanders = [] }: ShotInput, { scoreOf }: Basis): Bystander[] {
  checkWhole("bystanders", bystanders.length, 0, FIREARM_LIMITS.bystanders);
  return bystanders.map(({ destiny, cover }, place) => ({
    who: { tag: "who.nth-bystander", n: place + 1 },
    destiny: scoreOf("destiny", destiny),
    cover: !!cover,
  }));
}

export function shotQuestion(input: ShotInput, ownBase = false, tables?: Tables): Question<ShotOdds, ShotRoll> {
  const [id, weapon] = lookUp<Weapon>("weapon", tables?.weapons ?? WEAPONS, required("weapon", input.weapon));
  const basis = basisOf(input, ownBase, tables);
  const { base, scoreOf, told } = basis;
  const name = { tag: `weapon.${id}` };
  const shot = shotOf(input, weapon, basis);
  checkFit(shot, { tag: "name.with-id", name, id });
  const plan = planShot(shot);
  const line = lineOf(input, basis);
  const courage = scoreOf("courage", input.courage);
  const { cartridges, strayTests, coveringFire } = plan;
  const runner = { tag: "who.crosser" };
  const loadout = {
    tag: "firearms.loadout",
    weapon: name,
    mode: { tag: `mode.${shot.mode}` },
    ammo: { tag: `ammo.${shot.ammo}` },
  };
  return {
    odds() {
      const direct = new Tally();
      let hits = 0;
      const harm = harmOdds(
        (dice) => fire(plan, base, dice),
        (value, chance) => {
          direct.add(value.directDamage, chance);
          if (value.hit) hits += chance;
        },
      );
      const hit = probability(hits);
      const bystanders = strayOdds(plan, hit, line, base).map((damage) => damage.toJSON());
      const odds = { hit, ...harm, directDamage: direct.toJSON(), cartridges, strayTests, bystanders };
      if (coveringFire === undefined) return odds;
      return { ...odds, crosses: chanceOf((dice) => daresToCross(runner, courage, coveringFire, base, dice)) };
    },
    report: (odds) => ({
      answer: [
        { tag: "firearms.odds", hit: odds.hit, damage: meanOf(odds.damage), pain: meanOf(odds.pain) },
        ...line.map(
          ({ who }, place): Fact => ({
            tag: "firearms.stray-odds",
            who,
            chance: 1 - (odds.bystanders[place]?.[0] ?? 0),
          }),
        ),
        ...(odds.crosses === undefined ? [] : [{ tag: "firearms.cross-odds", chance: odds.crosses }]),
      ],
      reasons: [
        loadout,
        plan.attack,
        ...(base.formulas.unaware ? [plan.awareness] : []),
        plan.defence,
        {
          tag: base.isPlain ? "firearms.on-hit" : "firearms.on-hit-by",
          needed: plan.margin,
          formula: base.rules.damage,
          modifiers: plan.damage,
        },
        ...(plan.explosive ? ringFacts(name, plan.explosive) : []),
        { tag: "firearms.range", distance: shot.distance, range: plan.usefulRange },
        { tag: "firearms.cost", cartridges, tests: strayTests },
        told,
      ],
      charts: harmCharts(odds),
    }),
    rule: () => (dice) => {
      dice.tell?.(loadout);
      const result = fire(plan, base, dice);
      const bystanders = goesAstray(plan, result.hit) ? strayBullets(plan, line, base, dice) : line.map(() => 0);
      const crossing = coveringFire !== undefined && input.courage !== undefined;
      const crosses = crossing ? { crosses: daresToCross(runner, courage, coveringFire, base, dice) } : {};
      dice.tell?.({ tag: "firearms.result", damage: result.damage, pain: result.pain });
      return { ...result, cartridges, strayTests, bystanders, ...crosses };
    },
  };
}
