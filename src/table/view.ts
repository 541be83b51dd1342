import { type Fact, isFact } from "../dice/fact.ts";
import { type Refused, SECRET_REFUSAL, type Waiting } from "../engine/command.ts";
import type { Entry } from "../engine/entry.ts";
import type { Mapped } from "../games/board.ts";
import type { Listing, Seat, Veils } from "./protocol.ts";
import type { Sight } from "./seating.ts";

export const aboutOf = ({ need }: Waiting): Fact => (need.kind === "roll" ? need.about : need.question.about);

/** A reason that rests on a secret goes only to a seat that may know it, and no seat is told whose secret it is. */
export function refusalSeen({ reason, overridable, keeper }: Refused, { role, side }: Seat): Refused {
  const mayRead = !keeper || role === "gm" || (isFact(keeper) && keeper.side === side);
  return { status: "refused", reason: mayRead ? reason : SECRET_REFUSAL, overridable };
}

/** Events hold whole sheets, so no seat gets them. */
export function entrySeen(entry: Entry, { account }: Sight<unknown, unknown>): Entry {
  if (entry.kind !== "step" && entry.kind !== "dropped") return entry;
  const { kind, at, title, rule, story, outcome, overrides, reveals } = entry;
  const told = account({ title, rule, story, outcome, overrides, reveals }, kind === "step" ? entry.events : []);
  return kind === "step" ? { ...told, kind, at, events: [] } : { ...told, kind, at };
}

/** Of the faces so far, only the last matters to a seat, which may take it back. */
export const waitingSeen = ({ status, account, need, used }: Waiting, sight: Sight<unknown, unknown>): Waiting => ({
  ...{ status, need, account: sight.account(account, []) },
  used: { faces: used.faces.slice(-1).map(({ by }) => ({ by, face: 0 })), answers: [] },
});

/** The journal still tells of those who have left, so their veils outlast a list that forgets them. */
export function keepingAbsent(was: Veils, veils: Veils, present: Listing["characters"]): Veils {
  const here = new Set(present.map(({ id }) => String(id)));
  const absent = Object.entries(was.byId).filter(([id]) => !here.has(id));
  return { ...veils, byId: { ...Object.fromEntries(absent), ...veils.byId } };
}

export const pictureOf = (state: unknown): string | undefined => (state as Mapped).picture;

const SAMPLES = 32;

/** Enough of a picture to tell it from the last one, without reading megabytes at each step. */
export function pictureName(picture: string): string {
  const samples = Array.from({ length: SAMPLES }, (_, one) => picture[Math.floor((picture.length * one) / SAMPLES)]);
  return `${picture.length} ${samples.join("")}`;
}
