import { Crosshair, Eye, RefreshCw, SkipForward } from "lucide-react";
import { type ReactNode, useState } from "react";
import { planAttack } from "../../games/firefight/attack.ts";
import { fightersIn } from "../../games/firefight/estimate.ts";
import { hindranceTo, isMount, reloaded, strokesOf, weaponOf } from "../../games/firefight/kit.ts";
import type { Character, FirefightCommand, Stroke } from "../../games/firefight/schema.ts";
import { modesOf } from "../../games/firefight/shot-odds.ts";
import { whoseTurn } from "../../games/firefight/turns.ts";
import { COVERS } from "../../rules/barrage/blind-fire.ts";
import { AIM_IDS, type AimId, FIREARM_LIMITS, MODES } from "../../rules/firearms/armoury.ts";
import { LabLink } from "../game/lab-link.tsx";
import { Button } from "../parts/button.tsx";
import { Check, Chips, Segments, Select, toggled } from "../parts/choices.tsx";
import { Stepper } from "../parts/fields.tsx";
import { Form, More, Notice, placed, Section } from "../parts/layout.tsx";
import { useRemembered } from "../remembered.ts";
import { useWords } from "../settings.ts";
import { useSolved } from "../solver/solver.ts";
import { AttackTable } from "./attack-table.tsx";
import { LooseNotice, type Placed, Victims } from "./blast.tsx";
import { CoveringFire } from "./covering-fire.tsx";
import { shotSetUp } from "./lab-set-up.ts";
import { type Party, partiesOf } from "./parties.ts";
import { notesOn } from "./roster.tsx";
import { ShotMap, useFacts } from "./shot-map.tsx";
import { among, holds, idsOf, useFirefight } from "./use-firefight.ts";
import { drawn } from "./weapons.tsx";

/** What each shooter did last. */
interface Habit {
  readonly target?: string;
  readonly mode?: Stroke;
  readonly aim?: AimId;
  readonly gmBonus: number;
  readonly distance: number;
  readonly line: readonly number[];
  readonly nearby: Placed;
}

const NOBODY = "nobody";

function Handling({ members }: Pick<Party, "members">): ReactNode {
  const t = useWords();
  const { state, run } = useFirefight();
  const ids = idsOf(members);
  const alone = members.length === 1 ? members[0] : undefined;
  const weapons = alone?.weapons ?? [];
  const [main, ...others] = weapons;
  const arm = (changed: Character["weapons"]): unknown => run({ type: "edit", ids, change: { weapons: changed } });
  return (
    <div className="row">
      {alone && <span className="hint grow wrap-early">{t("journal.list", { items: notesOn(alone, state) })}</span>}
      {members.some((one) => reloaded(one)) && (
        <Button icon={RefreshCw} onClick={() => run({ type: "reload", ids })}>
          {t("shoot.reload")}
        </Button>
      )}
      {alone && strokesOf(alone).includes("aimed") && !alone.aiming && (
        <Button icon={Eye} onClick={() => run({ type: "take-aim", id: alone.id })}>
          {t("shoot.take-aim")}
        </Button>
      )}
      {main?.accessories.some(isMount) && (
        <Check
          label={t("weapons.set-up")}
          value={main.setUp}
          onChange={(setUp) => arm(weapons.with(0, { ...main, setUp }))}
        />
      )}
      {placed(others).map(({ item: held, key }) => (
        <Button key={key} onClick={() => arm(drawn(weapons, held))}>
          {t("shoot.draw", { weapon: { tag: `weapon.${held.weapon}` } })}
        </Button>
      ))}
    </div>
  );
}

function Attack({
  party: { key, members: shooters },
  parties,
  children,
}: {
  party: Party;
  parties: readonly Party[];
  children: ReactNode;
}): ReactNode {
  const t = useWords();
  const { state, spine, run, waiting } = useFirefight();
  const [habit, change] = useRemembered<Habit>(`${spine.id}.shot.${key}`, {
    gmBonus: 0,
    distance: 20,
    line: [],
    nearby: [],
  });
  const { aim, gmBonus } = habit;
  const modes = modesOf(shooters);
  const usable = (mode: Stroke): boolean => shooters.some((shooter) => !hindranceTo(shooter, mode));
  const mode = habit.mode && modes.includes(habit.mode) ? habit.mode : (modes.find(usable) ?? "melee");
  const covers = shooters.length === 1 && mode !== "melee" && !!MODES[mode].covers;
  const apart = (party: Party): boolean => party.members.every((one) => !shooters.includes(one));
  const friendly = (party: Party): number => Number(party.members[0]?.side === shooters[0]?.side);
  const offered = parties
    .filter((party) => apart(party) && (shooters.length > 1 || party.members.length === 1))
    .toSorted((a, b) => friendly(a) - friendly(b));
  const aimedAt = offered.find((party) => party.key === habit.target)?.members ?? [];
  const [shooter, target] = [shooters[0], aimedAt[0]];
  const main = shooters.length === 1 && mode !== "melee" ? shooter?.weapons[0] : undefined;
  const charge = main && weaponOf(main).explosive && main.weapon;
  const [facts, correct, measured] = useFacts(shooter, target, charge, habit, change);
  const { distance } = facts;
  const cover = shooters.length === 1 ? facts.cover : undefined;
  const targets = cover ? aimedAt.map((one) => ({ ...one, cover })) : aimedAt;
  const others = state.characters.filter(
    (one) => !one.nameOnly && !shooters.includes(one) && (shooters.length > 1 || one !== target),
  );
  const line = among(others, facts.line);
  const own = state.base === "own";
  const { value: odds } = useSolved(
    "attackTable",
    target && !own
      ? [{ shooters, targets, line, gmBonus, distance, dark: state.dark, standIn: state.standIn }]
      : undefined,
  );
  if (!shooter) return null;
  const plan = planAttack(shooter, targets[0] ?? shooter, { mode, aim, gmBonus, distance }, state.dark);
  const chosen = odds?.find((one) => one.mode === mode && one.aim === aim);
  const manner = { mode, aim, gmBonus, distance, line: idsOf(line) };
  const nearby = facts.nearby.filter(({ id }) => id !== target?.id && state.characters.some((one) => one.id === id));
  const command: FirefightCommand =
    shooters.length > 1
      ? { type: "volley", shooters: idsOf(shooters), targets: idsOf(targets), ...manner }
      : { type: "shoot", shooter: shooter.id, target: target?.id, nearby: plan.explosive && nearby, cover, ...manner };
  const ready = !!target || (covers && habit.target === NOBODY);
  const nameOf = (id: string): string => offered.find((party) => party.key === id)?.name ?? t("shoot.nobody");
  const canCover = shooters.length === 1 && modes.find((one) => one !== "melee" && MODES[one].covers);
  return (
    <Form className="stack fill" onSubmit={() => ready && run(command)}>
      {children}
      <ShotMap
        shooter={shooter}
        target={target}
        measured={measured}
        range={plan.usefulRange}
        charge={charge}
        onTarget={(id) => change({ target: String(id) })}
      />
      <Handling members={shooters} />
      <Chips
        label={t("shoot.target")}
        inLine={!!state.map}
        options={[...offered.map((party) => party.key), ...(canCover ? [NOBODY] : [])]}
        chosen={[ready ? habit.target : undefined]}
        nameOf={nameOf}
        onTap={(id) => change(id === NOBODY && canCover ? { target: id, mode: canCover } : { target: id })}
      />
      <div className="pair">
        <Stepper
          label={t("modifier.gm")}
          min={-FIREARM_LIMITS.score}
          max={FIREARM_LIMITS.score}
          value={gmBonus}
          onChange={(value) => change({ gmBonus: value })}
        />
        <Stepper
          label={t(distance > plan.usefulRange ? "shoot.past-range" : "shoot.distance", { range: plan.usefulRange })}
          decimal
          max={FIREARM_LIMITS.distance}
          value={distance}
          onChange={(value) => correct({ distance: value })}
        />
      </div>
      {target && !own && (
        <AttackTable
          modes={modes}
          odds={odds}
          mode={mode}
          aim={aim}
          onChoose={(id, called) => change({ mode: id, aim: called })}
        />
      )}
      {target && !own && <LabLink setUp={shotSetUp(state, shooter, targets[0] ?? target, line, manner)} />}
      {own && (
        <>
          <Segments
            label={t("kind.mode")}
            value={mode}
            options={modes}
            nameOf={(id) => t(`mode.${id}`)}
            onChange={(id) => change({ mode: id })}
          />
          <Segments
            label={t("kind.aim")}
            value={aim ?? "body"}
            options={["body", ...AIM_IDS]}
            nameOf={(id) => t(`shoot.at-${id}`)}
            onChange={(id) => change({ aim: id === "body" ? undefined : id })}
          />
        </>
      )}
      {cover && (
        <Select
          label={t("shoot.measured-cover")}
          value={cover}
          options={COVERS}
          nameOf={(id) => t(`cover.${id}`)}
          onChange={(id) => correct({ cover: id })}
        />
      )}
      <More title={t("shoot.line", { count: line.length })}>
        <Chips
          label={t("shoot.line-hint")}
          ordered
          options={idsOf(others)}
          chosen={idsOf(line)}
          nameOf={(id) => among(others, [id])[0]?.name ?? ""}
          onTap={(id) => correct({ line: toggled(idsOf(line), id) })}
        />
      </More>
      {charge && (
        <Victims
          charge={charge}
          label={t("shoot.nearby")}
          except={target?.id}
          victims={nearby}
          onChange={(victims) => correct({ nearby: victims })}
        />
      )}
      <Check label={t("entry.dark")} value={state.dark} onChange={(dark) => run({ type: "set", change: { dark } })} />
      {target && (
        <ul className="hint">
          <li>{t.title(plan.attack)}</li>
          <li>{t.title(plan.awareness)}</li>
          <li>{t.title(plan.defence)}</li>
          <li>{t("firearms.on-hit", { needed: plan.margin, modifiers: plan.damage })}</li>
          {chosen && <li>{t("shoot.toll", { pain: chosen.pain, fells: chosen.fells })}</li>}
          {target.veiled && <li>{t("shoot.veiled")}</li>}
          <li>{t(own ? "base.own" : "firearms.stand-in")}</li>
        </ul>
      )}
      {!waiting && (
        <div className="actions">
          <Button icon={SkipForward} onClick={() => run({ type: "next-turn" })}>
            {t("shoot.pass")}
          </Button>
          <Button type="submit" look="primary" icon={Crosshair} aria-disabled={!ready}>
            {!ready
              ? t("shoot.choose")
              : [t(mode === "melee" ? "shoot.strike" : "shoot.fire"), chosen && t.percent(chosen.hit)]
                  .filter(Boolean)
                  .join(" · ")}
          </Button>
        </div>
      )}
    </Form>
  );
}

export function ShootPanel(): ReactNode {
  const t = useWords();
  const { state, table } = useFirefight();
  const current = whoseTurn(state);
  // A shooter picked by hand holds until the turn moves on.
  const turn = `${state.round} ${current?.id}`;
  const [picked, setPicked] = useState<{ turn: string; key: string }>();
  const parties = partiesOf(fightersIn(state));
  const own = parties.filter(({ members }) => members.every(({ id }) => holds(table, id)));
  const party =
    own.find(({ key }) => picked?.turn === turn && key === picked.key) ??
    own.find(({ key }) => key === String(current?.id)) ??
    (table && own[0]);
  if (!party) return <Notice>{t("shoot.empty")}</Notice>;
  return (
    <Attack party={party} parties={parties}>
      <Section title={t("firefight.turn-of", { round: state.round, who: current?.name })} rule="shot">
        <LooseNotice />
        <CoveringFire />
        <Chips
          label={t("shoot.shooter")}
          inLine
          options={own.map(({ key }) => key)}
          chosen={[party.key]}
          nameOf={(id) => parties.find(({ key }) => key === id)?.name ?? ""}
          onTap={(key) => setPicked({ turn, key })}
        />
      </Section>
    </Attack>
  );
}
