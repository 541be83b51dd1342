import { Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { idsOf } from "../../../games/firefight/index.ts";
import type { Character, FirefightCommand } from "../../../stored/firefight.ts";
import "../../../text/words/app/evening.ts";
import { CommandDialog } from "../../game/command-dialog.tsx";
import { Button } from "../../parts/button.tsx";
import { Segments } from "../../parts/choices.tsx";
import { Stepper } from "../../parts/fields.tsx";
import { Section } from "../../parts/layout.tsx";
import { useWords } from "../../settings.ts";
import { useFirefight } from "../use-firefight.ts";

/** Nothing for someone who is there, and no round for "when I say". */
export type Arrival = { readonly round?: number } | undefined;

const WHENS = ["there", "at-round", "on-call"] as const;
const MOST_ROUNDS_AHEAD = 100;

export function ArrivalFields({ value, onChange }: { value: Arrival; onChange(arrival: Arrival): void }): ReactNode {
  const t = useWords();
  const next = useFirefight().state.round + 1;
  return (
    <>
      <Segments
        label={t("scenes.arrival")}
        value={!value ? "there" : value.round ? "at-round" : "on-call"}
        options={WHENS}
        nameOf={(when) => t(`scenes.${when}`)}
        onChange={(when) => onChange({ there: undefined, "at-round": { round: next }, "on-call": {} }[when])}
      />
      {value?.round && (
        <Stepper
          label={t("scenes.round")}
          min={next}
          max={next + MOST_ROUNDS_AHEAD}
          value={value.round}
          onChange={(round) => onChange({ round })}
        />
      )}
    </>
  );
}

/** One foe, or those of a group who come together. */
interface Wave {
  readonly key: string;
  readonly name: string;
  readonly ids: number[];
  readonly arrival: Arrival;
}

function wavesOf(foes: readonly { character: Character; arrival: Arrival }[]): Wave[] {
  const waves = new Map<string, { members: Character[]; first: Character; arrival: Arrival }>();
  for (const { character, arrival } of foes.toSorted((one, other) => one.character.id - other.character.id)) {
    const key = JSON.stringify([character.side, character.group || character.id, arrival]);
    const wave = waves.get(key) ?? { members: [], first: character, arrival };
    waves.set(key, { ...wave, members: [...wave.members, character] });
  }
  return Array.from(waves, ([key, { members, first, arrival }]) => ({
    ...{ key, arrival, ids: idsOf(members) },
    name: members.length > 1 ? `${first.group} ×${members.length}` : first.name,
  }));
}

function ArrivalDialog({ wave: { name, ids, arrival: was }, onClose }: { wave: Wave; onClose(): void }): ReactNode {
  const t = useWords();
  const { run } = useFirefight();
  const [arrival, setArrival] = useState(was);
  const command: FirefightCommand | undefined = arrival
    ? { type: "delay", ids, ...arrival }
    : was && { type: "arrive", ids };
  const remove = (
    <Button icon={Trash2} onClick={async () => (await run({ type: "remove", ids })) && onClose()}>
      {t("app.delete")}
    </Button>
  );
  return (
    <CommandDialog title={name} label={t("app.save")} command={command} onClose={onClose} actions={remove}>
      <ArrivalFields value={arrival} onChange={setArrival} />
    </CommandDialog>
  );
}

export function Arrivals(): ReactNode {
  const t = useWords();
  const { state, run } = useFirefight();
  const [edited, edit] = useState<Wave>();
  const there = state.evening ? state.characters.filter(({ party }) => !party) : [];
  const waves = wavesOf([
    ...there.map((character) => ({ character, arrival: undefined })),
    ...(state.late ?? []).map(({ character, round }) => ({ character, arrival: round ? { round } : {} })),
  ]);
  if (waves.length === 0) return null;
  return (
    <Section title={t("scenes.arrivals")}>
      <ul className="lines">
        {waves.map((wave) => {
          const { key, name, ids, arrival } = wave;
          const when = !arrival ? "scenes.there" : arrival.round ? "scenes.due" : "scenes.on-call";
          return (
            <li key={key}>
              <button type="button" className="line-main" onClick={() => edit(wave)}>
                <strong>{name}</strong> <small className="hint inline">{t(when, { ...arrival })}</small>
              </button>
              {arrival && (
                <Button aria-label={t("scenes.bring-one", { name })} onClick={() => run({ type: "arrive", ids })}>
                  {t("scenes.bring")}
                </Button>
              )}
            </li>
          );
        })}
      </ul>
      {edited && <ArrivalDialog wave={edited} onClose={() => edit(undefined)} />}
    </Section>
  );
}
