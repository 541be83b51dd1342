import { EyeOff } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Side } from "../../stored/campaign/kinds.ts";
import { Button } from "../parts/button.tsx";
import { useWords } from "../settings.ts";
import { useCampaign } from "./use-campaign.ts";

/** On a shared device, what one player alone may see waits until the other looks away. */
export function Secret({ of, children }: { of: Side | undefined; children: ReactNode }): ReactNode {
  const t = useWords();
  const { state, table } = useCampaign();
  const { players } = state.mission;
  const [shown, setShown] = useState(false);
  if (!of || shown) return children;
  // A seat has a screen of its own, and holds only a stand-in for what it may not see.
  if (table) return table.seat.role === "gm" || table.seat.side === of ? children : null;
  return (
    <Button icon={EyeOff} onClick={() => setShown(true)}>
      {of === "none" ? t("forces.peek-all") : t("forces.peek", { player: players[of] })}
    </Button>
  );
}
