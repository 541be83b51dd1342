import { isAssault } from "../analysis/worth.ts";
import type { Deed, Order } from "../model/deed.ts";
import { bareDeed, newOrder, orderWith } from "../model/deed.ts";
import type { Piece } from "../model/piece.ts";
import type { CampaignState } from "../model/state.ts";
import { legalDeeds, reactorsTo } from "../order/options.ts";
import { contactWith } from "../order/sight.ts";
import { SKILLS } from "../skills/all.ts";
import type { Glance } from "./glance.ts";
import { likenessOf, Memory } from "./memory.ts";
import { rulesNumber, sandbox } from "./sandbox.ts";
import { lossesIn } from "./trade.ts";

/** What one model's order would come to against one other, who answers as well as it can. Losses are of strength. */
export interface Exchange {
  /** Its best second skill against the other, if it has any. */
  readonly deed?: Deed;
  readonly dealt: number;
  readonly taken: number;
  /** What it takes if it lets the other fire unopposed. */
  readonly unopposed: number;
}

/** Turning a marker face up is worth about this much of the trooper under it. */
export const DISCOVERY = 0.15;

/** An order in which a model has moved, and has one piece before it. */
export function facing(self: Piece, other: Piece, measure: Partial<Order["contacts"][number]>): Order {
  const order = newOrder("pool", [self.id], [{ ...contactWith(self.id, other.id, 0), ...measure }]);
  return orderWith(order, { first: [bareDeed(self.id, "move")], stage: "aros" });
}

const isOffensive = (deed: Deed): boolean => isAssault(deed) || SKILLS[deed.skill].contest === "search";

export function bestBy<Option>(options: readonly Option[], worth: (option: Option) => number): Option | undefined {
  const worths = options.map(worth);
  return options[worths.indexOf(Math.max(...worths))];
}

function work(game: CampaignState, self: Piece, other: Piece, glance: Glance, behind: boolean): Exchange {
  const { range, cover, covered, across, terrains } = glance;
  const state = sandbox(game, [self, other], terrains);
  const [active, reactive] = state.pieces;
  if (!active || !reactive) return { dealt: 0, taken: 0, unopposed: 0 };
  const opened = facing(active, reactive, { range, cover, covered, across, behind });
  const replies = reactorsTo(state, opened).length > 0 ? legalDeeds(state, opened, reactive, { wants: isAssault }) : [];
  const harmOf = (aro: Deed): number => lossesIn(state, orderWith(opened, { aros: [aro] })).get(self.id) ?? 0;
  const reply = bestBy(replies, harmOf);
  const unopposed = reply ? harmOf(reply) : 0;
  const answered = orderWith(opened, { stage: "second", aros: reply ? [reply] : [] });
  const trades = legalDeeds(state, answered, active, { wants: isOffensive, isUnsplit: true }).map((deed) => {
    if (!isAssault(deed)) return { deed, dealt: DISCOVERY, taken: unopposed, unopposed };
    const losses = lossesIn(state, orderWith(answered, { second: [deed] }));
    return { deed, dealt: losses.get(other.id) ?? 0, taken: losses.get(self.id) ?? 0, unopposed };
  });
  return bestBy(trades, ({ dealt, taken }) => dealt - taken) ?? { dealt: 0, taken: unopposed, unopposed };
}

const pairs = new Memory<string, Map<number, Exchange>>(6000);

/** The exchanges of two pieces, wherever they may stand. `behind`: the other has its back to the first. */
export function exchangesOf(
  state: CampaignState,
  self: Piece,
  other: Piece,
): (glance: Glance, behind: boolean) => Exchange {
  const known = pairs.of(`${rulesNumber(state)} ${likenessOf(self)} ${likenessOf(other)}`, () => new Map());
  return (glance, behind) => {
    const key = behind ? -glance.code : glance.code;
    const exchange = known.get(key) ?? work(state, self, other, glance, behind);
    known.set(key, exchange);
    return exchange;
  };
}
