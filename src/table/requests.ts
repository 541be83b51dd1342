import type { Fact } from "../dice/fact.ts";
import { adjudicate, type Refused, refused } from "../engine/command.ts";
import type { Account } from "../engine/entry.ts";
import type { Action, Asked, Request, Seat } from "./protocol.ts";
import { completed, mayConsent, rightTo, type Scene, sightOf } from "./rights.ts";

/** What an action would do now. */
interface Proposal {
  readonly status: "open";
  readonly what: Fact;
  /** For whoever asks, who may know less of the step than whoever answers. */
  nameFor(seat: Seat): Fact;
  changesFor(seat: Seat): Fact[];
}

const MOST_LINES = 40;

const abridged = (changes: Fact[]): Fact[] =>
  changes.length > MOST_LINES
    ? [...changes.slice(0, MOST_LINES), { tag: "change.more", count: changes.length - MOST_LINES }]
    : changes;

/** An undo, a redo or a cancel is about the step that was last when it was asked for. A command can wait. */
export const outlivesSteps = ({ action }: Asked): boolean => action.type === "run";

export function proposalOf(action: Action, scene: Scene): Proposal | Refused {
  const { session, seating } = scene;
  const { game, journal, pending } = session;
  const { state } = journal;
  const played = (events: readonly unknown[]): unknown => events.reduce((now, event) => game.apply(now, event), state);
  if (action.type !== "run") {
    const step = session.snapshot().waiting?.account ?? (action.type === "redo" ? journal.next : journal.last);
    if (!step) return refused({ tag: "table.no-step" });
    const way = action.type === "redo" && !pending ? "redo" : "undo";
    const what = { tag: `table.to-${way}`, title: step.title };
    const changesFor = (seat: Seat): Fact[] => {
      // A command that still waits for dice has changed nothing.
      if (pending) return [];
      const after = way === "redo" ? played(journal.next?.events ?? []) : journal.before;
      const result = step.outcome ? [{ tag: `change.${way}`, outcome: step.outcome }] : [];
      return [...result, ...(seating.between?.(sightOf(seat, scene).state, sightOf(seat, scene, after).state) ?? [])];
    };
    return { status: "open", what, nameFor: () => ({ tag: `table.your-${way}` }), changesFor };
  }
  const verdict = adjudicate(game, state, { ...action, faces: [], answers: [] });
  if (verdict.status === "refused") return verdict;
  const account: Account = seating.proposal?.(verdict.account) ?? verdict.account;
  const { title, overrides } = account;
  const command = game.commands.parse(action.command);
  return {
    status: "open",
    what: { tag: overrides ? "table.to-override" : "table.to-do", title, overrides },
    nameFor: (seat) => sightOf(seat, scene).account(account, []).title,
    changesFor: (seat) => {
      const after = (): unknown => sightOf(seat, scene, played(verdict.status === "done" ? verdict.events : [])).state;
      return seating.changes(command, sightOf(seat, scene).state, after, account);
    },
  };
}

const judged = new WeakMap<Asked, { readonly state: unknown; readonly proposal: Proposal | undefined }>();

/** Nothing once it is declined, or the game has made it impossible. */
export function standing(asked: Asked, asker: Seat, scene: Scene): Proposal | undefined {
  if (asked.closed || (!outlivesSteps(asked) && asked.at !== scene.at)) return undefined;
  const { state } = scene.session.journal;
  const known = judged.get(asked);
  if (known && known.state === state) return known.proposal;
  const { action } = asked;
  const found = rightTo(action, asker, scene) === "no" ? undefined : proposalOf(completed(action, asker, scene), scene);
  const proposal = found?.status === "open" ? found : undefined;
  judged.set(asked, { state, proposal });
  return proposal;
}

/** A seat's own requests, and those that it may answer, oldest first. */
export function requestsFor(seat: Seat, all: readonly Asked[], scene: Scene): Request[] {
  return all.flatMap((asked): Request[] => {
    const asker = scene.arrangement.seats.find(({ id }) => id === asked.seat);
    if (!asker || (asker.id !== seat.id && !mayConsent(seat, asker, scene.seating))) return [];
    const proposal = standing(asked, asker, scene);
    const request = { id: asked.id, by: asker.name, changes: [] };
    if (asker.id === seat.id)
      return [{ ...request, what: asked.what, stands: proposal ? "awaited" : (asked.closed ?? "lapsed") }];
    if (!proposal) return [];
    return [
      { ...request, what: proposal.what, changes: abridged(proposal.changesFor(seat)), stands: "yours-to-answer" },
    ];
  });
}
