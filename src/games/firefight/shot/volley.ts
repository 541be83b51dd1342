import type { Rule } from "../../../dice/dice.ts";
import { item } from "../../../dice/fact.ts";
import { refuse } from "../../../dice/input-error.ts";
import type { Dealing, Harm, Stage } from "../../../engine/referee.ts";
import type { ShotPlan } from "../../../rules/firearms/shot-plan.ts";
import { goesAstray } from "../../../rules/firearms/stray-bullets.ts";
import type { Character, Stroke } from "../../../stored/firefight.ts";
import { present } from "../../common.ts";
import { faceTarget } from "../board/commands.ts";
import { keepDistance } from "../board/distances.ts";
import type { Volley } from "../board/sighting.ts";
import { isOut } from "../model/base.ts";
import type { FirefightReferee } from "../model/cast.ts";
import { Cast, idsOf } from "../model/cast.ts";
import { casualties } from "../model/casualties.ts";
import { dealKnown, passing, thenBooked } from "../model/dealing.ts";
import type { FirefightFact } from "../model/facts.ts";
import { namesOf, toldManner, whoIs } from "../model/facts.ts";
import { holdsHeavyWeapon, reloaded } from "../model/kit.ts";
import { memo } from "../model/memo.ts";
import { reveal } from "../model/revealed.ts";
import { endTurnOf } from "../turn/turns.ts";
import type { Strike } from "./attack.ts";
import { cartridgesSpent, firing, planAttack, rollShot, spendShot } from "./attack.ts";
import type { Struck } from "./strays.ts";
import { isScattered, oneStruckBy, straysAlong } from "./strays.ts";
import type { Mark, Stretch } from "./volley-plan.ts";
import { marksOf, stretchesOf, strokeInVolley } from "./volley-plan.ts";

/** A standing target, with the wounds and pain that it has by now. */
type Awaiting = readonly [id: number, wounds: number, pain: number];

/** All that the rest of a volley depends on. */
interface Progress {
  /** Whose turn it is to be shot comes first. Those whom no remaining shot can reach are forgotten. */
  readonly queue: readonly Awaiting[];
  /** The target of the shot whose bullets are now straying. */
  readonly past?: number;
  /** The first shooter who found nobody left standing. */
  readonly stoppedAt?: number;
}

/** One shooter's part. Without a mode, they reload or hold their fire. */
interface Part {
  readonly shooter: Character;
  readonly place: number;
  readonly mode: Stroke | undefined;
  /** How many shots come after this one. */
  readonly later: number;
}

/** A volley's plan, and the stages that roll it. */
class Fusillade {
  readonly #command: Volley;
  readonly #cast: Cast;
  readonly #referee: FirefightReferee;
  readonly #marks: ReadonlyMap<number, Mark>;
  /** The targets who may fall to a stray before their turn. */
  readonly #inLine: ReadonlySet<number>;
  readonly #stretches: ReadonlyMap<number, readonly Stretch[]>;

  constructor(command: Volley, marks: readonly Mark[], cast: Cast, referee: FirefightReferee) {
    this.#command = command;
    this.#cast = cast;
    this.#referee = referee;
    this.#marks = new Map(marks.map((mark) => [mark.target.id, mark]));
    const isTarget = (id: number): boolean => this.#marks.has(id);
    this.#inLine = new Set(marks.flatMap(({ line }) => idsOf(line).filter(isTarget)));
    this.#stretches = new Map(marks.map(({ target, line }) => [target.id, stretchesOf(line, isTarget)]));
  }

  planOf(shooter: Character, mode: Stroke, mark?: Mark): ShotPlan {
    const { aim, gmBonus } = this.#command;
    const manner = { mode, aim, gmBonus, distance: mark?.distance ?? 0 };
    return planAttack(shooter, mark?.target ?? shooter, manner, this.#cast.scene);
  }

  stagesOf(part: Part): Stage<Progress>[] {
    const { shooter, mode } = part;
    const telling = (fact: FirefightFact): Stage<Progress>[] =>
      this.#referee.isHeard ? [passing(({ stoppedAt }) => stoppedAt === undefined && this.#referee.tell(fact))] : [];
    const who = whoIs(shooter);
    if (!mode)
      return telling(
        reloaded(shooter) ? { tag: "firefight.reloads", who, count: 1 } : { tag: "firefight.holds-fire", who },
      );
    // Cartridges and strays are the same whoever the target is.
    const spray = this.planOf(shooter, mode);
    const strays = this.#strayStages(part, spray);
    const covers = spray.coveringFire === undefined ? [] : telling({ tag: "firefight.covers", who });
    return [this.#shotStage(part, mode, spray, strays.length > 0), ...strays, ...covers];
  }

  #shotStage({ shooter, place, later }: Part, mode: Stroke, spray: ShotPlan, hasLine: boolean): Stage<Progress> {
    const referee = this.#referee;
    const rules = memo<Rule<Strike>>();
    return (progress) => {
      const [first, ...others] = progress.queue;
      if (!first) return { queue: [], stoppedAt: progress.stoppedAt ?? place };
      const [id] = first;
      const mark = present(this.#marks.get(id));
      if (referee.isHeard) {
        const how = toldManner(mode, undefined);
        referee.tell({
          tag: "firefight.shoots",
          audience: "everyone",
          who: whoIs(shooter),
          target: whoIs(mark.target),
          how,
        });
      }
      const rule = rules(id, () => firing(this.planOf(shooter, mode, mark), this.#cast.base));
      const result = rollShot(referee, id, rule);
      referee.count("cartridges", cartridgesSpent(shooter, spray));
      const queue = this.#reachable([...others, ...this.#after(first, result)], later);
      return hasLine && goesAstray(spray, result.hit) ? { queue, past: id } : { queue };
    };
  }

  #strayStages({ later }: Part, spray: ShotPlan): Stage<Progress>[] {
    const referee = this.#referee;
    const longest = Math.max(...Array.from(this.#stretches.values(), ({ length }) => length));
    const length = !goesAstray(spray, false) ? 0 : isScattered(spray) ? longest : Math.min(1, longest);
    return Array.from({ length }, (_, step): Stage<Progress> => {
      const dealings = memo<{ strays: Required<Dealing>; struck: Rule<Struck | undefined> }>();
      return (progress) => {
        const { past, queue } = progress;
        if (past === undefined) return progress;
        const stretch = isScattered(spray) ? this.#stretches.get(past)?.[step] : this.#marks.get(past)?.line;
        const onward = step + 1 < length ? { past } : {};
        if (!stretch?.length) return { queue, ...onward };
        const { strays, struck } = dealings(past, () => {
          const along = straysAlong(spray, stretch, this.#cast.scene);
          return { strays: along, struck: oneStruckBy(along) };
        });
        if (!queue.some(([id]) => this.#inLine.has(id) && strays.ids.includes(id))) {
          referee.deal(strays);
          return { queue, ...onward };
        }
        const victim = struck(referee.dice);
        if (victim) dealKnown(referee, victim.id, victim.harm);
        const left = queue.flatMap((one) => (one[0] === victim?.id ? this.#after(one, victim.harm) : [one]));
        return { queue: this.#reachable(left, later), ...onward };
      };
    });
  }

  /** The target with this harm, or nothing once it falls. */
  #after([id, wounds, pain]: Awaiting, harm: Harm): Awaiting[] {
    const now = { out: false, traits: this.#cast.get(id).traits, wounds: wounds + harm.damage, pain: pain + harm.pain };
    if (isOut(now, this.#cast.scene)) return [];
    return [[id, now.wounds, now.pain]];
  }

  /** Each target who is sure to stand until their turn takes one of the shots that are left. */
  #reachable(queue: readonly Awaiting[], shots: number): readonly Awaiting[] {
    let reached = 0;
    for (let left = shots; left > 0 && reached < queue.length; reached++) {
      if (!this.#inLine.has(item(queue, reached)[0])) left--;
    }
    return queue.slice(0, reached);
  }
}

function partsOf(shooters: readonly Character[], wanted: Stroke): Part[] {
  const modes = shooters.map((shooter) => strokeInVolley(shooter, wanted));
  let later = modes.filter(Boolean).length;
  return shooters.map((shooter, place) => {
    const mode = modes[place];
    if (mode) later--;
    return { shooter, place, mode, later };
  });
}

/** The shooters take the standing targets in turn. One whose magazine is empty reloads instead. */
export function volley(command: Volley, referee: FirefightReferee): void {
  const cast = new Cast(referee.state);
  const shooters = [...new Set(command.shooters)].filter((id) => !cast.isOut(id)).map(cast.get);
  const targets = namesOf(command.targets.map(cast.get));
  referee.announce({ tag: "firefight.volley", audience: "everyone", who: namesOf(shooters), targets }, "volley");
  cast.expect(command.line ?? []);
  const marks = marksOf(command, cast);
  if (marks.length === 0) refuse({ tag: "refusal.empty-volley" });
  const fusillade = new Fusillade(command, marks, cast, referee);
  const parts = partsOf(shooters, command.mode);
  const isIdle = ({ shooter, mode }: Part): boolean => !mode && !reloaded(shooter);
  if (parts.every(isIdle)) refuse({ tag: "refusal.idle-volley" });
  if (command.distance !== undefined && command.mode !== "melee")
    keepDistance({ from: command.shooters, to: command.targets, metres: command.distance }, referee);
  // A heavy weapon that waits keeps its own turn.
  const actors = parts
    .filter((part) => !isIdle(part) || !holdsHeavyWeapon(part.shooter))
    .map(({ shooter }) => shooter.id);
  const settle = passing(({ stoppedAt }: Progress) => {
    const after = new Cast(referee.state);
    for (const { shooter, mode } of parts.slice(0, stoppedAt)) {
      const weapons = mode ? undefined : reloaded(shooter);
      if (mode) spendShot(after, shooter.id, fusillade.planOf(shooter, mode));
      if (weapons) after.change(shooter.id, { weapons });
    }
    after.suffer(referee.dealt);
    const fired = parts.slice(0, stoppedAt).flatMap(({ shooter, mode }) => (mode ? [shooter.id] : []));
    reveal(fired, referee);
    // Each turns to the target that was theirs as the volley began.
    for (const [place, id] of fired.entries()) faceTarget(referee, id, item(marks, place % marks.length).target.id);
    endTurnOf(actors, after, referee);
    if (referee.isHeard) referee.conclude(casualties(after, { tag: "firefight.nobody-hurt" }));
  });
  const queue = marks.map(({ target }): Awaiting => [target.id, target.wounds, target.pain]);
  const stages = parts.flatMap((part) => fusillade.stagesOf(part));
  referee.resolve(thenBooked<Progress>({ queue }, stages, settle));
}
