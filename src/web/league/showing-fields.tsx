import { type ReactNode, useState } from "react";
import type { Entrant } from "../../formats/league/joining.ts";
import { type LeagueState, playerName, veteransOf, withId, withoutForce } from "../../games/league/index.ts";
import { LONGEST_LABEL } from "../../stored/fields.ts";
import { type Casualty, LEAGUE_LIMITS, type Showing } from "../../stored/league.ts";
import { Select } from "../parts/choices.tsx";
import { NumberField, Stepper, TextArea } from "../parts/fields.tsx";
import { More, placed } from "../parts/layout.tsx";
import { useWords } from "../settings.ts";
import { EntrantFields } from "./entrant-fields.tsx";
import { useLeague } from "./use-league.ts";

const FATES = ["up", "out", "dead"] as const;
type Fate = (typeof FATES)[number];
type Trooper = Omit<Casualty, "isDead">;

const costOf = (troopers: readonly Trooper[]): number => troopers.reduce((sum, { cost }) => sum + cost, 0);

/** The same score for another player or force. Its casualties are kept if that force has them, by name. */
export function tiedTo(state: LeagueState, showing: Showing, entrant: Entrant, before?: number): Showing {
  const untied = { ...withoutForce(showing), player: entrant.player };
  const force = withId(state.forces, entrant.force);
  // What was counted from one player's force is not another's.
  if (!force && showing.force && showing.player !== entrant.player)
    return { ...untied, casualties: [], survivingPoints: undefined };
  if (!force) return untied;
  const casualties = untied.casualties
    .map((one) => ({ ...one, place: force.sheets.findIndex(({ name }) => name === one.name) }))
    .filter(({ place }) => place >= 0);
  const survivingPoints = Math.max(0, veteransOf(state, force, before).cost - costOf(casualties));
  return { ...untied, force: force.id, casualties, survivingPoints };
}

/** Those who took the field, and any other casualty. */
function troopersIn(state: LeagueState, { force: id, fielded, casualties }: Showing, before?: number): Trooper[] {
  const force = withId(state.forces, id);
  const places = fielded ?? (force ? veteransOf(state, force, before).places : []);
  const own = (force?.sheets ?? [])
    .map(({ name, cost }, place) => ({ name, cost, place }))
    .filter(({ place }) => places.includes(place) || casualties.some((one) => one.place === place));
  return [...own, ...casualties.filter(({ place }) => place === undefined)];
}

interface Props {
  readonly label: string;
  /** The ID of the result that is being corrected. */
  readonly result?: number;
  readonly value: Showing;
  readonly onChange: (showing: Showing) => void;
}

function Fates({ result, value, onChange }: Omit<Props, "label">): ReactNode {
  const t = useWords();
  const { state } = useLeague();
  // A casualty that belongs to no force stays listed when it is put back on its feet.
  const [troopers] = useState(() => troopersIn(state, value, result));
  const casualtyFor = ({ name, place }: Trooper): Casualty | undefined =>
    value.casualties.find((one) => one.place === place && (place !== undefined || one.name === name));
  const decide = (trooper: Trooper, fate: Fate): void => {
    const others = value.casualties.filter((one) => one !== casualtyFor(trooper));
    const casualties = fate === "up" ? others : [...others, { ...trooper, isDead: fate === "dead" }];
    const left = value.survivingPoints;
    const survivingPoints =
      left === undefined ? left : Math.max(0, left + costOf(value.casualties) - costOf(casualties));
    onChange({ ...value, casualties, survivingPoints });
  };
  return (
    <div className="pair bottom">
      {placed(troopers).map(({ item: trooper, key }) => {
        const casualty = casualtyFor(trooper);
        return (
          <Select<Fate>
            key={key}
            label={trooper.name}
            value={casualty ? (casualty.isDead ? "dead" : "out") : "up"}
            options={FATES}
            nameOf={(fate) => t(`club.fate-${fate}`)}
            onChange={(fate) => decide(trooper, fate)}
          />
        );
      })}
    </div>
  );
}

/** One player's half of a result. */
export function ShowingFields({ label, result, value, onChange }: Props): ReactNode {
  const t = useWords();
  const { state } = useLeague();
  const [items, setItems] = useState(value.carriedOff.join("\n"));
  const name = playerName(state, value.player);
  const carry = (typed: string): void => {
    const lines = typed.split("\n").map((line) => line.slice(0, LONGEST_LABEL));
    setItems(lines.join("\n"));
    onChange({ ...value, carriedOff: lines.map((line) => line.trim()).filter(Boolean) });
  };
  return (
    <div className="card">
      <EntrantFields
        state={state}
        label={label}
        noForce={t("club.no-force")}
        before={result}
        value={value}
        onChange={(entrant) => onChange(tiedTo(state, value, entrant, result))}
      />
      <Stepper
        label={t("club.points-of", { name })}
        value={value.points}
        min={-LEAGUE_LIMITS.points}
        max={LEAGUE_LIMITS.points}
        onChange={(points) => onChange({ ...value, points })}
      />
      <More title={t("club.aftermath-of", { name })}>
        <Fates key={value.force} result={result} value={value} onChange={onChange} />
        <NumberField
          label={t("club.surviving")}
          required={false}
          value={value.survivingPoints}
          max={LEAGUE_LIMITS.survivingPoints}
          onChange={(survivingPoints) => onChange({ ...value, survivingPoints })}
        />
        <TextArea label={t("club.carried-off")} value={items} onChange={carry} />
      </More>
    </div>
  );
}
