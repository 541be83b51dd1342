import type { MeasuredShot } from "../../games/firefight/index.ts";
import { type AttackOdds, fightersIn, modesOf, planAttack, weaponOf } from "../../games/firefight/index.ts";
import { type AimId, MODES } from "../../rules/firearms/armoury.ts";
import type { ShotPlan } from "../../rules/firearms/shot-plan.ts";
import type { Character, Charge, FirefightCommand, Stroke } from "../../stored/firefight.ts";
import { useRemembered } from "../remembered.ts";
import { useSolved } from "../solver/solver.ts";
import { foesOf, type Party, partiesOf } from "./parties.ts";
import { type Facts, useFacts } from "./use-facts.ts";
import { among, idsOf, useFirefight } from "./use-firefight.ts";
import { type Readying, readyingFor, usualMode, usualTargets } from "./usual-shot.ts";
import { vulnerableIn } from "./victims.tsx";

/** In place of a target: covering fire alone. */
export const NOBODY = "nobody";

/** What a shooter did last. */
interface Habit extends Facts {
  readonly targets: readonly string[];
  readonly mode?: Stroke;
  readonly aim?: AimId;
  readonly gmBonus: number;
  /** The targets for which `line` and `nearby` were given: another target has other people around it. */
  readonly around?: string;
}

const NO_HABIT: Habit = { targets: [], gmBonus: 0, distance: 20, line: [], nearby: [] };

/** An attack as it stands on the screen. */
export interface Shot extends Facts, Pick<Habit, "aim" | "gmBonus"> {
  readonly shooter: Character;
  readonly shooters: readonly Character[];
  readonly foes: readonly Character[];
  readonly offered: readonly Party[];
  /** The keys of the parties aimed at. */
  readonly chosen: readonly string[];
  readonly targets: readonly Character[];
  /** Who could be in the line. */
  readonly bystanders: readonly Character[];
  readonly modes: readonly Stroke[];
  readonly mode: Stroke;
  /** The mode in which it could lay covering fire with no target. */
  readonly coveringMode: Stroke | undefined;
  readonly charge: Charge | undefined;
  readonly measured: MeasuredShot | undefined;
  readonly plan: ShotPlan;
  readonly odds: readonly AttackOdds[] | undefined;
  readonly outlook: AttackOdds | undefined;
  /** Nothing until it has a target. */
  readonly command: FirefightCommand | undefined;
  /** What must be done before it. */
  readonly first: Readying | undefined;
  change(change: Partial<Pick<Habit, "targets" | "mode" | "aim" | "gmBonus">>): void;
  correct(change: Partial<Facts>): void;
}

const covers = (mode: Stroke): boolean => mode !== "melee" && !!MODES[mode].covers;

export function useShot({ key, members: shooters }: Party, shooter: Character): Shot {
  const { state, spine } = useFirefight();
  const [habit, change] = useRemembered(`${spine.id}.shot.${key}`, NO_HABIT);
  const { aim, gmBonus } = habit;
  const alone = shooters.length === 1;
  const modes = modesOf(shooters);
  const mode = usualMode(shooters, habit.mode);

  const foes = foesOf(shooter, state.characters);
  const others = fightersIn(state).filter((one) => !shooters.includes(one));
  const offered = partiesOf(others, alone ? [] : ["side", "group"]);
  const laneOnly = alone && covers(mode) && habit.targets.includes(NOBODY);
  // On a map, the first foe in the list may be anywhere.
  const parties = laneOnly ? [] : usualTargets(offered, alone && state.map ? [] : foes, habit.targets);
  const chosen = laneOnly ? [NOBODY] : parties.map((party) => party.key);
  const aimedAt = [...new Set(parties.flatMap(({ members }) => members))];
  const [target] = aimedAt;

  const main = alone && mode !== "melee" ? shooter.weapons[0] : undefined;
  const charge = main && weaponOf(main).explosive && main.weapon;
  const around = chosen.join();
  const typed = habit.around === around ? habit : { ...habit, line: [], nearby: [] };
  const [facts, correct, measured] = useFacts(shooter, target, charge, typed, (fixed) =>
    change({ ...typed, ...fixed, around }),
  );
  const { distance } = facts;
  const cover = alone ? facts.cover : undefined;
  const targets = cover ? aimedAt.map((one) => ({ ...one, cover })) : aimedAt;
  const bystanders = vulnerableIn(state).filter((one) => !shooters.includes(one) && (!alone || one !== target));
  const line = among(bystanders, facts.line);
  const nearby = facts.nearby.filter(({ id }) => id !== target?.id && state.characters.some((one) => one.id === id));

  const { dark, standIn } = state;
  const { value: odds } = useSolved(
    "attackTable",
    target && state.base === "stand-in" ? [{ shooters, targets, line, gmBonus, distance, dark, standIn }] : undefined,
  );
  const manner = { mode, aim, gmBonus, distance, line: idsOf(line) };
  const command: FirefightCommand = alone
    ? { type: "shoot", shooter: shooter.id, target: target?.id, nearby: charge ? nearby : undefined, cover, ...manner }
    : { type: "volley", shooters: idsOf(shooters), targets: idsOf(targets), ...manner };
  return {
    ...{ shooter, shooters, foes, offered, chosen, targets, bystanders, modes, ...manner },
    ...{ cover, nearby, charge, measured, odds, change, correct },
    coveringMode: alone ? modes.find(covers) : undefined,
    plan: planAttack(shooter, targets[0] ?? shooter, manner, dark),
    outlook: odds?.find((one) => one.mode === mode && one.aim === aim),
    command: chosen.length > 0 ? command : undefined,
    first: readyingFor(shooters, mode),
  };
}
