import { hasAny } from "../../../rules/infinity/profiles.ts";
import { isA, type SkillId } from "../../../stored/campaign/kinds.ts";
import { CAMPAIGN_LIMITS } from "../../../stored/campaign/schema.ts";
import { areFriends, change, isModel, NO_LINE } from "../model/pieces.ts";
import { fall, isOnLine, lineHeight } from "../order/harm.ts";
import { allowance, floorOf, lineFiredBy, lineOf, openingOf, storeyBar } from "./movement.ts";
import { now, type Skill, unless } from "./skill.ts";

/** Floors above its own are offered up to this many. Any higher one can still be declared. */
const FLOORS_UP = 3;

const GOES: readonly SkillId[] = ["slide", "move", "climb", "jump", "change-floor", "leave", "mount", "drive"];

export const GRAPPLE = {
  grapple: {
    cost: "short",
    rule: "grapple",
    able: (self) => isModel(self) && hasAny(self, "grapple") && !isOnLine(self),
    aims: (target, { self }) => isA(target, "place") && target.id !== self.building,
    reach: "sight",
    variants: (move) =>
      Array.from({ length: FLOORS_UP + 2 }, (_, step) => ({ floor: floorOf(move) - 1 + step })).filter(
        ({ floor }) => floor >= 0 && floor <= CAMPAIGN_LIMITS.floors,
      ),
    bar: (move) => storeyBar(move) || unless((move.deed.floor ?? 0) >= floorOf(move) - 1, "refusal.too-low", move.self),
    onSuccess(move, referee) {
      const { order, self } = move;
      // A move that follows has already been settled: it used the line, or rewound it.
      const moved = order.second?.some(({ by, skill }) => by === self.id && GOES.includes(skill));
      if (!moved && now(referee, self).condition === "up") change(referee, self, { line: lineFiredBy(move) });
    },
  },
  slide: {
    cost: "movement",
    rule: "grapple",
    moves: true,
    able: (self) => self.line.length > 0 || (isModel(self) && hasAny(self, "grapple")),
    variants: () => [{}, { way: "window" }],
    bar: (move) => {
      const { self, deed } = move;
      return (
        unless(lineOf(move).length > 0, "refusal.no-line", self) ||
        unless(deed.way !== "window" || lineOf(move).floor <= self.floor, "refusal.window-from-below", self) ||
        unless((deed.distance ?? 0) <= allowance(move), "refusal.too-far", self, { most: allowance(move) })
      );
    },
    onSuccess(move, referee) {
      const { line: held, name: who } = now(referee, move.self);
      const line = openingOf(move)?.skill === "grapple" ? lineOf(move) : held;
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
