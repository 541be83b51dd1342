import type { ReactNode } from "react";
import { type Chronicler, leadUpTo } from "../../engine/past/chronicle.ts";
import { placed } from "../parts/layout.tsx";
import { useWords } from "../settings.ts";
import type { Battle } from "./telling.ts";

/** The dice of an order fall in its last step, which makes no sense without what was declared before. */
export function LeadUp({
  chronicler,
  battle,
  place,
}: {
  chronicler: Chronicler;
  battle: Battle;
  place: number;
}): ReactNode {
  const t = useWords();
  return placed(leadUpTo(chronicler, battle, place)).map(({ item: { title }, key }) => (
    <div key={key}>{t.title(title)}</div>
  ));
}
