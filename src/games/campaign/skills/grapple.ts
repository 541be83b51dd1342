import { hasAny } from "../../../rules/infinity/profiles.ts";
import { fall, isOnLine, lineHeight } from "../harm.ts";
import { isA } from "../kinds.ts";
import { areFriends, change, isModel, NO_LINE, settingsOf } from "../pieces.ts";
import { CAMPAIGN_LIMITS } from "../schema.ts";
import { now, type Skill, unless } from "../skill.ts";
import { allowance } from "./movement.ts";

/** Floors above its own are offered up to this many. Any higher one can still be declared. */
const FLOORS_UP = 3;

export const GRAPPLE = {
  grapple: {
    cost: "short",
    rule: "grapple",
    able: (self) => isModel(self) && hasAny(self, "grapple") && !isOnLine(self),
    aims: (target, { self }) => isA(target, "place") && target.id !== self.building,
    reach: "sight",
    variants: ({ self }) =>
      Array.from({ length: FLOORS_UP + 2 }, (_, step) => ({ floor: self.floor - 1 + step })).filter(
        ({ floor }) => floor >= 0 && floor <= CAMPAIGN_LIMITS.floors,
      ),
    bar: ({ state, self, deed: { floor = 0 } }) =>
      unless(!state.mission.indoor, "refusal.ceiling-height", self, { ceiling: settingsOf(state).ceiling }) ||
      unless(floor >= self.floor - 1, "refusal.too-low", self),
    onSuccess: ({ self, target, deed: { floor = 0 }, view }, referee) =>
      change(referee, self, {
        line: { building: target.id, floor, length: Math.max(1, view?.range ?? 0), travelled: 0 },
      }),
  },
  slide: {
    cost: "movement",
    rule: "grapple",
    moves: true,
    able: (self) => self.line.length > 0,
    variants: () => [{}, { way: "window" }],
    bar: (move) => {
      const { self, deed } = move;
      return (
        unless(deed.way !== "window" || self.line.floor <= self.floor, "refusal.window-from-below", self) ||
        unless((deed.distance ?? 0) <= allowance(move), "refusal.too-far", self, { most: allowance(move) })
      );
    },
    onSuccess(move, referee) {
      const { line, name: who } = now(referee, move.self);
      if (line.length === 0) return;
      const travelled = line.travelled + (move.deed.distance ?? allowance(move));
      const arrives = travelled >= line.length;
      change(
        referee,
        move.self,
        arrives ? { building: line.building, floor: line.floor, line: NO_LINE } : { line: { ...line, travelled } },
      );
      if (!move.self.marker)
        referee.tell(
          arrives
            ? { tag: move.deed.way ? "campaign.through-window" : "campaign.across", who }
            : { tag: "campaign.on-line", who, left: line.length - travelled },
        );
    },
  },
  "cut-line": {
    cost: "short",
    rule: "grapple",
    aro: true,
    aims: (target, { self }) => target.line.length > 0 && !areFriends(self, target),
    reach: "measured",
    onSuccess({ target }, referee) {
      const climber = now(referee, target);
      if (isOnLine(climber)) fall(referee, climber.id, lineHeight(referee.state, climber));
      else change(referee, climber, { line: NO_LINE });
    },
  },
} satisfies Record<string, Skill>;
