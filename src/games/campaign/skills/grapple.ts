import { hasAny } from "../../../rules/infinity/profiles.ts";
import { isA, type SkillId } from "../../../stored/campaign/kinds.ts";
import { CAMPAIGN_LIMITS } from "../../../stored/campaign/schema.ts";
import { gapToLine } from "../board/measure.ts";
import { change, now } from "../model/changes.ts";
import { inWays } from "../model/deed.ts";
import { whoIs } from "../model/facts.ts";
import { isModel, isOnLine, lineHeldBy, NO_LINE } from "../model/piece.ts";
import { areFriends } from "../model/pieces.ts";
import { fall, lineHeight } from "../order/harm.ts";
import { distanceRefusal, floorOf, lineFiredBy, lineOf, travelledBy } from "./allowance.ts";
import { storeyRefusal } from "./floors.ts";
import type { Skills } from "./skill.ts";
import { openingOf, unless } from "./skill.ts";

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
      Array.from({ length: FLOORS_UP + 2 }, (_, step) => ({ ...move.deed, floor: floorOf(move) - 1 + step })).filter(
        ({ floor }) => floor >= 0 && floor <= CAMPAIGN_LIMITS.floors,
      ),
    refusal: (move) =>
      storeyRefusal(move) || unless((move.deed.floor ?? 0) >= floorOf(move) - 1, "refusal.too-low", move.self),
    onSuccess(move, referee) {
      const { order, self } = move;
      // A move that follows has already been settled: it used the line, or rewound it.
      const moved = order.second?.some(({ by, skill }) => by === self.id && GOES.includes(skill));
      if (!moved && now(referee, self).condition === "up") change(referee, self, { line: lineFiredBy(move) });
    },
  },
  slide: {
    despite: ["on-line"],
    opens: true,
    cost: "movement",
    rule: "grapple",
    moves: "over-walls",
    asks: ["distance"],
    able: (self) => lineHeldBy(self).length > 0 || (isModel(self) && hasAny(self, "grapple")),
    variants: ({ deed }) => [deed, ...inWays(deed, "window")],
    refusal: (move) => {
      const { self, deed } = move;
      return (
        unless(lineOf(move).length > 0, "refusal.no-line", self) ||
        unless(deed.way !== "window" || lineOf(move).floor <= self.floor, "refusal.window-from-below", self) ||
        distanceRefusal(move)
      );
    },
    onSuccess(move, referee) {
      const held = lineHeldBy(now(referee, move.self));
      const who = whoIs(move.self);
      const line = openingOf(move)?.skill === "grapple" ? lineOf(move) : held;
      if (line.length === 0) return;
      const travelled = travelledBy(move, line);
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
    aims: (target, { self }) => lineHeldBy(target).length > 0 && !areFriends(self, target),
    reach: "measured",
    // With no map, all that is known is that no part of the line is further from its holder than its length.
    refusal({ state, self, target, view }) {
      const gap = gapToLine(state, self, target);
      const isAtHand = gap === undefined ? (view?.range ?? 0) <= lineHeldBy(target).length : gap === 0;
      return unless(isAtHand, "refusal.far-from-line", self);
    },
    onSuccess({ target }, referee) {
      const climber = now(referee, target);
      if (isOnLine(climber)) fall(referee, climber.id, lineHeight(referee.state, climber));
      else change(referee, climber, { line: NO_LINE });
    },
  },
} satisfies Skills;
