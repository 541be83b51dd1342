import { Flag, Pencil } from "lucide-react";
import "../../../text/words/scenario.ts";
import { type ReactNode, useState } from "react";
import type { Fact } from "../../../dice/fact.ts";
import { InputError, refuse } from "../../../dice/input-error.ts";
import type { Entry } from "../../../engine/entry.ts";
import { present } from "../../../games/common.ts";
import type { FirefightState } from "../../../games/firefight/index.ts";
import {
  endingOf,
  isScored,
  pointsOf,
  scenarioIn,
  scorersOf,
  scoresItself,
  warringIn,
} from "../../../games/firefight/index.ts";
import type { FirefightEvent, Mission } from "../../../stored/firefight.ts";
import { referees } from "../../game/play.ts";
import { Button, IconButton } from "../../parts/button.tsx";
import { Check } from "../../parts/choices.tsx";
import { More, Notice, placed, Section } from "../../parts/layout.tsx";
import { PastLinks } from "../../replay/links.tsx";
import type { Parcel } from "../../send/parcel.ts";
import { SendButton } from "../../send/send-button.tsx";
import { useWords } from "../../settings.ts";
import { useFirefight } from "../use-firefight.ts";
import { MissionDialog } from "./dialog.tsx";

function standingIn(state: FirefightState, { players, rounds }: Mission): Fact {
  const points = pointsOf(state);
  return {
    tag: "sortie.standing",
    ...players,
    pointsA: points.a,
    pointsB: points.b,
    round: Math.min(state.round, rounds),
    rounds,
  };
}

/** The score in a line. */
export function ScoreLine(): ReactNode {
  const t = useWords();
  const { state } = useFirefight();
  return state.mission && <p className="hint">{t.title(standingIn(state, state.mission))}</p>;
}

function Objectives({ mission: { objectives, players } }: { mission: Mission }): ReactNode {
  const t = useWords();
  const { state, run, table } = useFirefight();
  return (
    <ul className="lines">
      {placed(objectives).map(({ item: objective, place, key }) => {
        const { text, points, by } = objective;
        const isOverruled = scorersOf(objective).some((player) => state.score?.overruled[player].includes(place));
        const notes = [
          by && { tag: "sortie.due", by },
          !scoresItself(state, objective) && { tag: "sortie.by-hand" },
          isOverruled && { tag: "sortie.overruled" },
        ].filter(Boolean);
        return (
          <li key={key}>
            <fieldset className="objective" aria-label={text} disabled={!referees(table)}>
              <strong>{t.signed(points)}</strong>
              <p>
                {text} {notes.length > 0 && <small className="hint">{t("journal.list", { items: notes })}</small>}
              </p>
              <div>
                {scorersOf(objective).map((player) => (
                  <Check
                    key={player}
                    label={players[player]}
                    value={isScored(state, player, place)}
                    onChange={(done) => run({ type: "score", player, objective: place, done })}
                  />
                ))}
              </div>
            </fieldset>
          </li>
        );
      })}
    </ul>
  );
}

/** In place of a turn, once the scenario is over. */
export function Ending(): ReactNode {
  const t = useWords();
  const { state } = useFirefight();
  const ending = endingOf(state);
  if (!ending || !state.mission) return null;
  return (
    <>
      <Notice>{t.title(ending)}</Notice>
      <Objectives mission={state.mission} />
      <PastLinks />
    </>
  );
}

function SaveScenario({ title }: { title: string }): ReactNode {
  const t = useWords();
  const { saved } = useFirefight();
  if (!saved) return null;
  const wrap = async (): Promise<Parcel> => {
    const [{ printFirefightScenario }, { parseFirefightScenario }, { entries }] = await Promise.all([
      import("../../../formats/scenario/firefight/print.ts"),
      import("../../../formats/scenario/firefight/read.ts"),
      saved(),
    ]);
    const scenario = present(scenarioIn(entries as Entry<FirefightEvent>[]));
    try {
      const text = printFirefightScenario(scenario);
      // A file that would not open again is better refused now.
      parseFirefightScenario(text, t.language);
      return { name: title, extension: "yaml", text };
    } catch (cause) {
      if (!(cause instanceof InputError)) throw cause;
      return refuse({ tag: "sortie.unsaved", cause: cause.fact.tag === "yaml.at" ? cause.fact.cause : cause.fact });
    }
  };
  return (
    <div className="row">
      <SendButton label={t("app.send-scenario")} shortcut={t("sortie.export")} wrap={wrap} />
    </div>
  );
}

export function ScenarioSection({ mission }: { mission: Mission }): ReactNode {
  const t = useWords();
  const { state, table } = useFirefight();
  const [editing, setEditing] = useState(false);
  const ending = endingOf(state);
  const edit = referees(table) && (
    <IconButton icon={Pencil} label={t("sortie.edit")} onClick={() => setEditing(true)} />
  );
  return (
    <Section title={mission.title} tools={edit}>
      <p>
        <strong>{t.title(ending ?? standingIn(state, mission))}</strong>
      </p>
      <Objectives mission={mission} />
      <More title={t("sortie.briefing")} startsOpen={state.turn === undefined}>
        {mission.briefing && <p className="briefing">{mission.briefing}</p>}
        {state.map && <p className="hint">{t("sortie.pace-rule", { pace: mission.pace })}</p>}
        <SaveScenario title={mission.title} />
      </More>
      {editing && <MissionDialog onClose={() => setEditing(false)} />}
    </Section>
  );
}

/** For a table with two sides and no scenario yet. */
export function MakeScenario(): ReactNode {
  const t = useWords();
  const { state } = useFirefight();
  const [editing, setEditing] = useState(false);
  if (state.mission || warringIn(state).size < 2) return null;
  return (
    <>
      <Button icon={Flag} onClick={() => setEditing(true)}>
        {t("sortie.make")}
      </Button>
      {editing && <MissionDialog onClose={() => setEditing(false)} />}
    </>
  );
}
