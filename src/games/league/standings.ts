import type { Member } from "../../stored/league.ts";
import type { LeagueState } from "./state.ts";

export interface Standing {
  readonly player: Member;
  /** Shared by those whom nothing parts. */
  readonly rank: number;
  readonly won: number;
  readonly drawn: number;
  readonly lost: number;
  readonly points: number;
  /** Objective points, which break ties. */
  readonly scored: number;
}

type Tally = Omit<Standing, "rank">;

const byMerit = (one: Tally, other: Tally): number => other.points - one.points || other.scored - one.scored;

function tallyOf({ results, terms }: LeagueState, player: Member): Tally {
  let [won, drawn, lost, scored] = [0, 0, 0, 0];
  for (const { a, b, isOver } of results) {
    const [own, rival] = a.player === player.id ? [a, b] : [b, a];
    if (!isOver || own.player !== player.id) continue;
    scored += own.points;
    if (own.points > rival.points) won++;
    else if (own.points < rival.points) lost++;
    else drawn++;
  }
  return { player, won, drawn, lost, scored, points: won * terms.win + drawn * terms.draw + lost * terms.loss };
}

/** The leader first. */
export function standingsOf(state: LeagueState): Standing[] {
  const tallies = state.players.map((player) => tallyOf(state, player)).sort(byMerit);
  return tallies.map((tally) => ({ ...tally, rank: 1 + tallies.findIndex((one) => byMerit(one, tally) === 0) }));
}
