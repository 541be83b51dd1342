import { adjudicate, type Waiting } from "../engine/command.ts";
import type { Session } from "../engine/session.ts";
import { freeRoll } from "../stored/fields.ts";
import type { Action, Arrangement, Place, Seat } from "./protocol.ts";
import { type Right, type Seating, type Sight, yesIf } from "./seating.ts";
import { aboutOf } from "./view.ts";

/** A table at one moment. */
export interface Scene {
  readonly session: Session<unknown, unknown, unknown>;
  readonly seating: Seating;
  readonly arrangement: Arrangement;
  readonly at: string;
  /** The seat that began the waiting command, unless that was before a restart. */
  readonly starter: string | undefined;
}

export function sightOf(
  seat: Place,
  { session, seating, arrangement }: Scene,
  state = session.journal.state,
): Sight<unknown, unknown> {
  const { entries } = session.journal;
  if (seat.role === "gm") return { state, account: (account) => account };
  return seating.sight(seat, state, arrangement, entries);
}

/** Whether the dice or the answer that are awaited are this seat's to give. */
export function isAsked(seat: Seat, { session, seating, starter }: Scene, waiting: Waiting | undefined): boolean {
  const { journal, pending } = session;
  if (!waiting || !pending || seat.role !== "player") return seat.role === "gm";
  if (starter && freeRoll.safeParse(pending.command).success) return seat.id === starter;
  return seating.isAsked(aboutOf(waiting), pending.command, seat, journal.state);
}

function threwLast(seat: Seat, scene: Scene): boolean {
  const { game, journal, pending } = scene.session;
  const before = pending && adjudicate(game, journal.state, { ...pending, faces: pending.faces.slice(0, -1) });
  return before?.status === "waiting" && isAsked(seat, scene, before);
}

export function rightTo(action: Action, seat: Seat, scene: Scene): Right {
  const { session, seating, arrangement } = scene;
  const { state, waiting } = session.snapshot();
  if ((action.type === "face" || action.type === "count") && !arrangement.realDice) return "no";
  if (seat.role !== "player") return yesIf(seat.role === "gm");
  switch (action.type) {
    case "run": {
      const command = session.game.commands.safeParse(action.command);
      // The session refuses it, and says why.
      if (!command.success) return "yes";
      const right = seating.rightTo(command.data, seat, sightOf(seat, scene).state, state);
      return right === "yes" && action.override ? "ask" : right;
    }
    case "cancel":
    case "undo":
    case "redo":
      return "ask";
    case "veil":
      return "no";
    case "take-back":
      return yesIf(threwLast(seat, scene));
    case "answer":
      // An answer given early would be kept for the next question, which may be another seat's.
      return yesIf(isAsked(seat, scene, waiting) && waiting?.need.kind === "question");
    default:
      return yesIf(isAsked(seat, scene, waiting));
  }
}

/** A player's action as it is to be played. */
export function completed(action: Action, seat: Seat, scene: Scene): Action {
  const { session, seating } = scene;
  if (action.type !== "run" || seat.role !== "player" || !seating.completed) return action;
  const { data } = session.game.commands.safeParse(action.command);
  if (!data) return action;
  return { ...action, command: seating.completed(data, sightOf(seat, scene).state, session.journal.state) };
}

export const mayConsent = (seat: Seat, asker: Seat, { peers }: Seating): boolean =>
  seat.role === "gm" || (peers && seat.role === "player" && !!seat.side && seat.side !== asker.side);
