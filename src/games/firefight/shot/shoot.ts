import { refuse } from "../../../dice/input-error.ts";
import type { Stage } from "../../../engine/referee.ts";
import type { ShotPlan } from "../../../rules/firearms/shot-plan.ts";
import { goesAstray } from "../../../rules/firearms/stray-bullets.ts";
import type { Character, Charge, Placed } from "../../../stored/firefight.ts";
import { faceTarget } from "../board/commands.ts";
import { keepDistance } from "../board/distances.ts";
import type { Shoot } from "../board/sighting.ts";
import { aroundTarget, nearbyOf, seenThrough, sightingOf } from "../board/sighting.ts";
import type { FirefightReferee } from "../model/cast.ts";
import { Cast, idsOf } from "../model/cast.ts";
import { casualties } from "../model/casualties.ts";
import { shellOf } from "../model/charges.ts";
import { passing } from "../model/dealing.ts";
import type { FirefightFact } from "../model/facts.ts";
import { toldManner, whoIs } from "../model/facts.ts";
import { hindranceTo } from "../model/kit.ts";
import { reveal } from "../model/revealed.ts";
import { endTurnOf, insistOnAble } from "../turn/turns.ts";
import { cartridgesSpent, firing, isSheltered, planAttack, rollShot, spendShot } from "./attack.ts";
import { blastOn, stunAll, tellShelters } from "./blast-commands.ts";
import { straysAlong } from "./strays.ts";

/** All that is settled before a die is thrown. */
interface Planned {
  readonly shooter: Character;
  readonly target: Character | undefined;
  readonly plan: ShotPlan;
  readonly line: readonly Character[];
  /** The weapon, when it fires a shell. */
  readonly charge: Charge | undefined;
  readonly nearby: Placed;
}

function planned(command: Shoot, cast: Cast, referee: FirefightReferee): Planned {
  const { mode, aim, gmBonus } = command;
  const shooter = cast.get(command.shooter);
  const aimedAt = command.target === undefined ? undefined : cast.get(command.target);
  const sighting = sightingOf(cast.scene, command);
  const target = aimedAt && seenThrough(aimedAt, sighting);
  const [who, how] = [whoIs(shooter), toldManner(mode, aim)];
  const rule = mode === "melee" ? "hand-to-hand" : "shot";
  if (target)
    referee.announce({ tag: "firefight.shoots", audience: "everyone", who, target: whoIs(target), how }, rule);
  else referee.announce({ tag: "firefight.lays-fire", who, how }, "covering-fire");
  const line = [...new Set(sighting.line)].filter((id) => id !== shooter.id && id !== target?.id).map(cast.get);
  cast.expect(idsOf(command.nearby ?? []));
  const plan = planAttack(shooter, target ?? shooter, { mode, aim, gmBonus, distance: sighting.distance }, cast.scene);
  if (aimedAt === shooter || (!target && plan.coveringFire === undefined)) refuse({ tag: "refusal.no-target" });
  insistOnAble(cast, shooter.id, referee);
  const hindrance = hindranceTo(shooter, mode);
  if (hindrance) referee.insist(false, hindrance);
  if (target) referee.insist(!isSheltered(target, mode), { tag: "refusal.full-cover", who: whoIs(target) });
  const charge = shellOf(shooter, mode);
  referee.insist(!charge || !cast.scene.loose, { tag: "refusal.loose" });
  return { shooter, target, plan, line, charge, nearby: charge ? nearbyOf(cast.scene, charge, command) : [] };
}

function outcomeOf({ target, charge }: Planned, hit: boolean, cast: Cast): FirefightFact {
  const miss = target ? "firefight.miss" : "firefight.lane";
  const toll = casualties(cast, { tag: hit ? "firefight.harmless" : miss });
  const harms = cast.harmed().length > 0;
  if (charge && !hit) return { tag: "firefight.shell-loose", toll: harms ? toll : undefined };
  return target && !hit && harms ? { tag: "firefight.miss-but", toll } : toll;
}

function applyShot(shot: Planned, hit: boolean, referee: FirefightReferee): void {
  const { shooter, target, plan, charge, nearby } = shot;
  const cast = new Cast(referee.state);
  spendShot(cast, shooter.id, plan);
  cast.suffer(referee.dealt);
  if (plan.explosive && hit) stunAll(cast, plan.explosive, nearby);
  reveal([shooter.id], referee);
  faceTarget(referee, shooter.id, target?.id);
  endTurnOf([shooter.id], cast, referee);
  if (charge && !hit) referee.emit({ type: "loose", loose: { charge, tested: [] } });
  if (referee.isHeard) referee.conclude(outcomeOf(shot, hit, cast));
}

const forget: Stage<boolean> = () => false;

/** The shot, its stray bullets, then its shell's blast. Each stage hands on whether it hit. */
export function shoot(command: Shoot, referee: FirefightReferee): void {
  const cast = new Cast(referee.state);
  const shot = planned(command, cast, referee);
  const { shooter, target, plan, line, nearby } = shot;
  const rule = firing(plan, cast.base);
  const strays = straysAlong(plan, line, cast.scene);
  const blast = plan.explosive && blastOn(cast, plan.explosive, nearby);
  const strike: Stage<boolean> = () => !!target && rollShot(referee, target.id, rule).hit;
  const stray = passing((hit: boolean) => {
    if (line.length > 0 && goesAstray(plan, hit)) referee.deal(strays);
    if (plan.coveringFire !== undefined) referee.tell({ tag: "firefight.covers", who: whoIs(shooter) });
  });
  const settle: Stage<boolean> = (hit) => {
    if (shot.charge && hit && referee.isHeard)
      tellShelters(aroundTarget(cast.scene, shot.charge, target?.id), nearby, referee);
    if (blast && hit) referee.deal(blast);
    applyShot(shot, hit, referee);
    return false;
  };
  if (target && command.distance !== undefined && command.mode !== "melee")
    keepDistance({ from: [shooter.id], to: [target.id], metres: command.distance }, referee);
  referee.count("cartridges", cartridgesSpent(shooter, plan));
  referee.resolve({
    start: false,
    stages: [strike, stray, settle],
    quickest(tollsOnly) {
      // Only a shell changes a standing as it is settled.
      const end = tollsOnly && !blast ? forget : settle;
      // A burst strays whether it hits or not, so its strays can wait until the branches are one again.
      return plan.burst ? [strike, end, stray] : [strike, stray, end];
    },
  });
}
