import { Play, Square } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { item } from "../../../dice/fact.ts";
import { MAX_SEED } from "../../../dice/generator.ts";
import { LEVELS, type Level } from "../../../engine/opponent/tactics.ts";
import { namesOfSides } from "../../../playtest/outline.ts";
import { MOST_GAMES, type Plan, planOf, USUAL_LEVEL, USUAL_MARGIN, USUAL_SEED } from "../../../playtest/plan.ts";
import { variantOf } from "../../../playtest/variant.ts";
import { Button } from "../../parts/button.tsx";
import { Check, Select } from "../../parts/choices.tsx";
import { NumberField } from "../../parts/fields.tsx";
import { Form, Notice, placed } from "../../parts/layout.tsx";
import { useRoute } from "../../router.ts";
import { useWords } from "../../settings.ts";
import { attempt } from "../attempt.ts";
import { handedOver } from "./handed-over.ts";
import { RecipeFields } from "./recipe-fields.tsx";
import { type Recipe, shippedIn } from "./sources.ts";

interface Props {
  readonly isPlaying: boolean;
  onStart(plan: Plan): void;
  onStop(): void;
}

export function PlanForm({ isPlaying, onStart, onStop }: Props): ReactNode {
  const t = useWords();
  const { language } = t;
  const shipped = useMemo(() => shippedIn(language), [language]);
  const sent = useRoute().includes("scene") ? handedOver.get() : undefined;
  const [first, setFirst] = useState<Recipe>({ source: sent ?? item(shipped, 0) });
  const [second, setSecond] = useState<Recipe>();
  const [chosen, setChosen] = useState<Readonly<Record<number, Level>>>({});
  const [games, setGames] = useState<number>();
  const [seed, setSeed] = useState<number | undefined>(USUAL_SEED);
  const read = useMemo(
    () =>
      attempt(() =>
        (second ? [first, second] : [first]).map(({ source, pack }) => variantOf(source.text, language, pack)),
      ),
    [first, second, language],
  );
  const { value: variants } = read;
  const sides = variants ? namesOfSides(item(variants, 0)) : [];
  const levels = sides.map((_, place) => chosen[place] ?? USUAL_LEVEL);
  const { value: plan, error = read.error } = attempt(() => variants && planOf(variants, { levels, seed, games }));
  return (
    <Form onSubmit={() => (isPlaying ? onStop() : plan && onStart(plan))}>
      <fieldset className="stack" disabled={isPlaying}>
        <RecipeFields
          label={t("playtester.scenario")}
          shipped={shipped}
          recipe={first}
          onChange={(part) => setFirst((was) => ({ ...was, ...part }))}
        />
        <div className="lab-fields">
          {placed(sides).map(({ item: name, place, key }) => (
            <Select
              key={key}
              label={t("playtester.level-of", { name })}
              value={levels[place]}
              options={LEVELS}
              nameOf={(level) => t(`playtest-level.${level}`)}
              onChange={(level) => setChosen({ ...chosen, [place]: level })}
            />
          ))}
        </div>
        <div className="lab-fields">
          <NumberField
            label={t("playtester.games")}
            placeholder={t("playtester.until", { margin: USUAL_MARGIN })}
            required={false}
            min={1}
            max={MOST_GAMES}
            value={games}
            onChange={setGames}
          />
          <NumberField label={t("playtester.seed")} max={MAX_SEED} value={seed} onChange={setSeed} />
        </div>
        <Check label={t("playtester.compare")} value={!!second} onChange={(on) => setSecond(on ? first : undefined)} />
        {second && (
          <RecipeFields
            label={t("playtester.variant")}
            shipped={shipped}
            recipe={second}
            onChange={(part) => setSecond((was) => was && { ...was, ...part })}
          />
        )}
      </fieldset>
      {error && <Notice alarm>{t.title(error)}</Notice>}
      <Button type="submit" look="primary" icon={isPlaying ? Square : Play} disabled={!plan && !isPlaying}>
        {t(isPlaying ? "playtester.stop" : "playtester.start")}
      </Button>
    </Form>
  );
}
