import { refuse } from "../../../dice/input-error.ts";
import { daresToCross } from "../../../rules/firearms/shot.ts";
import type { FirefightCommand, Sheet, Stroke } from "../../../stored/firefight.ts";
import type { Of } from "../../common.ts";
import { faceTarget } from "../board/commands.ts";
import { Cast, type FirefightReferee } from "../model/cast.ts";
import { casualties } from "../model/casualties.ts";
import { hindranceTo, reloaded, strokesOf, weaponOf } from "../model/kit.ts";
import { namesOf } from "../turn/table-commands.ts";
import { endTurnOf } from "../turn/turns.ts";
import { attack, isSheltered, planAttack } from "./attack.ts";
import { blastAll } from "./blast-commands.ts";

function insistOnAble(cast: Cast, id: number, referee: FirefightReferee): void {
  referee.insist(!cast.isOut(id), { tag: "refusal.out", who: cast.get(id).name });
}

export function shoot(command: Of<FirefightCommand, "shoot">, referee: FirefightReferee): void {
  const { mode, aim, line, nearby = [] } = command;
  const cast = new Cast(referee.state);
  const shooter = cast.get(command.shooter);
  const aimedAt = command.target === undefined ? undefined : cast.get(command.target);
  const target = aimedAt && { ...aimedAt, cover: command.cover ?? aimedAt.cover };
  const how = [{ tag: `mode.${mode}` }, ...(aim ? [{ tag: `aim.${aim}` }] : [])];
  const title = {
    tag: target ? "firefight.shoots" : "firefight.lays-fire",
    who: shooter.name,
    target: target?.name,
    how,
  };
  const rule = mode === "melee" ? "hand-to-hand" : "shot";
  referee.announce(title, target ? rule : "covering-fire");
  cast.expect([...line, ...nearby.map(({ id }) => id)]);
  const plan = planAttack(shooter, target ?? shooter, command, cast.scene.dark);
  if (aimedAt === shooter || (!target && plan.coveringFire === undefined)) refuse({ tag: "refusal.no-target" });
  insistOnAble(cast, shooter.id, referee);
  const hindrance = hindranceTo(shooter, mode);
  if (hindrance) referee.insist(false, hindrance);
  referee.insist(!target || !isSheltered(target, mode), { tag: "refusal.full-cover", who: target?.name });
  const charge = plan.explosive && shooter.weapons[0]?.weapon;
  referee.insist(!charge || !cast.scene.loose, { tag: "refusal.loose" });
  const hit = attack(cast, shooter.id, target?.id, plan, line, referee.dice);
  if (plan.explosive && hit)
    blastAll(
      cast,
      plan.explosive,
      nearby.filter(({ id }) => id !== target?.id),
      referee.dice,
    );
  faceTarget(referee, shooter.id, target?.id);
  endTurnOf([shooter.id], cast, referee);
  const miss = target ? "firefight.miss" : "firefight.lane";
  const toll = casualties(cast, { tag: hit ? "firefight.harmless" : miss });
  referee.conclude(target && !hit && cast.harmed().length > 0 ? { tag: "firefight.miss-but", toll } : toll);
  if (!charge || hit) return;
  referee.emit({ type: "loose", loose: { charge, tested: [] } });
  referee.conclude({ tag: "firefight.shell-loose", toll: cast.harmed().length > 0 ? toll : undefined });
}

/** The mode that was asked for if this shooter can use it, or else the first that they can. */
export function strokeInVolley(shooter: Sheet, wanted: Stroke): Stroke | undefined {
  if (wanted === "melee") return wanted;
  const [main] = shooter.weapons;
  // Each shell needs its own distances.
  if (!main || weaponOf(main).explosive) return undefined;
  return [wanted, ...strokesOf(shooter)].find((mode) => mode !== "melee" && !hindranceTo(shooter, mode));
}

/** The shooters take the standing targets in turn. One whose magazine is empty reloads instead. */
export function volley(command: Of<FirefightCommand, "volley">, referee: FirefightReferee): void {
  const cast = new Cast(referee.state);
  const shooters = [...new Set(command.shooters)].filter((id) => !cast.isOut(id));
  const who = namesOf(shooters.map(cast.get));
  referee.announce({ tag: "firefight.volley", who, targets: namesOf(command.targets.map(cast.get)) }, "volley");
  cast.expect(command.line);
  const firing = new Set(shooters);
  const open = command.targets.filter((id) => !firing.has(id) && !isSheltered(cast.get(id), command.mode));
  if (shooters.length === 0 || open.every(cast.isOut)) refuse({ tag: "refusal.empty-volley" });
  const line = command.line.filter((id) => !firing.has(id));
  let next = 0;
  for (const id of shooters) {
    const shooter = cast.get(id);
    const mode = strokeInVolley(shooter, command.mode);
    if (!mode) {
      const weapons = reloaded(shooter);
      if (weapons) cast.change(id, { weapons });
      referee.tell({ tag: weapons ? "firefight.reloads" : "firefight.holds-fire", who: shooter.name, count: 1 });
      continue;
    }
    let target: number | undefined;
    for (let tried = 0; tried < open.length && target === undefined; tried++) {
      const candidate = open[next++ % open.length];
      if (candidate !== undefined && !cast.isOut(candidate)) target = candidate;
    }
    if (target === undefined) break;
    referee.tell({
      tag: "firefight.shoots",
      who: shooter.name,
      target: cast.get(target).name,
      how: { tag: `mode.${mode}` },
    });
    attack(
      cast,
      id,
      target,
      planAttack(shooter, cast.get(target), { ...command, mode }, cast.scene.dark),
      line,
      referee.dice,
    );
  }
  endTurnOf(shooters, cast, referee);
  referee.conclude(casualties(cast, { tag: "firefight.nobody-hurt" }));
}

export function takeAim({ id }: Of<FirefightCommand, "take-aim">, referee: FirefightReferee): void {
  const cast = new Cast(referee.state);
  const character = cast.get(id);
  referee.announce({ tag: "firefight.takes-aim", who: character.name }, "modes");
  insistOnAble(cast, id, referee);
  referee.insist(strokesOf(character).includes("aimed"), {
    tag: "refusal.no-mode",
    who: character.name,
    mode: { tag: "mode.aimed" },
  });
  cast.change(id, { aiming: true, covering: false });
  endTurnOf([id], cast, referee);
}

export function cross(command: Of<FirefightCommand, "cross">, referee: FirefightReferee): void {
  const cast = new Cast(referee.state);
  const { name: who, courage } = cast.get(command.id);
  const { name: shooter, covering } = cast.get(command.shooter);
  referee.announce({ tag: "firefight.crosses", who, shooter }, "covering-fire");
  insistOnAble(cast, command.id, referee);
  referee.insist(covering !== false && !cast.isOut(command.shooter), { tag: "refusal.not-covering", who: shooter });
  const dares = daresToCross(who, courage, covering || 0, cast.base, referee.dice);
  referee.conclude({ tag: dares ? "firearms.dares" : "firearms.pinned", who });
}
