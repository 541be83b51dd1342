import type { Attack, AttackRow, Party, Readying, Sighted, Sighting } from "../../games/firefight/index.ts";
import {
  type AttackOdds,
  attackOptions,
  bystandersOf,
  foesOf,
  gapBetween,
  hasOdds,
  idsOf,
  nearbyOf,
  planAttack,
  readyingFor,
  seenThrough,
  shellOf,
  sightingOf,
  USUAL_DISTANCE,
  usualMode,
  usualTargets,
  volleySighting,
} from "../../games/firefight/index.ts";
import type { AimId } from "../../rules/firearms/armoury.ts";
import type { ShotPlan } from "../../rules/firearms/shot-plan.ts";
import type { Character, Charge, Placed, Stroke } from "../../stored/firefight.ts";
import { toggled } from "../parts/choices.tsx";
import { useRemembered } from "../remembered.ts";
import { useSolved } from "../solver/solver.ts";
import type { Corrections } from "./use-corrections.ts";
import { useCorrections } from "./use-corrections.ts";
import { among, forSolver, useFirefight } from "./use-firefight.ts";

/** In place of a target: covering fire alone. */
export const NOBODY = "nobody";

/** What a shooter did last. */
interface Habit extends Corrections {
  readonly targets: readonly string[];
  readonly mode?: Stroke;
  readonly aim?: AimId;
  readonly gmBonus: number;
  /** The targets for which `line` and `nearby` were given: another target has other people around it. */
  readonly around?: string;
  /** The round and targets for which `aim` and `gmBonus` were given. */
  readonly occasion?: string;
  /** The journal's length when they were fired with. They are spent once it grows, and not if the roll is given up. */
  readonly firedAt?: number;
  /** For whom `distance` was typed, and how many distances the game then had. A later one of the game's replaces it. */
  readonly paced?: { readonly around: string; readonly after: number };
}

const NO_HABIT: Habit = { targets: [], gmBonus: 0, distance: USUAL_DISTANCE, line: [], nearby: [] };

/** An attack as it stands on the screen. */
export interface Shot extends Sighting, Pick<Habit, "aim" | "gmBonus"> {
  readonly nearby: Placed;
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
  readonly plan: ShotPlan;
  readonly odds: readonly AttackRow[] | undefined;
  /** The odds of the chosen mode and called shot. */
  readonly outlook: AttackOdds | undefined;
  /** On a map, the foes in sight. */
  readonly sighted: readonly Sighted[] | undefined;
  /** Nothing until it has a target. */
  readonly command: Attack | undefined;
  /** What must be done before it. */
  readonly first: Readying | undefined;
  change(change: Partial<Pick<Habit, "targets" | "mode" | "aim" | "gmBonus" | "firedAt">>): void;
  correct(change: Corrections): void;
  /** Takes a party's key, or `NOBODY`. A volley adds one person to its targets, or drops them. */
  aimAt(key: string): void;
}

export function useShot({ key, members: shooters }: Party, shooter: Character): Shot {
  const { state, spine, length } = useFirefight();
  const [habit, remember] = useRemembered(`${spine.id}.shot.${key}`, NO_HABIT);
  const alone = shooters.length === 1;
  const { modes, coveringModes, offered } = attackOptions(state, shooters);
  const mode = usualMode(shooters, habit.mode);

  const foes = foesOf(shooter, state.characters);
  const laneOnly = coveringModes.includes(mode) && habit.targets.includes(NOBODY);
  // On a map, the first foe in the list may be anywhere.
  const parties = laneOnly ? [] : usualTargets(offered, alone && state.map ? [] : foes, habit.targets);
  const chosen = laneOnly ? [NOBODY] : parties.map((party) => party.key);
  const aimedAt = [...new Set(parties.flatMap(({ members }) => members))];
  const [target] = aimedAt;

  const charge = alone ? shellOf(shooter, mode) : undefined;
  const bystanders = bystandersOf(state, shooters, target);
  const sightingWith = (given: Corrections): Sighting =>
    !alone && target
      ? volleySighting(state, { shooters: idsOf(shooters), ...given }, target.id)
      : sightingOf(state, { shooter: shooter.id, target: target?.id, ...given });
  const nearbyWith = ({ nearby }: Corrections): Placed =>
    charge ? nearbyOf(state, charge, { target: target?.id, nearby }) : [];

  const around = chosen.join();
  const occasion = `${state.round} ${around}`;
  const { aim, gmBonus } = habit.occasion === occasion && (habit.firedAt ?? length) === length ? habit : NO_HABIT;
  const change = (changed: Partial<Habit>): void =>
    remember({ aim, gmBonus, occasion, firedAt: undefined, ...changed });
  const gaps = state.distances ?? [];
  const gap = gapBetween(state, idsOf(shooters), target?.id);
  const isRetyped = !!gap && habit.paced?.around === around && gaps.indexOf(gap) < habit.paced.after;
  const distance = gap && !isRetyped ? gap.metres : habit.distance;
  const typed = { ...habit, distance, ...(habit.around !== around && { line: [], nearby: [] }) };
  const { measured } = sightingWith({});
  const [corrections, correct] = useCorrections(measured && [measured, nearbyWith({})], typed, (fixed) =>
    remember({ ...typed, ...fixed, around, paced: { around, after: gaps.length } }),
  );
  // Someone may have left the table since they were ticked.
  const given = {
    distance: corrections.distance,
    line: corrections.line && idsOf(among(bystanders, corrections.line)),
  };
  const own = {
    cover: corrections.cover,
    nearby: charge ? corrections.nearby?.filter(({ id }) => state.characters.some((one) => one.id === id)) : undefined,
  };
  const sighting = sightingWith(alone ? { ...given, ...own } : given);
  const targets = alone ? aimedAt.map((one) => seenThrough(one, sighting)) : aimedAt;

  const command: Attack = alone
    ? { type: "shoot", shooter: shooter.id, target: target?.id, mode, aim, gmBonus, ...given, ...own }
    : { type: "volley", shooters: idsOf(shooters), targets: idsOf(targets), mode, aim, gmBonus, ...given };
  // The chosen row is asked for first, so that it never waits for the table.
  const isAimed = target || (laneOnly && state.map);
  const solvable = isAimed && hasOdds(state) ? forSolver(state) : undefined;
  const { value: outlook } = useSolved("attackOdds", solvable && [solvable, command]);
  const { value: sighted } = useSolved(
    "foesInSight",
    state.map && [forSolver(state), { shooters: idsOf(shooters), mode }],
  );
  const { value: odds } = useSolved(
    "attackTable",
    target && solvable && [solvable, { ...command, mode: "melee", aim: undefined }],
  );
  const coveringMode = coveringModes.includes(mode) ? mode : coveringModes[0];
  const isPerson = (one: string): boolean => offered.some(({ key, members }) => key === one && members.length === 1);
  const aimAt = (one: string): void =>
    one === NOBODY
      ? change({ targets: [one], mode: coveringMode })
      : change({ targets: !alone && isPerson(one) ? toggled(chosen.filter(isPerson), one) : [one] });
  return {
    ...{ shooter, shooters, foes, offered, chosen, targets, bystanders, modes, mode, aim, gmBonus },
    ...{ ...sighting, charge, odds, outlook, sighted, coveringMode, change, correct, aimAt },
    line: idsOf(among(bystanders, sighting.line)),
    cover: alone ? sighting.cover : undefined,
    nearby: nearbyWith(own),
    plan: planAttack(shooter, targets[0] ?? shooter, { mode, aim, gmBonus, distance: sighting.distance }, state),
    command: chosen.length > 0 ? command : undefined,
    first: readyingFor(shooters, mode),
  };
}
