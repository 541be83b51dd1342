import { EyeOff } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Side } from "../../games/campaign/kinds.ts";
import { Button } from "../parts/button.tsx";
import { useWords } from "../settings.ts";
import { useCampaign } from "./use-campaign.ts";

/** On a shared device, what one player alone may see waits until the other looks away. */
export function Secret({ of, children }: { of: Side | undefined; children: ReactNode }): ReactNode {
  const t = useWords();
  const { players } = useCampaign().state.mission;
  const [shown, setShown] = useState(false);
  if (!of || shown) return children;
  return (
    <Button icon={EyeOff} onClick={() => setShown(true)}>
      {of === "none" ? t("forces.peek-all") : t("forces.peek", { player: players[of] })}
    </Button>
  );
}
