import { type ReactNode, useId } from "react";
import { type Stance, stanceTag } from "../../games/firefight/index.ts";
import { CONCEALMENTS, COVERS } from "../../rules/barrage/blind-fire.ts";
import { useWords } from "../settings.ts";

export const STANCES: readonly Stance[] = [
  ...COVERS.map((cover): Stance => ({ cover, hidden: "no" })),
  ...CONCEALMENTS.map((hidden): Stance => ({ cover: "open", hidden })),
];

interface Props {
  readonly label: string;
  readonly value: Stance | undefined;
  /** The chance of a hit in each of `STANCES`. */
  readonly risks?: readonly number[];
  readonly onChange: (stance: Stance) => void;
}

/** Cover or concealment, in one tap. The six fit on a phone's line by their short names. */
export function StanceChoice({ label, value, risks, onChange }: Props): ReactNode {
  const t = useWords();
  const name = useId();
  return (
    <fieldset className="stances">
      <legend className="unseen">{label}</legend>
      <div className="segments">
        {STANCES.map((stance, place) => {
          const tag = stanceTag(stance);
          const risk = risks?.[place];
          return (
            <label key={tag} title={t(tag)}>
              <input
                type="radio"
                name={name}
                checked={!!value && stanceTag(value) === tag}
                onChange={() => onChange(stance)}
              />
              <span aria-hidden>{t(`stance.${tag}`)}</span>
              <span className="unseen">{t(tag)}</span>
              {risk !== undefined && <small>{t.percent(risk)}</small>}
            </label>
          );
        })}
      </div>
    </fieldset>
  );
}
