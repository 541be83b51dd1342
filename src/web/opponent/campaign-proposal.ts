import type { Fact } from "../../dice/fact.ts";
import { type Decision, decide, forecastFor } from "../../engine/opponent/decide.ts";
import type { CampaignState } from "../../games/campaign/index.ts";
import {
  campaign,
  campaignTactics,
  deciderIn,
  declare,
  deedFrom,
  deedName,
  findPiece,
  playerName,
  viewOf,
  whoIs,
} from "../../games/campaign/index.ts";
import type { Player } from "../../stored/campaign/kinds.ts";
import type { CampaignCommand, Contact } from "../../stored/campaign/schema.ts";
import { type Asking, oddsIn, type Proposal, thinkingOf } from "./proposal.ts";

type Step = Decision<CampaignCommand>;

export interface CampaignAsking extends Asking {
  /** The other player reads the answer. */
  readonly isOverheard: boolean;
  /** The players' own, in place of what was last measured from the same models. */
  readonly measures?: readonly Contact[];
}

const isHiding = (state: CampaignState, id: number): boolean => !!findPiece(state, id)?.marker;

function actorsIn(state: CampaignState, command: CampaignCommand): number[] {
  if (command.type === "order") return command.deeds.map(({ by }) => by);
  if (command.type === "second") return state.order?.actors ?? [];
  if (command.type === "react") return [...(command.of ?? []), ...command.aros.map(({ by }) => by)];
  return "id" in command ? [command.id] : [];
}

/** It answers for one reactor at a time, and a player wants to hear them all at once. */
function allAros(
  state: CampaignState,
  side: Player,
  first: Step,
  think: (at: CampaignState) => Step | undefined,
): Step[] {
  const steps = [first];
  for (let [now, last] = [state, first]; ; ) {
    const { state: after, resolves } = declare(now, last.command);
    const next = !resolves && after.order?.stage === "aros" && deciderIn(after) === side ? think(after) : undefined;
    if (next?.command.type !== "react") return steps;
    steps.push(next);
    [now, last] = [after, next];
  }
}

function asOneAnswer(state: CampaignState, steps: readonly Step[]): CampaignCommand {
  const answers = steps.flatMap(({ command }) => (command.type === "react" ? command : []));
  const aros = answers.flatMap((answer) => answer.aros);
  const isForAll = answers.some(({ of }) => !of);
  return {
    type: "react",
    aros,
    ...(!isForAll && { of: [...new Set(answers.flatMap((one) => actorsIn(state, one)))] }),
  };
}

/** What the journal will say of it: not which order pays, who holds back, who now leads, nor where the shuttle lands. */
function openName(state: CampaignState, side: Player, command: CampaignCommand): Fact {
  const player = playerName(state, side);
  if (command.type === "appoint") return { tag: "campaign.appoints", player };
  if (command.type === "landing") return { tag: "campaign.landing-chosen", player };
  if (command.type === "skip-impetuous" && isHiding(state, command.id))
    return { tag: "campaign.gives-up-order", player };
  if (command.type === "react") return campaign.nameOf(state, { type: "react", aros: command.aros });
  return campaign.nameOf(state, command.type === "order" ? { ...command, source: "pool" } : command);
}

/** The reason for such a step, and its odds, would tell what is under a marker, or who leads. */
const isSecret = (state: CampaignState, command: CampaignCommand): boolean =>
  ["appoint", "landing"].includes(command.type) || actorsIn(state, command).some((id) => isHiding(state, id));

/** The same all through an order, so that the second skill that it announces is the one that it plays. */
const momentOf = ({ order, declarations, turn }: CampaignState): number =>
  order ? turn + (order.actors[0] ?? 0) : declarations;

/** An order with the second skill that it would choose after the likely AROs, if it has not thought so far. */
function thoughtThrough(view: CampaignState, step: Step, think: (at: CampaignState) => Step | undefined): Step {
  const { command } = step;
  if (command.type !== "order" || command.rest || step.sequel) return step;
  const usual = campaign.sequelTo(view, command);
  const place = usual.findIndex(({ type }) => type === "second");
  if (place < 0) return step;
  const aros = usual.slice(0, place);
  const answered = [command, ...aros].reduce((now, one) => declare(now, one).state, view);
  const second = think(answered);
  if (second?.command.type !== "second") return step;
  const after = second.sequel ?? campaign.sequelTo(answered, second.command);
  return { ...step, sequel: [...aros, second.command, ...after] };
}

function secondSkillsIn({ command, sequel = [] }: Step): CampaignCommand[] {
  if (command.type !== "order") return [];
  const seconds: CampaignCommand[] = command.rest ? [{ type: "second", ...command.rest }] : [...sequel];
  return seconds.filter((one) => one.type === "second" && one.deeds.length > 0);
}

function oddsOf(state: CampaignState, side: Player, step: Step, isOverheard: boolean): Fact[] {
  // Its own markers may answer in the same order, so an ARO's odds rest on what both players know.
  const isCommon = isOverheard && step.command.type === "react";
  const view = viewOf(state, isCommon ? {} : { side });
  const forecast = forecastFor(campaignTactics, view, isCommon ? { command: step.command } : step);
  return oddsIn(forecast, (id) => {
    const piece = findPiece(view, id);
    return piece && (!piece.marker || (piece.side === side && !isOverheard)) ? whoIs(piece) : undefined;
  });
}

function withMeasures(state: CampaignState, measures: readonly Contact[] = []): CampaignState {
  if (measures.length === 0) return state;
  const others = state.measures.filter(({ by }) => !measures.some((one) => one.by === by));
  return { ...state, measures: [...others, ...measures] };
}

/** The next step of the player whom the game waits for. */
export function campaignProposal(game: CampaignState, asking: CampaignAsking): Proposal<CampaignCommand> | undefined {
  const state = withMeasures(game, asking.measures);
  const side = deciderIn(state);
  if (!side) return undefined;
  const { isOverheard } = asking;
  const think = (at: CampaignState, only?: readonly number[]): Step | undefined =>
    decide(campaignTactics, at, side, thinkingOf({ ...asking, only }, momentOf(at)));
  const narrowed = asking.only && think(state, asking.only);
  // Once measured, the model may have nothing worth an order, and another may.
  const first = narrowed?.command.type === "order" ? narrowed : think(state);
  if (!first) return undefined;
  const steps = first.command.type === "react" ? allAros(state, side, first, think) : [first];
  const lead = steps.find(({ command }) => command.type === "react" && command.aros.length > 0) ?? first;
  const chosen = steps.length > 1 ? asOneAnswer(state, steps) : first.command;
  // The other side's AROs are not its to give.
  const command = chosen.type === "order" ? { ...chosen, aros: undefined } : chosen;
  const isPass = command.type === "react" && command.aros.length === 0;
  const name = isOverheard ? openName(state, side, command) : campaign.nameOf(state, command);
  if (isOverheard && (isPass || isSecret(state, lead.command))) return { command, next: [], deeds: [name], odds: [] };
  const plan = thoughtThrough(viewOf(state, { side }), first, think);
  const next = secondSkillsIn(plan);
  const then = next.flatMap((one) => ("deeds" in one ? one.deeds.slice(0, 1) : []));
  return {
    command,
    next,
    deeds: [name, ...then.map((deed) => ({ tag: "computer.then", deed: deedName(state, deedFrom(deed)) }))],
    why: lead.why,
    odds:
      isOverheard && command.type === "react" && command.aros.some(({ by }) => isHiding(state, by))
        ? []
        : oddsOf(state, side, steps.length > 1 ? { command, why: lead.why } : plan, isOverheard),
  };
}
