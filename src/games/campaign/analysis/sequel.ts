import { differenceOf } from "../../../engine/difference.ts";
import type { Forecast } from "../../../engine/forecast.ts";
import { forecastOf } from "../../../engine/forecast.ts";
import type { CampaignCommand } from "../../../stored/campaign/schema.ts";
import { completed, fitsMap } from "../board/deeds.ts";
import { measured } from "../board/route.ts";
import { aroCommand } from "../choices/choices.ts";
import type { Deed, Order } from "../model/deed.ts";
import { isAttack, orderWith, targetsOf, withContacts } from "../model/deed.ts";
import type { Piece } from "../model/piece.ts";
import { pieceOf } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";
import { deedFrom } from "../model/stored.ts";
import { trapsIn } from "../order/attacks.ts";
import { isInUnison } from "../order/commands.ts";
import { legalDeeds, nextReactor } from "../order/options.ts";
import { successOf } from "../order/resolution.ts";
import { SKILLS } from "../skills/all.ts";
import { isStandIn } from "../view/view.ts";
import { declare, isDeclaration } from "./declare.ts";
import { RESOLUTION } from "./resolution-game.ts";
import { isAssault, isContest, worthTo } from "./worth.ts";

// What the odds of a choice take for granted. Each reactor is taken to give its best answer to what is aimed at it, and
// the active side then its best second skill. Both are judged one exchange at a time; the figures are of the whole.

/** Judging needs no fine estimate. */
const EFFORT = { branches: 5000, plays: 200 };

/** A deed as far as it bears on one piece. */
function bearingOn(deed: Deed, id: number): Deed[] {
  if (!isAttack(deed))
    return deed.target === id || SKILLS[deed.skill].dodges || SKILLS[deed.skill].screens ? [deed] : [];
  if (deed.splash?.includes(id)) return [{ ...deed, splash: [id] }];
  const shots = deed.shots?.filter(({ target }) => target === id);
  return (shots ? shots.length > 0 : deed.target === id) ? [{ ...deed, target: id, shots, splash: undefined }] : [];
}

/** An order cut down to the exchange of its actors with one piece. */
function exchangeWith(order: Order, id: number): Order {
  const first = order.first.flatMap((deed) => bearingOn(deed, id));
  const second = order.second?.flatMap((deed) => bearingOn(deed, id));
  const aimed = [...first, ...(second ?? [])].map(({ target }) => target);
  const contacts = order.contacts.filter((contact) => contact.with === id || aimed.includes(contact.with));
  const aros = order.aros.filter(({ by }) => by === id);
  return { ...order, stage: "aros", first, second, contacts, aros, passed: [], answered: [] };
}

/** How a model got there makes no difference to its second skill, unless it set off a trap or attacked. */
function withoutOpening(state: CampaignState, order: Order): Order {
  const first = trapsIn(state, order).length > 0 ? order.first : order.first.filter(isAssault);
  return orderWith(order, { first, passed: [], answered: [] });
}

/** Judges small orders in one game, each once: the choices of a model have most of them in common. */
class Judge {
  readonly #root: CampaignState;
  readonly #known = new Map<string, Forecast>();

  constructor(root: CampaignState) {
    this.#root = root;
  }

  forecast(state: CampaignState, order: Order): Forecast {
    const key = JSON.stringify(order) + differenceOf(this.#root.pieces, state.pieces);
    const forecast = this.#known.get(key) ?? forecastOf(RESOLUTION, state, [order], EFFORT);
    this.#known.set(key, forecast);
    return forecast;
  }

  worth(state: CampaignState, order: Order, self: Piece, deeds: readonly Deed[]): number {
    return worthTo(state, self, deeds, this.forecast(state, order)).value;
  }
}

const judges = new WeakMap<CampaignState, Judge>();

function judgeOf(view: CampaignState): Judge {
  const judge = judges.get(view) ?? new Judge(view);
  judges.set(view, judge);
  return judge;
}

/** The game lays the template again when it plays the deed. */
export const unlaid = (deed: Deed): Deed =>
  isAttack(deed) ? deedFrom({ ...deed, splash: undefined, clearance: undefined }) : deed;

/** Whole bursts at opponents, and defences, as the map allows them. */
function contestsOf(state: CampaignState, order: Order, self: Piece): Deed[] {
  const wants = (deed: Deed): boolean => isContest(state, deed) && SKILLS[deed.skill].contest !== "search";
  return legalDeeds(state, order, self, { wants, isUnsplit: true })
    .filter((deed) => fitsMap(state, order, deed))
    .map((deed) => completed(state, deed));
}

/** The deed that gains most, if any gains. The first wins a tie. */
function bestOf(deeds: readonly Deed[], gain: (deed: Deed) => number): Deed | undefined {
  const gains = deeds.map(gain);
  const most = Math.max(0, ...gains);
  const best = most > 0 ? deeds[gains.findIndex((one) => one > most - 1e-12)] : undefined;
  return best && unlaid(best);
}

/** What another's marker would do is its secret, so it is taken to do nothing. */
function bestAro(state: CampaignState, order: Order, reactor: Piece, judge: Judge): Deed | undefined {
  if (isStandIn(reactor)) return undefined;
  const alone = exchangeWith(order, reactor.id);
  const idle = judge.worth(state, alone, reactor, []);
  const gain = (deed: Deed): number => judge.worth(state, { ...alone, aros: [deed] }, reactor, [deed]) - idle;
  return bestOf(contestsOf(state, order, reactor), gain);
}

/** A dodge gains no more than if each success saved everything. That is far quicker to know than what it does gain. */
function mostFromDodge(state: CampaignState, order: Order, dodge: Deed, judge: Judge): number {
  const self = pieceOf(state, dodge.by);
  const idle = { ...withoutOpening(state, order), second: [] };
  const unopposed = { ...idle, first: [], second: [dodge], aros: [], contacts: [] };
  const success = judge.forecast(state, unopposed).means[successOf(dodge)] ?? 0;
  return judge.worth(state, unopposed, self, [dodge]) - success * judge.worth(state, idle, self, []);
}

/** What the lead model of an order could do next. */
interface Seconds {
  readonly order: Order;
  readonly contests: readonly Deed[];
  gain(deed: Deed): number;
  /** With the like of it for those that can follow. */
  inUnison(lead: Deed): Deed[];
}

function secondsIn(state: CampaignState, waiting: Order, judge: Judge): Seconds | undefined {
  const order = withContacts(waiting, measured(state, waiting, { deeds: [] }).contacts);
  const [self, ...others] = order.actors.map((id) => pieceOf(state, id)).filter((actor) => !isStandIn(actor));
  if (!self) return undefined;
  const gain = (deed: Deed): number => {
    const reply = orderWith(order, { second: [deed] });
    // A dodge meets every ARO, and a template may catch anyone.
    const isWide = !deed.target || targetsOf(deed).length > 1;
    const judged = isWide || !deed.target ? withoutOpening(state, reply) : exchangeWith(reply, deed.target);
    return judge.worth(state, judged, self, [deed]) - judge.worth(state, { ...judged, second: [] }, self, []);
  };
  const follower = (other: Piece, lead: Deed): Deed[] =>
    contestsOf(state, order, other)
      .filter((deed) => isInUnison(state, deed, lead))
      .slice(0, 1);
  const inUnison = (lead: Deed): Deed[] => [unlaid(lead), ...others.flatMap((other) => follower(other, lead))];
  return { order, contests: contestsOf(state, order, self), gain, inUnison };
}

function bestSecond(state: CampaignState, waiting: Order, judge: Judge): Deed[] {
  const self = waiting.actors.map((id) => pieceOf(state, id)).find((actor) => !isStandIn(actor));
  // A marker stays face down unless its owner says otherwise.
  const seconds = self && !self.marker && secondsIn(state, waiting, judge);
  if (!seconds) return [];
  const { order, gain } = seconds;
  const canMatter = (deed: Deed): boolean =>
    isAssault(deed) || order.aros.length > 0 || trapsIn(state, order).length > 0;
  const contests = seconds.contests.filter(canMatter);
  const toBeat = Math.max(0, ...contests.filter(isAssault).map(gain));
  const canWin = (deed: Deed): boolean =>
    !SKILLS[deed.skill].dodges || mostFromDodge(state, order, deed, judge) >= toBeat;
  const lead = bestOf(contests.filter(canWin), gain);
  return lead ? seconds.inUnison(lead) : [];
}

/** Every attack that could be an order's second skill, the best first. `view` is the game before that order. */
export function assaultsIn(view: CampaignState, state: CampaignState, waiting: Order): Deed[][] {
  const seconds = secondsIn(state, waiting, judgeOf(view));
  if (!seconds) return [];
  return seconds.contests
    .filter(isAssault)
    .map((deed) => ({ deed, gain: seconds.gain(deed) }))
    .toSorted((a, b) => b.gain - a.gain)
    .map(({ deed }) => seconds.inUnison(deed));
}

function nextAssumed(state: CampaignState, order: Order, judge: Judge): CampaignCommand {
  if (order.stage === "second") return { type: "second", deeds: bestSecond(state, order, judge) };
  const reactor = nextReactor(state, order);
  return reactor ? aroCommand(reactor.id, bestAro(state, order, reactor, judge)) : { type: "react", aros: [] };
}

/** The AROs and the second skill that see an order through, after this command. */
export function sequelTo(view: CampaignState, command: CampaignCommand): CampaignCommand[] {
  if (!isDeclaration(command)) return [];
  const judge = judgeOf(view);
  const sequel: CampaignCommand[] = [];
  for (let step = declare(view, command); step.order && !step.resolves; ) {
    const next = nextAssumed(step.state, step.order, judge);
    sequel.push(next);
    step = declare(step.state, next);
  }
  return sequel;
}
