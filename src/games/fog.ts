import { seeEachOther } from "../map/sight.ts";
import type { Board, Token } from "../stored/board.ts";
import { baseOf, haveCeilingBetween, surveyOf } from "./survey.ts";

/** Whether no wall and no ceiling hides one token from the other. */
export function areInLine(map: Board, one: Token, other: Token): boolean {
  const [from, to] = [baseOf(one), baseOf(other)];
  return seeEachOther(surveyOf(map).sight, from, to) && !haveCeilingBetween(map, from, to);
}

/** The IDs of the tokens that any of the lookers sees. They look all round. */
export function tokensSeenBy(map: Board, lookers: readonly Token[]): Set<number> {
  const isSeen = (token: Token): boolean => lookers.some((one) => one.id === token.id || areInLine(map, one, token));
  return new Set(map.tokens.filter(isSeen).map(({ id }) => id));
}
