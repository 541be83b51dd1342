import { Eye, EyeOff } from "lucide-react";
import { createContext, type ReactNode, use, useMemo, useState } from "react";
import { tokenOf } from "../../games/board.ts";
import type { CampaignState } from "../../games/campaign/index.ts";
import { findPiece, MARKER_SIZE, sharedView } from "../../games/campaign/index.ts";
import type { Player, Side } from "../../stored/campaign/kinds.ts";
import type { CampaignCommand } from "../../stored/campaign/schema.ts";
import "../../text/words/app/campaign.ts";
import { PlayContext } from "../game/play.ts";
import { useCampaignSeats } from "../opponent/campaign-seats.tsx";
import { Button, IconButton } from "../parts/button.tsx";
import { useWords } from "../settings.ts";
import { useCampaign } from "./use-campaign.ts";

/** The sides whose secrets are on the screen, and the way to change them. */
type Peek = readonly [readonly Side[], (shown: readonly Side[]) => void];

const NOBODY: readonly Side[] = [];
const PeekContext = createContext<Peek | undefined>(undefined);

/** A stand-in's small base is not its marker's own, so moving the token must not store it. */
function withOwnBases(command: CampaignCommand, state: CampaignState, seen: CampaignState): CampaignCommand {
  if (command.type !== "map-drawn" || !command.tokens) return command;
  const tokens = command.tokens.map((token) => {
    const [piece, shown] = [findPiece(state, token.id), findPiece(seen, token.id)];
    if (!piece?.marker || piece === shown || token.size !== MARKER_SIZE) return token;
    return { ...token, size: tokenOf(state.map, token.id)?.size ?? piece.base / 10 };
  });
  return { ...command, tokens };
}

/**
 * On a shared device, the screens inside are handed stand-ins for the markers and no lieutenant, so they can tell no secret.
 * A peek hands them one side's own, until the next step of the game. Against the computer, they are always handed the player's.
 */
export function Veiled({ children }: { children: ReactNode }): ReactNode {
  const play = useCampaign();
  const { state, length, table, run } = play;
  const [peek, setPeek] = useState({ length, shown: NOBODY });
  const { alone } = useCampaignSeats();
  const peeked = peek.length === length ? peek.shown : NOBODY;
  const shown = useMemo(() => (alone ? [alone] : peeked), [alone, peeked]);
  const seen = useMemo(() => (table ? state : sharedView(state, shown)), [table, state, shown]);
  const veiled: typeof play = {
    ...play,
    state: seen,
    run: (command, override, remark) => run(withOwnBases(command, state, seen), override, remark),
  };
  return (
    <PeekContext value={[shown, (sides) => setPeek({ length, shown: sides })]}>
      <PlayContext value={veiled}>{children}</PlayContext>
    </PeekContext>
  );
}

export function useIsShown(side: Side | undefined): boolean {
  const [shown = NOBODY] = use(PeekContext) ?? [];
  return !side || shown.includes(side);
}

export function Unpeek(): ReactNode {
  const t = useWords();
  const [shown = NOBODY, show] = use(PeekContext) ?? [];
  const { alone } = useCampaignSeats();
  return (
    !alone && shown.length > 0 && <IconButton icon={EyeOff} label={t("forces.unpeek")} onClick={() => show?.(NOBODY)} />
  );
}

/** For a force with no marker, whose count of orders is open. */
export function PeekAtLieutenant({ of }: { of: Player }): ReactNode {
  const t = useWords();
  const player = useCampaign().state.mission.players[of];
  const [shown = NOBODY, show] = use(PeekContext) ?? [];
  const { levelOf } = useCampaignSeats();
  return (
    !shown.includes(of) &&
    !levelOf(of) && (
      <IconButton icon={Eye} label={t("order.peek-lieutenant", { player })} onClick={() => show?.([of])} />
    )
  );
}

interface Props {
  readonly of: Side | undefined;
  /** The tag of the button's words. */
  readonly label?: string;
  readonly children: ReactNode;
}

/** On a shared device, what one player alone may see waits until the other looks away. */
export function Secret({ of, label = "forces.peek", children }: Props): ReactNode {
  const t = useWords();
  const { state, table } = useCampaign();
  const { players } = state.mission;
  const own = useState(NOBODY);
  const [shown, show] = use(PeekContext) ?? own;
  const { alone, levelOf } = useCampaignSeats();
  if (levelOf(of)) return null;
  if (!of || of === alone || shown.includes(of)) return children;
  // A seat has a screen of its own, and holds only a stand-in for what it may not see.
  if (table) return table.seat.role === "gm" || table.seat.side === of ? children : null;
  return (
    <Button icon={EyeOff} onClick={() => show([of])}>
      {of === "none" ? t("forces.peek-all") : t(label, { player: players[of] })}
    </Button>
  );
}
