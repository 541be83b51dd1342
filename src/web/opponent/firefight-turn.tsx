import { type ReactNode, useState } from "react";
import { firefight, idsOf, type Party, partyOn, whoseTurn } from "../../games/firefight/index.ts";
import { useFirefight } from "../firefight/use-firefight.ts";
import { referees } from "../game/play.ts";
import { useWords } from "../settings.ts";
import { useLevelOf } from "./firefight-seats.tsx";
import { FirefightStep } from "./firefight-step.tsx";
import { HandOverButton, HintButton, type Role } from "./proposed-step.tsx";
import { BEST } from "./seats.ts";

/** What the player has asked of the computer. It lapses when the turn leaves these characters. */
interface Asked {
  readonly round: number;
  readonly ids: readonly number[];
  readonly role: Role | undefined;
}

interface ComputerTurn {
  /** In place of the usual form, when the computer has the turn or is asked about it. */
  readonly step?: ReactNode;
  /** For the usual form: the buttons that ask. */
  readonly tools?: ReactNode;
}

/** `parties` are those that this screen may play. */
export function useComputerTurn(parties: readonly Party[], notices: ReactNode): ComputerTurn {
  const t = useWords();
  const { state, table } = useFirefight();
  const { round } = state;
  const current = whoseTurn(state);
  const level = useLevelOf()(current);
  const [asked, setAsked] = useState<Asked>();
  const holds = asked?.round === round && asked.ids.some((id) => id === current?.id);
  if (asked && !holds) setAsked(undefined);
  // A player may not see the foes that are left.
  const isOver = referees(table) && firefight.isOver(state);
  const party = state.loose || isOver ? undefined : partyOn(current, parties);
  if (!party || !current) return {};
  // The members of a group may each take a turn of their own.
  const group = idsOf(parties.find(({ members }) => members.includes(current))?.members ?? [current]);
  const ask = (role: Role | undefined) => (): void =>
    setAsked({ round, role, ids: role === "lent" ? group : [current.id] });
  const role = holds && asked.role !== "seated" ? asked.role : level && "seated";
  if (role)
    return {
      step: (
        <FirefightStep
          party={party}
          only={group}
          role={role}
          level={level ?? BEST}
          notices={notices}
          onDecline={ask(undefined)}
        />
      ),
    };
  const lend = group.length > 1 ? "computer.lend-group" : "computer.lend";
  return {
    tools: level ? (
      <HandOverButton label={t("computer.give-back")} onClick={ask("seated")} />
    ) : (
      <>
        {referees(table) && <HandOverButton label={t(lend)} onClick={ask("lent")} />}
        <HintButton onClick={ask("hint")} />
      </>
    ),
  };
}
