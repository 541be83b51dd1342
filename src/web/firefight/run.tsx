import { Footprints, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { LONGEST_LABEL } from "../../games/common.ts";
import { isOut } from "../../games/firefight/cast.ts";
import { densityUnder, type FireZone } from "../../games/firefight/fire-zone.ts";
import { runnersOf } from "../../games/firefight/run-commands.ts";
import { FIREFIGHT_LIMITS, type ShooterGroup } from "../../games/firefight/schema.ts";
import { GUN_RANGES } from "../../rules/barrage/blind-fire.ts";
import { CommandDialog } from "../game/command-dialog.tsx";
import { Button, IconButton } from "../parts/button.tsx";
import { Check, Chips, Segments } from "../parts/choices.tsx";
import { Stepper, TextField } from "../parts/fields.tsx";
import { Form, More, Section } from "../parts/layout.tsx";
import { Chance } from "../parts/odds.tsx";
import { useRemembered } from "../remembered.ts";
import { useWords, type Words } from "../settings.ts";
import { useSolved } from "../solver/solver.ts";
import { Crossing, StanceSelect } from "./crossing.tsx";
import { Route } from "./route.tsx";
import { DensityTable, GroupFields, Shooters, USUAL_GROUP } from "./shooters.tsx";
import { among, idsOf, useFirefight } from "./use-firefight.ts";

/** Names between commas, or just how many. */
function namesIn(text: string, t: Words, before: number): string[] {
  if (/^\s*\d+\s*$/.test(text)) {
    return Array.from({ length: Math.min(Number(text), FIREFIGHT_LIMITS.characters + 1) }, (_, place) =>
      t("run.nth", { n: before + place + 1 }),
    );
  }
  return text
    .split(/[,;]/)
    .map((name) => name.trim().slice(0, LONGEST_LABEL))
    .filter(Boolean);
}

function Start(): ReactNode {
  const t = useWords();
  const { state, run } = useFirefight();
  const [group, change] = useRemembered<ShooterGroup>("run-shooters", USUAL_GROUP);
  const [names, setNames] = useState(state.characters.length > 0 ? "" : "4");
  return (
    <Form
      className="stack fill"
      onSubmit={() => run({ type: "start-run", shooters: group, names: namesIn(names, t, state.characters.length) })}
    >
      <Section title={t("run.title")} rule="density">
        <TextField label={t("run.names")} required={state.characters.length === 0} value={names} onChange={setNames} />
        <GroupFields group={group} change={change} />
        <DensityTable shooters={[group]} />
      </Section>
      <div className="actions">
        <Button type="submit" look="primary" icon={Footprints}>
          {t("run.start")}
        </Button>
      </div>
    </Form>
  );
}

function Runners({ zone }: { zone: FireZone }): ReactNode {
  const t = useWords();
  const { state, run } = useFirefight();
  const runners = runnersOf(state);
  const able = state.characters.filter((one) => !isOut(one, state));
  const [names, setNames] = useState("");
  const { value: risks } = useSolved("roundRisks", [
    runners.map(({ cover, hidden, openRounds }) => ({ cover, hidden, openRounds })),
    zone,
  ]);
  const add = async (): Promise<void> => {
    const sheets = namesIn(names, t, state.characters.length).map((name) => ({ name, nameOnly: true, running: true }));
    if (await run({ type: "add", sheets })) setNames("");
  };
  return (
    <>
      <ul className="lines runners">
        {runners.map((runner, place) => (
          <li key={runner.id}>
            <span className="line-main">
              <strong>{runner.name}</strong>
              <span className="hint">
                {t.say([
                  { tag: "roster.impacts", count: runner.impacts },
                  ...(runner.openRounds > 0 ? [{ tag: "run.open-rounds", count: runner.openRounds }] : []),
                ])}
              </span>
            </span>
            <StanceSelect
              label={runner.name}
              value={runner}
              onChange={(change) => run({ type: "edit", ids: [runner.id], change })}
            />
            <Chance value={risks?.[place]} />
          </li>
        ))}
      </ul>
      {runners.length > 0 && <p className="hint">{t("run.risk")}</p>}
      {runners.length > 1 && (
        <StanceSelect
          label={t("run.everyone")}
          onChange={(change) => run({ type: "edit", ids: idsOf(runners), change })}
        />
      )}
      <More title={t("run.who")} startsOpen={runners.length === 0}>
        <Chips
          label={t("run.who")}
          hideLabel
          options={idsOf(able)}
          chosen={idsOf(runners)}
          nameOf={(id) => among(able, [id])[0]?.name ?? ""}
          onTap={(id) => run({ type: "edit", ids: [id], change: { running: !idsOf(runners).includes(id) } })}
        />
        <Form onSubmit={add}>
          <TextField
            label={t("run.names")}
            required
            value={names}
            onChange={setNames}
            after={<IconButton type="submit" icon={Plus} label={t("app.add")} />}
          />
        </Form>
      </More>
    </>
  );
}

function Pace(): ReactNode {
  const t = useWords();
  const { state, run } = useFirefight();
  const [roundSeconds, setSeconds] = useState<number>();
  return (
    <>
      <Button onClick={() => setSeconds(state.roundSeconds)}>
        {t("journal.value", { what: { tag: "entry.roundSeconds" }, value: state.roundSeconds })}
      </Button>
      {state.characters.some(({ nameOnly }) => !nameOnly) && (
        <Check
          label={t("entry.impactsWound")}
          value={state.impactsWound}
          onChange={(impactsWound) => run({ type: "set", change: { impactsWound } })}
        />
      )}
      {roundSeconds !== undefined && (
        <CommandDialog
          title={t("entry.roundSeconds")}
          label={t("app.save")}
          command={{ type: "set", change: { roundSeconds } }}
          onClose={() => setSeconds(undefined)}
        >
          <Stepper
            label={t("entry.roundSeconds")}
            min={1}
            max={FIREFIGHT_LIMITS.seconds}
            value={roundSeconds}
            onChange={setSeconds}
          />
          <p className="hint">{t("run.seconds-hint")}</p>
        </CommandDialog>
      )}
    </>
  );
}

export function RunPanel(): ReactNode {
  const t = useWords();
  const { state, run, waiting } = useFirefight();
  const { shooters, machineGun, roundSeconds, clock } = state;
  const zone = { shooters, machineGun, roundSeconds, clock, pack: state.pack };
  if (shooters.length === 0 && machineGun === "none") return <Start />;
  return (
    <>
      <Section
        title={t("run.heading", {
          round: clock.round + 1,
          seconds: clock.seconds,
          density: { tag: `density.${densityUnder(shooters, state.pack)?.density ?? "none"}` },
        })}
        rule="blind-fire"
      >
        <Route zone={zone} />
        <Runners zone={zone} />
        <More title={t("run.plan")}>
          <Crossing zone={zone} runners={Math.max(1, runnersOf(state).length)} />
        </More>
      </Section>
      <Section title={t("entry.shooters")} rule="density">
        <Shooters />
        <DensityTable shooters={shooters} />
        <Segments
          label={t("entry.machineGun")}
          value={machineGun}
          options={["none", ...GUN_RANGES]}
          nameOf={(id) => t(`run.gun-${id}`)}
          onChange={(id) => run({ type: "set", change: { machineGun: id } })}
        />
        <Pace />
      </Section>
      {!waiting && (
        <div className="actions">
          <Button look="primary" icon={Footprints} onClick={() => run({ type: "run-round" })}>
            {t("run.next")}
          </Button>
        </div>
      )}
    </>
  );
}
