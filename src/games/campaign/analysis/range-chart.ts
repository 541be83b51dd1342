import { InputError } from "../../../dice/input-error.ts";
import { forecastOf } from "../../../engine/forecast.ts";
import type { Ammo } from "../../../rules/infinity/ammunition.ts";
import type { FireMode, Weapon } from "../../../rules/infinity/weapons.ts";
import { modesOf, TEMPLATE_SIZES } from "../../../rules/infinity/weapons.ts";
import type { CampaignCommand, Sheet } from "../../../stored/campaign/schema.ts";
import { present } from "../../common.ts";
import { type AttackDeed, newOrder } from "../model/deed.ts";
import { weaponOf } from "../model/pieces.ts";
import { type CampaignState, START } from "../model/state.ts";
import { pieceFrom, sheetOf } from "../model/stored.ts";
import { attacksOf } from "../order/attacks.ts";
import { contactWith } from "../order/sight.ts";
import { campaignRules } from "../rules.ts";
import { isRanged } from "../skills/arming.ts";
import { moveOf } from "../skills/skill.ts";
import { declare } from "./declare.ts";

/** One order's shot at a target that does not react. */
export interface BandShot {
  /** What each die must roll, at most. Absent for a template that simply hits. */
  readonly needs: number | undefined;
  /** The chance that the target is worse off in any way. */
  readonly hurt: number;
  readonly falls: number;
  readonly isEstimate: boolean;
}

export interface BandRow {
  /** In centimetres: beyond `from`, up to and including `upTo`. */
  readonly from: number;
  readonly upTo: number;
  /** Absent where the rules refuse the shot. */
  readonly open: BandShot | undefined;
  readonly covered: BandShot | undefined;
}

export interface ModeChart {
  readonly weapon: string;
  readonly ammo: Ammo;
  readonly burst: number;
  readonly damage: number;
  readonly bands: readonly BandRow[];
}

export interface RangeChart {
  readonly target: Pick<Sheet, "arm" | "bts" | "wounds">;
  readonly modes: readonly ModeChart[];
}

const [SHOOTER, TARGET] = [1, 2];

/** They say how a model comes by its orders, and nothing of its aim. */
const OF_ORDERS = new Set<string>(["impetuous", "irregular", "remote", "synchronised"]);

/** The trooper, fresh and alone in the open, with a usual foe. */
function firingRange({ pack, mission }: CampaignState, sheet: Sheet, stunLoaded: string[]): CampaignState {
  const usual = sheetOf("trooper", "", "a");
  const { cc, bs, ph, wip, weapons } = sheet;
  const traits = sheet.traits.filter((trait) => !OF_ORDERS.has(trait));
  const shooter = { ...usual, cc, bs, ph, wip, weapons, traits, stunLoaded, id: SHOOTER };
  return {
    ...START,
    ...{ pack, laid: true, phase: "play", turn: 1, lastId: TARGET },
    mission: { ...START.mission, rules: mission.rules },
    pool: { ...START.pool, groups: [1] },
    pieces: [shooter, { ...sheetOf("trooper", "", "b"), id: TARGET }].map(pieceFrom),
  };
}

/** The order, then every pass that brings it to its dice. */
function unanswered(state: CampaignState, command: CampaignCommand): CampaignCommand[] {
  const { state: next, resolves } = declare(state, command);
  if (resolves || !next.order) return [command];
  const pass: CampaignCommand =
    next.order.stage === "aros" ? { type: "react", aros: [] } : { type: "second", deeds: [], contacts: [] };
  return [command, ...unanswered(next, pass)];
}

type Fired = BandShot & Pick<ModeChart, "burst" | "damage">;

function fired(state: CampaignState, deed: AttackDeed, range: number, cover: boolean): Fired | undefined {
  const contacts = [{ ...contactWith(SHOOTER, TARGET, range), cover }];
  try {
    const commands = unanswered(state, { type: "order", source: "pool", deeds: [deed], contacts });
    const { tolls, margin } = forecastOf(campaignRules, state, commands);
    const [attack] = attacksOf(moveOf(state, newOrder("pool", [SHOOTER], contacts), deed));
    const { roll, hits = 1, strike } = present(attack);
    const { hurt = 0, falls = 0 } = tolls.get(TARGET) ?? {};
    return {
      needs: roll?.target,
      burst: roll?.burst ?? hits,
      damage: strike.damage,
      hurt,
      falls,
      isEstimate: !!margin,
    };
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

const limitsOf = ({ reach }: Weapon, { templates }: FireMode): number[] =>
  typeof reach === "string" ? [TEMPLATE_SIZES[templates?.[0] ?? "small-teardrop"]] : reach.map(([upTo]) => upTo);

function chartsOf(state: CampaignState, sheet: Sheet, weapon: string): ModeChart[] {
  const held = weaponOf(state, weapon);
  return (isRanged(held) ? modesOf(held) : []).flatMap((fire, mode) => {
    const scene = firingRange(state, sheet, mode < held.modes.length ? [] : [weapon]);
    const deed: AttackDeed = { by: SHOOTER, skill: "shoot", target: TARGET, weapon, mode };
    const bands = limitsOf(held, fire).map((upTo, place, limits) => ({
      from: limits[place - 1] ?? 0,
      upTo,
      open: fired(scene, deed, upTo, false),
      covered: fired(scene, deed, upTo, true),
    }));
    const first = bands.find(({ open }) => open)?.open;
    return first ? { weapon, ammo: fire.ammo, burst: first.burst, damage: first.damage, bands } : [];
  });
}

/** Each of a trooper's guns, by mode and range band, under this game's house rules. Every figure is an order played out. */
export function rangeChartOf(state: CampaignState, sheet: Sheet): RangeChart {
  const { arm, bts, wounds } = sheetOf("trooper", "", "b");
  const modes = [...new Set(sheet.weapons)].flatMap((weapon) => chartsOf(state, sheet, weapon));
  return { target: { arm, bts, wounds }, modes };
}
