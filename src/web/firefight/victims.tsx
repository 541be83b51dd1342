import type { ReactNode } from "react";
import type { Attack, Explode, FirefightState, Reached } from "../../games/firefight/index.ts";
import { AT_ONES_FEET, explosiveOf, isThrown, vulnerableIn } from "../../games/firefight/index.ts";
import { FIREARM_LIMITS } from "../../rules/firearms/armoury.ts";
import { ringsOf } from "../../rules/firearms/blast.ts";
import type { Character, Charge, Placed } from "../../stored/firefight.ts";
import { Segments } from "../parts/choices.tsx";
import { Stepper } from "../parts/fields.tsx";
import { useWords } from "../settings.ts";
import { useSolved } from "../solver/solver.ts";
import { PeopleChips } from "./people-chips.tsx";
import { among, forSolver, useFirefight } from "./use-firefight.ts";

export function placedIn(state: FirefightState, victims: Placed): { sheet: Character; distance: number }[] {
  const everyone = vulnerableIn(state);
  return victims.flatMap(({ id, distance }) => among(everyone, [id]).map((sheet) => ({ sheet, distance })));
}

interface Props {
  /** What sends the charge. Nothing until it is aimed. */
  readonly command: Explode | Attack | undefined;
  readonly charge: Charge;
  readonly label: string;
  readonly except?: number;
  readonly victims: Placed;
  /** Those whom the map finds in its rings, sheltered or not. */
  readonly around: readonly Reached[];
  readonly onChange: (victims: Placed) => void;
}

/** Everyone within reach, with what they risk. Only the ring matters, so metres are shown only where a map measures them. */
export function Victims({ command, charge, label, except, victims, around, onChange }: Props): ReactNode {
  const t = useWords();
  const { state } = useFirefight();
  const { blast, radioactivity, painOnly } = explosiveOf(charge, state.pack);
  const people = placedIn(state, victims);
  const placed = people.map(({ sheet: { id }, distance }) => ({ id, distance }));
  const { value: tolls } = useSolved("blastTolls", command && [forSolver(state), command, charge, placed]);
  const mayMiss = command && (command.type !== "explode" || !!command.thrower);
  const feet = isThrown(charge, state.pack) ? [AT_ONES_FEET] : [];
  const radii = [...ringsOf(blast), ...(radioactivity ? ringsOf(radioactivity) : [])].map(({ radius }) => radius);
  const bands = [...new Set([...feet, ...radii])].sort((a, b) => a - b);
  const told = state.base === "own" ? "blast.tests" : painOnly ? "blast.pain-toll" : "blast.toll";
  const chosen = victims.map(({ id }) => id);
  const distanceOf = (id: number): number => around.find((one) => one.id === id)?.distance ?? blast.radius;
  const walled = around.flatMap(({ id, behind }) =>
    among(state.characters, behind ? [id] : []).map(({ name }) => ({
      tag: chosen.includes(id) ? "firefight.behind" : "firefight.sheltered",
      who: name,
      behind: { tag: `firefight.behind-${behind}` },
    })),
  );
  const toggle = (ids: number[], on: boolean): void =>
    onChange(
      on
        ? [...victims, ...ids.filter((id) => !chosen.includes(id)).map((id) => ({ id, distance: distanceOf(id) }))]
        : victims.filter(({ id }) => !ids.includes(id)),
    );
  return (
    <>
      <PeopleChips
        label={label}
        people={vulnerableIn(state).filter(({ id }) => id !== except)}
        chosen={chosen}
        onChange={toggle}
      />
      {walled.length > 0 && <p className="hint">{[...walled.map((one) => t.say(one)), t("blast.walls")].join(" ")}</p>}
      {people.map(({ sheet: { id, name }, distance }, place) => {
        const move = (metres: number): void =>
          onChange(victims.map((one) => (one.id === id ? { id, distance: metres } : one)));
        const toll = tolls?.[place] ? t(told, { ...tolls[place] }) : "…";
        return state.map ? (
          <div key={id} className="pair bottom">
            <Stepper
              label={t("blast.metres", { who: name })}
              decimal
              max={FIREARM_LIMITS.distance}
              value={distance}
              onChange={move}
            />
            <p className="hint">{toll}</p>
          </div>
        ) : (
          <div key={id} className="victim">
            <p>
              <strong>{name}</strong> <span className="hint inline">{toll}</span>
            </p>
            <Segments
              label={name}
              hideLabel
              value={bands.find((band) => distance <= band)}
              options={bands}
              nameOf={(metres) => t(feet.includes(metres) ? "blast.at-feet" : "blast.band", { metres })}
              onChange={move}
            />
          </div>
        );
      })}
      {mayMiss && people.length > 0 && state.base !== "own" && <p className="hint">{t("blast.if-wide")}</p>}
    </>
  );
}
