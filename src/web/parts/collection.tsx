import type { ReactNode } from "react";
import { useWords } from "../settings.ts";
import { Chips, Select } from "./choices.tsx";

/** A few of many: those chosen are chips to tap away, and the rest wait in a list. */
export function Collection<Id extends string>({
  label,
  all,
  chosen,
  family,
  adding,
  pairs,
  most = Number.POSITIVE_INFINITY,
  onChange,
}: {
  label: string;
  all: readonly Id[];
  chosen: readonly Id[];
  family: string;
  /** What the list says until it is opened. */
  adding: string;
  most?: number;
  /** One may be chosen twice. */
  pairs?: boolean;
  onChange(ids: Id[]): void;
}): ReactNode {
  const t = useWords();
  // A roster keeps as written the names that it does not know.
  const nameOf = (id: string): string => (all.some((one) => one === id) ? t(`${family}.${id}`) : id || adding);
  const others = (chosen.length < most ? all : [])
    .filter((id) => chosen.filter((one) => one === id).length < (pairs ? 2 : 1))
    .toSorted((a, b) => nameOf(a).localeCompare(nameOf(b), t.language));
  const places = chosen.map((_, place) => place);
  return (
    <div className="stack tight">
      <Chips
        label={label}
        options={places}
        chosen={places}
        nameOf={(place) => nameOf(chosen[place] ?? "")}
        onTap={(place) => onChange(chosen.toSpliced(place, 1))}
      />
      <Select<Id | "">
        label={nameOf("")}
        hideLabel
        value=""
        options={["", ...others]}
        nameOf={nameOf}
        onChange={(id) => id && onChange([...chosen, id])}
      />
    </div>
  );
}
