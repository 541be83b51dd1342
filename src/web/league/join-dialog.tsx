import { type ReactNode, useEffect, useState } from "react";
import type { Fact } from "../../dice/fact.ts";
import { refuse } from "../../dice/input-error.ts";
import {
  type Entrant,
  type Entrants,
  forceLike,
  joining,
  playerNamed,
  resultFor,
} from "../../formats/league/joining.ts";
import type { Report } from "../../formats/league/report.ts";
import { present } from "../../games/common.ts";
import { type LeagueState, resultTold } from "../../games/league/index.ts";
import { PLAYERS, type Player } from "../../stored/campaign/kinds.ts";
import "../../text/words/app/league.ts";
import { Button } from "../parts/button.tsx";
import { Select } from "../parts/choices.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { Notice } from "../parts/layout.tsx";
import { useWords } from "../settings.ts";
import { EntrantFields } from "./entrant-fields.tsx";
import { reportOn } from "./reporting.ts";
import { openLeague, runIn } from "./shelved.ts";
import { useAttempt } from "./use-league.ts";

interface Props {
  /** A game that was read, or the ID of one on the shelf. */
  readonly game: Report | string;
  readonly leagues: readonly { readonly id: string; readonly name: string }[];
  readonly onClose: (news?: Fact) => void;
}

interface Form {
  readonly id: string;
  readonly state: LeagueState;
  readonly report: Report;
  readonly chosen: Entrants;
}

async function formFor(id: string, game: Props["game"]): Promise<Form> {
  const { state } = (await openLeague(id)).snapshot();
  const report = present(typeof game === "string" ? await reportOn(game) : game);
  const guess = (side: Player): Entrant => {
    const player = playerNamed(state, report.players[side]) ?? 0;
    return { player, force: forceLike(state, player, report, side) };
  };
  return { id, state, report, chosen: { a: guess("a"), b: guess("b") } };
}

/** Enrols whoever is new first. Returns what the league then says of the game. */
async function join({ id, state: before, report, chosen }: Form): Promise<Fact> {
  const known = resultFor(before, report);
  if (known) refuse({ tag: "league.counted", result: resultTold(before, known) });
  const names = PLAYERS.filter((side) => !chosen[side].player).map((side) => report.players[side]);
  const enrolled = names.length > 0 ? await runIn(id, { type: "enrol", names }) : before;
  const entrant = (side: Player): Entrant =>
    chosen[side].player ? chosen[side] : { player: present(playerNamed(enrolled, report.players[side])) };
  const state = await runIn(id, joining(enrolled, report, { a: entrant("a"), b: entrant("b") }));
  return resultTold(state, present(resultFor(state, report)));
}

/** Asks which league a game belongs to, and who played it. */
export default function JoinDialog({ game, leagues, onClose }: Props): ReactNode {
  const t = useWords();
  const [id, setId] = useState(leagues[0]?.id ?? "");
  const [form, setForm] = useState<Form>();
  const [failure, attempt] = useAttempt();
  useEffect(() => void formFor(id, game).then(setForm), [id, game]);
  if (!form) return null;
  const { state, report, chosen } = form;
  const nameOf = (league: string): string => leagues.find((one) => one.id === league)?.name ?? "";
  const choose = (side: Player, entrant: Entrant): void => {
    const isOther = entrant.player !== chosen[side].player;
    const force = isOther ? forceLike(state, entrant.player, report, side) : entrant.force;
    setForm({ ...form, chosen: { ...chosen, [side]: { ...entrant, force } } });
  };
  return (
    <Dialog
      title={t("home.join")}
      onClose={() => onClose()}
      onSubmit={() =>
        attempt(async () => onClose({ tag: "league.joined", name: nameOf(form.id), result: await join(form) }))
      }
      actions={
        <>
          {failure && <Notice alarm>{t.title(failure)}</Notice>}
          <Button onClick={() => onClose()}>{t("club.keep-apart")}</Button>
          <Button type="submit" look="primary">
            {t("app.add")}
          </Button>
        </>
      }
    >
      <strong>{report.title}</strong>
      <Select
        label={t("game.league")}
        value={id}
        options={leagues.map((one) => one.id)}
        nameOf={nameOf}
        onChange={setId}
      />
      {PLAYERS.map((side) => (
        <EntrantFields
          key={side}
          state={state}
          label={t("club.who-was", { name: report.players[side] })}
          noForce={t("club.no-force")}
          newcomer={playerNamed(state, report.players[side]) ? undefined : report.players[side]}
          value={chosen[side]}
          onChange={(entrant) => choose(side, entrant)}
        />
      ))}
      {report.series.length > 1 && <p className="hint">{t("club.with-series", { count: report.series.length - 1 })}</p>}
    </Dialog>
  );
}
