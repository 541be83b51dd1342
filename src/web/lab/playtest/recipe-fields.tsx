import { Upload } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Fact } from "../../../dice/fact.ts";
import { InputError } from "../../../dice/input-error.ts";
import type { Pack } from "../../../packs/pack.ts";
import { FileButton } from "../../parts/button.tsx";
import { Select } from "../../parts/choices.tsx";
import { Notice } from "../../parts/layout.tsx";
import { useWords } from "../../settings.ts";
import { usePapers } from "../../storage/papers.ts";
import { partIn, type Recipe, type Source } from "./sources.ts";

interface Props {
  readonly label: string;
  readonly shipped: readonly Source[];
  readonly recipe: Recipe;
  onChange(part: Partial<Recipe>): void;
}

const isSame = (one: Pack | undefined, other: Pack | undefined): boolean =>
  JSON.stringify(one) === JSON.stringify(other);

/** One variant's scenario and house rules. */
export function RecipeFields({ label, shipped, recipe: { source, pack }, onChange }: Props): ReactNode {
  const t = useWords();
  const [error, setError] = useState<Fact>();
  const kept = usePapers<Pack>("pack")?.map(({ value }) => value) ?? [];
  const packs = pack && !kept.some((one) => isSame(one, pack)) ? [pack, ...kept] : kept;
  const sources = shipped.some(({ id }) => id === source.id) ? shipped : [source, ...shipped];
  const sourceOf = (id: string): Source => sources.find((one) => one.id === id) ?? source;
  const change = (part: Partial<Recipe>): void => {
    setError(undefined);
    onChange(part);
  };
  const open = (file: File): unknown =>
    partIn(file).then(change, (cause: unknown) =>
      setError(cause instanceof InputError ? cause.fact : { tag: "error.foreign" }),
    );
  return (
    <>
      <Select
        label={label}
        value={source.id}
        options={sources.map(({ id }) => id)}
        nameOf={(id) => sourceOf(id).name}
        onChange={(id) => change({ source: sourceOf(id) })}
      />
      {packs.length > 0 && (
        <Select
          label={t("home.packs")}
          value={packs.findIndex((one) => isSame(one, pack))}
          options={[-1, ...packs.keys()]}
          nameOf={(place) => packs[place]?.name ?? "—"}
          onChange={(place) => change({ pack: packs[place] })}
        />
      )}
      <FileButton icon={Upload} onFile={open}>
        {t("playtester.open")}
      </FileButton>
      {error && <Notice alarm>{t.title(error)}</Notice>}
    </>
  );
}
