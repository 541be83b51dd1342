import { Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { type Player, SIDES, type Side } from "../../stored/campaign/kinds.ts";
import { LONGEST_TEXT } from "../../stored/fields.ts";
import "../../text/words/app/objectives.ts";
import { Button, IconButton } from "../parts/button.tsx";
import { Select } from "../parts/choices.tsx";
import { Stepper, TextField } from "../parts/fields.tsx";
import { placed } from "../parts/layout.tsx";
import { useWords } from "../settings.ts";

/** What an objective has in every game. */
interface Plain {
  readonly text: string;
  readonly points: number;
  readonly side: Side;
}

interface Props<Objective> {
  readonly mission: { readonly objectives: readonly Objective[]; readonly players: Readonly<Record<Player, string>> };
  readonly limits: { readonly objectives: number; readonly points: number };
  /** `removed` is the place of one that was taken out. */
  onChange(objectives: (Objective | Plain)[], removed?: number): void;
  /** The game's own fields. */
  goalOf(objective: Objective, replace: (other: Objective) => void): ReactNode;
}

export function ObjectiveFields<Objective extends Plain>({
  mission: { objectives, players },
  limits,
  onChange,
  goalOf,
}: Props<Objective>): ReactNode {
  const t = useWords();
  const cardOf = (objective: Objective, place: number): ReactNode => {
    const replace = (other: Objective): void => onChange(objectives.with(place, other));
    const change = (changed: Partial<Plain>): void => replace({ ...objective, ...changed });
    const what = t("objectives.numbered", { n: place + 1 });
    const remove = (): void => onChange(objectives.toSpliced(place, 1), place);
    return (
      <>
        <TextField
          label={what}
          required
          maxLength={LONGEST_TEXT}
          value={objective.text}
          onChange={(text) => change({ text })}
          after={<IconButton icon={X} label={t("app.remove", { what })} onClick={remove} />}
        />
        <div className="pair">
          <Stepper
            label={t("objectives.points")}
            min={-limits.points}
            max={limits.points}
            value={objective.points}
            onChange={(points) => change({ points })}
          />
          <Select
            label={t("objectives.for")}
            value={objective.side}
            options={SIDES}
            nameOf={(side) => (side === "none" ? t("objectives.either") : players[side])}
            onChange={(side) => change({ side })}
          />
        </div>
        {goalOf(objective, replace)}
      </>
    );
  };
  return (
    <>
      {placed(objectives).map(({ item, place, key }) => (
        <div key={key} className="card">
          {cardOf(item, place)}
        </div>
      ))}
      <Button
        icon={Plus}
        disabled={objectives.length >= limits.objectives}
        onClick={() => onChange([...objectives, { text: "", points: 1, side: "none" }])}
      >
        {t("objectives.add")}
      </Button>
    </>
  );
}
