import { ChevronUp, Play, Plus, RefreshCw, RotateCcw, Warehouse } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Detail } from "../../dice/fact.ts";
import { isOut } from "../../games/firefight/cast.ts";
import { conditionOf } from "../../games/firefight/casualties.ts";
import { reloaded } from "../../games/firefight/kit.ts";
import type { Character } from "../../games/firefight/schema.ts";
import type { FirefightState } from "../../games/firefight/state.ts";
import { whoseTurn } from "../../games/firefight/turns.ts";
import { referees } from "../game/play.ts";
import { Button, IconButton } from "../parts/button.tsx";
import { More, Section } from "../parts/layout.tsx";
import { Gauge } from "../parts/odds.tsx";
import { EnlistButton } from "../rosters/enlist-button.tsx";
import { useWords } from "../settings.ts";
import { ArmouryDialog } from "./armoury.tsx";
import { BaseGame } from "./base-game.tsx";
import { AddDialog, EditDialog } from "./character.tsx";
import { Forecast } from "./forecast.tsx";
import { holds, useFirefight } from "./use-firefight.ts";

export function notesOn(character: Character, state: FirefightState): Detail[] {
  const {
    weapons: [main],
    pain,
    cover,
    aiming,
    covering,
    impacts,
  } = character;
  const weapon = { tag: `weapon.${main?.weapon}` };
  return [
    main &&
      (main.capacity && !character.veiled
        ? { tag: "firefight.held", weapon, loaded: main.loaded, spare: main.spare }
        : weapon),
    ...conditionOf(character, state),
    pain > 0 && { tag: "roster.pain", pain },
    impacts > 0 && { tag: "roster.impacts", count: impacts },
    cover !== "open" && { tag: `cover.${cover}` },
    aiming && { tag: "entry.aiming" },
    covering !== false && { tag: "entry.covering" },
  ].filter(Boolean);
}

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
  const { id, name, side, wounds, veiled } = character;
  const { dead } = state.standIn;
  return (
    <li className={isOut(character, state) ? "fallen" : ""} aria-current={current || undefined}>
      <button type="button" className="line-main meter" disabled={!holds(table, id)} onClick={onOpen}>
        <span>
          {current && <Play aria-label={t("roster.current")} className="turn-mark" />} <strong>{name}</strong>{" "}
          <small className="hint inline">{side}</small>
        </span>
        <span className="figure">
          {veiled ? "?" : wounds}
          <small> {t.say({ tag: "roster.wounds", count: wounds })}</small>
        </span>
        <span className="hint span-all">{t("journal.list", { items: notesOn(character, state) })}</span>
        {state.base === "stand-in" && !veiled && <Gauge value={dead - wounds} max={dead} />}
      </button>
      {holds(table, id) && (
        <IconButton
          icon={RefreshCw}
          label={t("roster.reload", { name })}
          disabled={!reloaded(character)}
          onClick={() => run({ type: "reload", ids: [id] })}
        />
      )}
      {referees(table) && (
        <IconButton
          icon={ChevronUp}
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
  const armoury = (
    <Button look="quiet" icon={Warehouse} onClick={() => setOpen("armoury")}>
      {t("roster.armoury")}
    </Button>
  );
  return (
    <>
      <Section title={t("roster.order")} tools={armoury} rule="characters">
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
        {state.characters.length === 0 && <p className="hint">{t("roster.empty")}</p>}
        {referees(table) && (
          <>
            <More title={t("roster.forecast")}>
              <Forecast />
            </More>
            <More title={t("journal.value", { what: { tag: "entry.base" }, value: { tag: `base.${state.base}` } })}>
              <BaseGame />
            </More>
            <EnlistButton game="firefight" side={t("roster.players")} />
            {state.characters.length > 0 && (
              <Button icon={RotateCcw} onClick={() => run({ type: "new-fight" })}>
                {t("roster.new-fight")}
              </Button>
            )}
          </>
        )}
      </Section>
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
