import type { ReactNode } from "react";
import { KeepButton } from "../rosters/keep-button.tsx";
import { useWords } from "../settings.ts";
import { useFirefight } from "./use-firefight.ts";

/** Each side's characters can be kept for other games. */
export function KeepSides(): ReactNode {
  const t = useWords();
  const { state, spine } = useFirefight();
  const characters = state.characters.filter(({ nameOnly }) => !nameOnly);
  return [...new Set(characters.map(({ side }) => side))].map((side) => (
    <KeepButton
      key={side}
      name={side || spine.name || t("rosters.untitled")}
      rosterOf={(made) =>
        made.rosterOfCharacters(
          characters.filter((one) => one.side === side),
          state,
          t,
        )
      }
    />
  ));
}
