import { ChevronUp, Dices, Play, Plus, RefreshCw, RotateCcw, Warehouse } from "lucide-react";
import { lazy, type ReactNode, useState } from "react";
import {
  bodyOf,
  hasOdds,
  isBarrageTurn,
  isOut,
  isUnderFire,
  nameOfBase,
  reloaded,
  whoseTurn,
} from "../../games/firefight/index.ts";
import type { Character } from "../../stored/firefight.ts";
import { referees } from "../game/play.ts";
import { Button, IconButton } from "../parts/button.tsx";
import { More, Section } from "../parts/layout.tsx";
import { Gauge } from "../parts/odds.tsx";
import { PrintButton } from "../print/print-button.tsx";
import { EnlistButton } from "../rosters/enlist-button.tsx";
import { useWords } from "../settings.ts";
import { AddDialog } from "./add-dialog.tsx";
import { ArmouryDialog } from "./armoury.tsx";
import { BaseGame } from "./base-game.tsx";
import { EditDialog } from "./edit-dialog.tsx";
import { Forecast } from "./forecast.tsx";
import { KeepSides } from "./keep-sides.tsx";
import { notesOn, pointsLeft } from "./notes.ts";
import { ScenarioChoice } from "./scenario/choice.tsx";
import { MakeScenario, ScenarioSection } from "./scenario/score.tsx";
import { holds, useFirefight } from "./use-firefight.ts";

const CharacterSheets = lazy(() => import("../print/character-sheets.tsx"));

function Row({
  character,
  place,
  current,
  onOpen,
}: {
  character: Character;
  place: number;
  current: boolean;
  onOpen(): void;
}): ReactNode {
  const t = useWords();
  const { state, run, table } = useFirefight();
  const { id, name, side, wounds, veiled, nameOnly } = character;
  const { span } = bodyOf(character, state);
  const points = pointsLeft(character, state);
  return (
    <li className={isOut(character, state) ? "fallen" : ""} aria-current={current || undefined}>
      <button type="button" className="line-main meter" disabled={!holds(table, id)} onClick={onOpen}>
        <span>
          {current && <Play aria-label={t("roster.current")} className="turn-mark" />} <strong>{name}</strong>{" "}
          <small className="hint inline">{side}</small>
        </span>
        {!nameOnly && (
          <span className="figure">
            {veiled ? "?" : t.say(points?.left ?? wounds)}
            <small>
              {" "}
              {t.say(
                points
                  ? { tag: veiled ? "roster.points" : "roster.of-points", ...points }
                  : { tag: "roster.wounds", count: wounds },
              )}
            </small>
          </span>
        )}
        <span className="hint span-all">{t("journal.list", { items: notesOn(character, state) })}</span>
        {state.notes?.[id] && <span className="hint span-all gm-note clamped">{state.notes[id]}</span>}
        {hasOdds(state) && !veiled && !nameOnly && <Gauge value={span - wounds} max={span} />}
      </button>
      {holds(table, id) && !nameOnly && (
        <IconButton
          icon={RefreshCw}
          label={t("roster.reload", { name })}
          disabled={!reloaded(character) || isOut(character, state)}
          onClick={() => run({ type: "reload", ids: [id] })}
        />
      )}
      {referees(table) && (
        <IconButton
          icon={ChevronUp}
          data-repeats
          label={t("roster.earlier", { name })}
          disabled={place === 0}
          onClick={() => run({ type: "move", id, to: place - 1 })}
        />
      )}
    </li>
  );
}

export function RosterPanel(): ReactNode {
  const t = useWords();
  const { state, run, table } = useFirefight();
  const [open, setOpen] = useState<number | "add" | "armoury">();
  const close = (): void => setOpen(undefined);
  const current = whoseTurn(state);
  const edited = state.characters.find(({ id }) => id === open);
  const scene = state.evening?.scenes.find(({ id }) => id === state.evening?.open);
  const armoury = (
    <Button look="quiet" icon={Warehouse} onClick={() => setOpen("armoury")}>
      {t("roster.armoury")}
    </Button>
  );
  return (
    <>
      {state.mission && <ScenarioSection mission={state.mission} />}
      <Section
        title={scene ? `${t("roster.order")} · ${scene.name}` : t("roster.order")}
        tools={armoury}
        rule="characters"
      >
        <ol className="lines">
          {state.characters.map((character, place) => (
            <Row
              key={character.id}
              character={character}
              place={place}
              current={character === current}
              onOpen={() => setOpen(character.id)}
            />
          ))}
        </ol>
        {isUnderFire(state) && <p className="hint">{t(isBarrageTurn(state) ? "run.has-turn" : "run.goes-last")}</p>}
        {state.characters.length === 0 && <p className="hint">{t("roster.empty")}</p>}
        {referees(table) && (
          <>
            {state.characters.some(({ nameOnly }) => !nameOnly) && (
              <>
                <Button icon={Dices} onClick={() => run({ type: "initiative" })}>
                  {t("roster.initiative")}
                </Button>
                <More title={t("roster.forecast")}>
                  <Forecast />
                </More>
              </>
            )}
            {state.characters.length > 0 && (
              <More title={t("journal.value", { what: { tag: "entry.base" }, value: nameOfBase(state) })}>
                <BaseGame />
              </More>
            )}
            <EnlistButton game="firefight" side={t("roster.players")} />
            <KeepSides />
            <MakeScenario />
            {state.characters.length > 0 && (
              <Button icon={RotateCcw} onClick={() => run({ type: "new-fight" })}>
                {t("roster.new-fight")}
              </Button>
            )}
          </>
        )}
        {state.characters.some(({ id, nameOnly }) => !nameOnly && holds(table, id)) && (
          <PrintButton look="quiet" label={t("app.print-sheets")}>
            {(close) => <CharacterSheets onClose={close} />}
          </PrintButton>
        )}
      </Section>
      {referees(table) && state.characters.length === 0 && (
        <>
          <Section title={t("entry.base")} rule="base-game">
            <BaseGame />
          </Section>
          <ScenarioChoice />
        </>
      )}
      {referees(table) && (
        <div className="actions">
          <Button look="primary" icon={Plus} onClick={() => setOpen("add")}>
            {t("roster.add")}
          </Button>
        </div>
      )}
      {open === "add" && <AddDialog onClose={close} />}
      {open === "armoury" && <ArmouryDialog onClose={close} />}
      {edited && <EditDialog character={edited} onClose={close} />}
    </>
  );
}
