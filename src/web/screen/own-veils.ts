import { useEffect } from "react";
import type { Veils } from "../../table/protocol.ts";
import { followOtherWindows, useRemembered } from "../remembered.ts";

const NONE: Veils = { usual: "shown", byId: {} };

/** What the GM hides from the second window. As at a shared table, it is no part of the game. */
export function useOwnVeils(game: string): [Veils, (veils: Veils) => void] {
  const key = `veils.${game}`;
  useEffect(() => followOtherWindows(key), [key]);
  return useRemembered(key, NONE);
}
