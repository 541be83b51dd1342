import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import {
  dashOf,
  type FireZone,
  idsOf,
  isOut,
  roundsLeftIn,
  runnersOf,
  type Stance,
  stanceTag,
} from "../../games/firefight/index.ts";
import { LIGHT_FIRE_ROUNDS } from "../../rules/barrage/blind-fire.ts";
import type { Character, Route } from "../../stored/firefight.ts";
import { Button, IconButton } from "../parts/button.tsx";
import { TextField } from "../parts/fields.tsx";
import { Form, More } from "../parts/layout.tsx";
import { Chance } from "../parts/odds.tsx";
import { useWords } from "../settings.ts";
import { useSolved } from "../solver/solver.ts";
import { DashDialog } from "./dash.tsx";
import { runnersIn } from "./names.ts";
import { PeopleChips } from "./people-chips.tsx";
import { STANCES, StanceChoice } from "./stance.tsx";
import { among, forSolver, useFirefight } from "./use-firefight.ts";

function WhoRuns(): ReactNode {
  const t = useWords();
  const { state, run } = useFirefight();
  const [names, setNames] = useState("");
  const add = async (): Promise<void> => {
    const sheets = runnersIn(
      names,
      t,
      state.characters.map(({ name }) => name),
    ).map((name) => ({
      name,
      nameOnly: true,
      running: true,
    }));
    if (await run({ type: "add", sheets })) setNames("");
  };
  return (
    <>
      <PeopleChips
        label={t("run.who")}
        hideLabel
        people={state.characters.filter((one) => !isOut(one, state))}
        chosen={idsOf(runnersOf(state))}
        onChange={(ids, running) => run({ type: "edit", ids, change: { running } })}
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
    </>
  );
}

/** Each runner's stance and risk, under the risk of every stance. */
export function Runners({ zone, routes }: { zone: FireZone; routes: readonly Route[] | undefined }): ReactNode {
  const t = useWords();
  const { state, run } = useFirefight();
  const runners = runnersOf(state);
  const [first] = runners;
  // Under light fire, the open is shown as it is for whoever is due a test.
  const due = Number(runners.some(({ openRounds }) => (openRounds + 1) % LIGHT_FIRE_ROUNDS === 0));
  const { value: risks } = useSolved("roundRisks", [STANCES.map((stance) => ({ ...stance, openRounds: due })), zone]);
  const { value: own } = useSolved("runnerRisks", routes && [forSolver(state), routes]);
  const { value: rests } = useSolved("dashOdds", state.dashes?.length ? [forSolver(state)] : undefined);
  const [paced, setPaced] = useState<readonly Character[]>();
  const finished = idsOf(state.dashes?.filter(({ metres }) => metres === 0) ?? []);
  const arrived = among(state.characters, finished).filter((one) => !one.running && !isOut(one, state));
  const progressOf = (runner: Character, untouched: number | undefined): ReactNode => {
    const dash = dashOf(state, runner.id);
    if (!dash) return null;
    const left = { tag: "run.to-go", metres: dash.metres, pace: dash.pace, rounds: roundsLeftIn(dash) };
    return (
      <button type="button" className="line-main hint span-all to-go" onClick={() => setPaced([runner])}>
        {untouched === undefined ? t.title(left) : t("run.rest", { left, untouched })}
      </button>
    );
  };
  const take = (who: readonly Character[]) => (change: Stance) => run({ type: "edit", ids: idsOf(who), change });
  const shared = first && runners.every((one) => stanceTag(one) === stanceTag(first)) ? first : undefined;
  return (
    <>
      <ul className="lines runners">
        {runners.length > 1 && (
          <li className="everyone">
            <span className="hint">{t("run.everyone")}</span>
            <StanceChoice label={t("run.everyone")} value={shared} risks={risks} onChange={take(runners)} />
          </li>
        )}
        {runners.map((runner, place) => (
          <li key={runner.id}>
            <span>
              <strong>{runner.name}</strong>{" "}
              <span className={runner.impacts > 0 ? "error" : "hint inline"}>
                {t.say([
                  { tag: "roster.impacts", count: runner.impacts },
                  ...(runner.openRounds > 0 ? [{ tag: "run.open-rounds", count: runner.openRounds }] : []),
                ])}
              </span>
            </span>
            <Chance value={own?.[place]} />
            <StanceChoice
              label={runner.name}
              value={runner}
              risks={runners.length > 1 ? undefined : risks}
              onChange={take([runner])}
            />
            {progressOf(runner, rests?.[place])}
          </li>
        ))}
        {arrived.map(({ id, name, impacts }) => (
          <li key={id}>
            <span>
              <strong>{name}</strong>{" "}
              <span className="hint inline">
                {t.say([{ tag: "run.across" }, { tag: "roster.impacts", count: impacts }])}
              </span>
            </span>
          </li>
        ))}
      </ul>
      {first && <p className="hint">{t("run.risk")}</p>}
      {first && !state.map && <Button onClick={() => setPaced(runners)}>{t("run.set-dash")}</Button>}
      {paced && <DashDialog runners={paced} onClose={() => setPaced(undefined)} />}
      <More title={t("run.who")} startsOpen={!first}>
        <WhoRuns />
      </More>
    </>
  );
}
