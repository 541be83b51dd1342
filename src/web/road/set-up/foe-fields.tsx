import { ClipboardPaste, Plus, X } from "lucide-react";
import { type ClipboardEvent, type ReactNode, useState } from "react";
import type { Fact } from "../../../dice/fact.ts";
import { InputError, refuse } from "../../../dice/input-error.ts";
import { parseFoes } from "../../../formats/road/foes.ts";
import { rulesOf, scoresFor } from "../../../games/road/index.ts";
import { nameOfScore } from "../../../rules/freeway/books.ts";
import { FIGHT_LIMITS } from "../../../rules/freeway/fight.ts";
import { Button, IconButton } from "../../parts/button.tsx";
import { NumberField, TextArea } from "../../parts/fields.tsx";
import { Notice, placed } from "../../parts/layout.tsx";
import { useWords } from "../../settings.ts";
import { useRoad } from "../use-road.ts";
import { asFight, type Draft, type FoeDraft } from "./draft.ts";

export function FoeFields({ draft, onChange }: { draft: Draft; onChange(draft: Draft): void }): ReactNode {
  const t = useWords();
  const { fights } = rulesOf(useRoad().sheet);
  const { foes } = draft;
  const [skill, points] = scoresFor(draft);
  const [added, setAdded] = useState<number>();
  const [pasted, setPasted] = useState<string>();
  const [mistake, setMistake] = useState<Fact>();
  const setFoes = (all: readonly FoeDraft[]): void => {
    setMistake(undefined);
    onChange({ ...draft, foes: all });
  };
  const nameOf = (place: number): string => foes[place]?.name || t("who.nth-foe", { n: place + 1 });

  /** The fight that takes vehicles, or people, if this one does not. */
  const suited = (vehicles: boolean): Draft => {
    if (vehicles === (draft.kind === "vehicle") || draft.scores) return draft;
    const names = ["shooting", ...Object.keys(fights)].filter((name) => name in fights);
    const fight = names.find((name) => vehicles === (fights[name]?.kind === "vehicle"));
    return asFight(fights, fight ?? refuse({ tag: "series.no-such-fight" }), draft);
  };
  /** Puts them in the place of one foe, or of all. */
  const read = (text: string, place?: number): void => {
    try {
      const found = parseFoes(text, draft.scores);
      const next = suited(found.vehicles);
      const named = found.foes.map((foe) => ({ ...fights[next.fight]?.foe, ...foe }));
      const all = place === undefined ? named : next.foes.toSpliced(place, 1, ...named);
      const typed = all.filter((foe) => foe.skill !== undefined || foe.points !== undefined);
      if (typed.length > FIGHT_LIMITS.foes) refuse({ tag: "foes.many", max: FIGHT_LIMITS.foes });
      onChange({ ...next, foes: typed });
      setMistake(undefined);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setMistake(text.trim() ? error.fact : undefined);
    }
  };
  const paste = (place: number) => (event: ClipboardEvent) => {
    const text = event.clipboardData.getData("text");
    if (!/\p{L}/u.test(text)) return;
    event.preventDefault();
    read(text, place);
  };

  return (
    <>
      {placed(foes).map(({ item: foe, place, key }) => (
        <fieldset key={key} className="foe-fields" onPaste={paste(place)}>
          <legend className={foes.length > 1 || foe.name ? "" : "unseen"}>{nameOf(place)}</legend>
          <NumberField
            label={t.title(nameOfScore(skill))}
            max={FIGHT_LIMITS.skill}
            autoFocus={place === added}
            enterKeyHint="next"
            value={foe.skill}
            onChange={(value) => setFoes(foes.with(place, { ...foe, skill: value }))}
          />
          <NumberField
            label={t.title(nameOfScore(points))}
            min={1}
            max={FIGHT_LIMITS.points}
            value={foe.points}
            onChange={(value) => setFoes(foes.with(place, { ...foe, points: value }))}
          />
          {foes.length > 1 && (
            <IconButton
              icon={X}
              label={t("app.remove", { what: nameOf(place) })}
              onClick={() => setFoes(foes.toSpliced(place, 1))}
            />
          )}
        </fieldset>
      ))}
      <div className="row">
        <Button
          icon={Plus}
          className="grow"
          disabled={foes.length >= FIGHT_LIMITS.foes}
          onClick={() => {
            setAdded(foes.length);
            setFoes([...foes, { ...fights[draft.fight]?.foe }]);
          }}
        >
          {t("bout.add-foe")}
        </Button>
        <Button
          icon={ClipboardPaste}
          aria-expanded={pasted !== undefined}
          onClick={() => setPasted(pasted === undefined ? "" : undefined)}
        >
          {t("series.paste")}
        </Button>
      </div>
      {pasted !== undefined && (
        <TextArea
          label={t("series.paste-here")}
          value={pasted}
          onChange={(text) => {
            setPasted(text);
            read(text);
          }}
        />
      )}
      {mistake && <Notice alarm>{t.title(mistake)}</Notice>}
    </>
  );
}
