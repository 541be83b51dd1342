import { type ReactNode, useMemo, useState } from "react";
import type { Roster } from "../../formats/roster/format.ts";
import { searchOf } from "../../formats/roster/search.ts";
import { TextField } from "../parts/fields.tsx";
import { useWords } from "../settings.ts";

/** A roster this short is usually one squad, and needs no search. */
export const SQUAD = 10;

/** And one this short may be one army list. */
export const ARMY = 40;

/** The places of the entries that match what is typed, and the field to type it in. */
export function useSearch(roster: Roster): [found: readonly number[], field: ReactNode] {
  const t = useWords();
  const [typed, setTyped] = useState("");
  const isLong = roster.entries.length > SQUAD;
  const search = useMemo(() => searchOf(roster), [roster]);
  const found = useMemo(() => search(isLong ? typed : ""), [search, isLong, typed]);
  const field = isLong && (
    <>
      <TextField
        label={t(`rosters.search-${roster.game}`)}
        value={typed}
        onChange={setTyped}
        // Enter would send the dialog around it.
        onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
      />
      {typed.trim() && (
        <p className="hint" role="status">
          {t("rosters.found", { count: found.length })}
        </p>
      )}
    </>
  );
  return [found, field];
}
