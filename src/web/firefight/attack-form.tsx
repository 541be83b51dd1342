import { Crosshair, Eye, RefreshCw, SkipForward } from "lucide-react";
import type { ReactNode } from "react";
import { tokenOf } from "../../games/board.ts";
import type { Party } from "../../games/firefight/index.ts";
import { hasOdds, nameOfBase, passOf, refusalOf, shotSetUp, whoseTurn } from "../../games/firefight/index.ts";
import { AIM_IDS, FIREARM_LIMITS } from "../../rules/firearms/armoury.ts";
import type { Character } from "../../stored/firefight.ts";
import { LabLink } from "../game/lab-link.tsx";
import { referees } from "../game/play.ts";
import { FirefightSeating } from "../opponent/firefight-seats.tsx";
import { Button } from "../parts/button.tsx";
import { Chips, Segments } from "../parts/choices.tsx";
import { Stepper } from "../parts/fields.tsx";
import { Form, More, Notice, Section } from "../parts/layout.tsx";
import { useWords } from "../settings.ts";
import { AttackTable } from "./attack-table.tsx";
import { CoveringFire } from "./covering-fire.tsx";
import { Handling } from "./handling.tsx";
import { OtherWeapons } from "./other-weapons.tsx";
import { ShotBoard } from "./shot-board.tsx";
import { Surroundings } from "./surroundings.tsx";
import { Targets } from "./targets.tsx";
import { Tolls } from "./tolls.tsx";
import { useBlastDraft } from "./use-blast-draft.ts";
import { among, useFirefight } from "./use-firefight.ts";
import { useScene } from "./use-scene.ts";
import { type Shot, useShot } from "./use-shot.ts";

/** The choices of the table of odds, where there are no odds to give. */
function PlainModes({ shot: { modes, mode, aim, targets, change } }: { shot: Shot }): ReactNode {
  const t = useWords();
  const { state } = useFirefight();
  return (
    <>
      {!state.map && (
        <Segments
          label={t("kind.mode")}
          value={mode}
          options={modes}
          nameOf={(id) => t(`mode.${id}`)}
          onChange={(id) => change({ mode: id })}
        />
      )}
      {targets.length > 0 && (
        <Segments
          label={t("kind.aim")}
          value={aim ?? "body"}
          options={["body", ...AIM_IDS]}
          nameOf={(id) => t(`shoot.at-${id}`)}
          onChange={(id) => change({ aim: id === "body" ? undefined : id })}
        />
      )}
    </>
  );
}

/** On a map the mode comes first, since every badge depends on it. */
function Modes({ shot: { modes, mode, odds, change } }: { shot: Shot }): ReactNode {
  const t = useWords();
  const best = odds?.find((row) => row.best)?.mode;
  return (
    <Chips
      label={t("kind.mode")}
      hideLabel
      inLine
      options={modes}
      chosen={[mode]}
      nameOf={(id) => `${t(`mode.${id}`)}${id === best ? " ★" : ""}`}
      onTap={(id) => change({ mode: id })}
    />
  );
}

/** Each roll to come, with its modifiers. */
function Rolls({ shot }: { shot: Shot }): ReactNode {
  const t = useWords();
  const { state } = useFirefight();
  const { shooter, plan, outlook } = shot;
  const [target] = shot.targets;
  const own = state.base === "own";
  if (!target) return null;
  return (
    <>
      <ul className="hint rolls">
        <li>{t.title(plan.attack)}</li>
        <li>{t.title(plan.awareness)}</li>
        <li>{t.title(plan.defence)}</li>
        <li>{t("firearms.on-hit", { needed: plan.margin, modifiers: plan.damage })}</li>
        {outlook && (
          <li>{t("shoot.means", { damage: outlook.damage, pain: outlook.pain, cartridges: outlook.cartridges })}</li>
        )}
        {target.veiled && <li>{t("shoot.veiled")}</li>}
      </ul>
      <p className="hint">
        {own
          ? t("journal.value", { what: { tag: "entry.base" }, value: { tag: "base.own" } })
          : `${t("shoot.legend")} ${state.base === "pack" ? t("firearms.base", { name: nameOfBase(state) }) : t("firearms.stand-in")}`}
      </p>
      {!own && (
        <LabLink setUp={shotSetUp(state, shooter, target, among(shot.bystanders, shot.line), shot, t("shoot.hands"))} />
      )}
    </>
  );
}

interface Props {
  readonly party: Party;
  readonly shooter: Character;
  readonly title: string;
  /** Beside the title. */
  readonly tools: ReactNode;
  readonly notices: ReactNode;
  /** The list of those who could act instead. */
  readonly others: ReactNode;
  readonly onPick: (id: number, alone: boolean) => void;
}

export function AttackForm({ party, shooter, title, tools, notices, others, onPick }: Props): ReactNode {
  const t = useWords();
  const { state, length, run, table } = useFirefight();
  const shot = useShot(party, shooter);
  const scene = useScene();
  const { spend } = useBlastDraft();
  const { command, first, plan, targets, outlook, distance } = shot;
  const attack = async (): Promise<void> => {
    // A shell that misses is placed among those who were around its target.
    const reach = plan.explosive?.blast.radius;
    const struck = shot.measured && tokenOf(state.map, targets[0]?.id);
    if (reach && struck) spend({ victims: undefined, at: struck.at, floor: struck.floor });
    else if (reach)
      spend({ victims: [...targets.map(({ id }) => ({ id, distance: reach })), ...shot.nearby], at: undefined });
    shot.change({ firedAt: length });
    if (command) await run(command);
  };
  const refusal = command && refusalOf(state, command);
  const isOffered = !!first || (!!command && !refusal);
  const mayPass = referees(table) || party.members.some(({ id }) => id === whoseTurn(state)?.id);
  const verb = t(shot.mode === "melee" ? "shoot.strike" : "shoot.fire");
  const main = first
    ? first.type === "reload"
      ? { icon: RefreshCw, children: t("shoot.reload") }
      : { icon: Eye, children: t("shoot.take-aim") }
    : {
        icon: Crosshair,
        children: !command
          ? t("shoot.choose")
          : outlook && targets.length > 0 && !refusal
            ? `${verb} · ${t.percent(outlook.hit)}`
            : verb,
      };
  const buttons = (
    <>
      {mayPass && (
        <Button icon={SkipForward} onClick={() => run(passOf(party.members))}>
          {t("shoot.pass")}
        </Button>
      )}
      <Button type="submit" look="primary" aria-disabled={!isOffered} {...main} />
    </>
  );
  return (
    <Form plays className="stack fill attack" onSubmit={() => isOffered && (first ? run(first) : attack())}>
      <Section title={title} tools={tools} rule="shot">
        {!scene && <CoveringFire />}
        {notices}
        {scene ? <Modes shot={shot} /> : others}
      </Section>
      <Handling shot={shot} />
      {!scene && <OtherWeapons shot={shot} />}
      <Targets key={party.key} shot={shot} />
      {refusal && !first && !scene && <Notice>{t.title(refusal)}</Notice>}
      {targets.length > 0 && hasOdds(state) && <Tolls shot={shot} />}
      <div className="pair">
        <Stepper
          label={t("modifier.gm")}
          min={-FIREARM_LIMITS.score}
          max={FIREARM_LIMITS.score}
          value={shot.gmBonus}
          onChange={(gmBonus) => shot.change({ gmBonus })}
        />
        <Stepper
          label={t(distance > plan.usefulRange ? "shoot.past-range" : "shoot.distance", { range: plan.usefulRange })}
          decimal
          max={FIREARM_LIMITS.distance}
          value={distance}
          onChange={(value) => shot.correct({ distance: value })}
        />
      </div>
      {targets.length > 0 && hasOdds(state) ? <AttackTable shot={shot} /> : command && <PlainModes shot={shot} />}
      <Surroundings key={`around ${party.key}`} shot={shot} />
      {scene && <CoveringFire />}
      {scene && others}
      <Rolls shot={shot} />
      {!table && (
        <More title={t("computer.seats")} quiet>
          <FirefightSeating />
        </More>
      )}
      {refusal && referees(table) && (
        <More title={t("shoot.overrule")} quiet>
          <Button onClick={attack}>{t("shoot.anyway")}</Button>
        </More>
      )}
      {scene ? (
        <ShotBoard scene={scene} shot={shot} refusal={!first && refusal} onPick={onPick}>
          {buttons}
        </ShotBoard>
      ) : (
        <div className="actions">{buttons}</div>
      )}
    </Form>
  );
}
