import { useMemo } from "react";
import type { Scene } from "../map/look.ts";
import { useWords } from "../settings.ts";
import { sceneOf } from "./scene.ts";
import { useFirefight } from "./use-firefight.ts";

export function useScene(): Scene | undefined {
  const t = useWords();
  const { state } = useFirefight();
  return useMemo(() => sceneOf(state, t), [state, t]);
}
