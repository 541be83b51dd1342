import type { ReactNode } from "react";
import { type Pack, pack as schema } from "../../packs/pack.ts";
import { Select } from "../parts/choices.tsx";
import { useWords } from "../settings.ts";
import { usePapers } from "../storage/papers.ts";

const [NONE, OWN] = ["none", "own"];

/** The kept packs, and the game's own copy if it is none of them. */
export function PackChoice({ pack, onChange }: { pack?: Pack; onChange(pack: Pack | undefined): void }): ReactNode {
  const t = useWords();
  const kept = usePapers<Pack>("pack") ?? [];
  const twin = kept.find(
    ({ value: one }) => JSON.stringify(schema.safeParse(one).data) === JSON.stringify(pack ?? null),
  );
  const value = twin?.id ?? (pack ? OWN : NONE);
  const nameOf = (id: string): string =>
    kept.find((paper) => paper.id === id)?.name ??
    (id === OWN ? t("pack.own-copy", { name: pack?.name }) : t("pack.none"));
  return (
    <Select
      label={t("pack.choice")}
      value={value}
      options={[NONE, ...(value === OWN ? [OWN] : []), ...kept.map(({ id }) => id)]}
      nameOf={nameOf}
      onChange={(id) => onChange(kept.find((paper) => paper.id === id)?.value)}
    />
  );
}
