import { shootingModifiers } from "../../../rules/infinity/modifiers.ts";
import { hasAny } from "../../../rules/infinity/profiles.ts";
import { D20 } from "../../../rules/infinity/rolls.ts";
import type { Weapon } from "../../../rules/infinity/weapons.ts";
import { DISCOVER, rangeModifier } from "../../../rules/infinity/weapons.ts";
import { union } from "../../common.ts";
import type { CampaignReferee } from "../model/changes.ts";
import { progress } from "../model/changes.ts";
import { whoIs } from "../model/facts.ts";
import type { Piece } from "../model/piece.ts";
import { isModel } from "../model/piece.ts";
import { areFriends, findPiece, isImmobile, settingsOf, weaponOf } from "../model/pieces.ts";
import { passes } from "../order/harm.ts";
import { rangeFor } from "../order/sight.ts";
import { armed, fireModeOf, isKnown, splashRefusal, weaponRefusal } from "../skills/arming.ts";
import { wholeRefusal } from "../skills/burst.ts";
import type { Move, Refusal, Skills, Test } from "../skills/skill.ts";
import { isHacker, testOf, unless, varied } from "../skills/skill.ts";

// Forward observers, and the guided fire that they call.

const isGuided = (weapon: Weapon): boolean => !!weapon.guided;

const indoorRefusal = ({ state, self }: Move): Refusal =>
  unless(!state.mission.indoor || settingsOf(state).deploymentSkillsIndoors, "refusal.not-indoors", self);

const rangeOf = ({ view }: Move): number => (view ? rangeFor(DISCOVER, view) : 0);

/** It is aimed like a shot, on WIP and with Discover's bands. */
export function spottingTest(move: Move): Test {
  const { self, target, view } = move;
  const sight = { cover: !!view?.cover, visibility: view?.visibility ?? "normal", friendsEngaged: 0 };
  const band = { tag: "modifier.range", value: rangeModifier(DISCOVER, rangeOf(move)) ?? 0 };
  return testOf(self, "wip", band, ...shootingModifiers(self, target, sight));
}

/** Whether the target's ECM stops a guided shot. */
export function isJammed(referee: CampaignReferee, victim: Piece): boolean {
  if (!hasAny(victim, "ecm") || victim.disabled) return false;
  const stopsOn = settingsOf(referee.state).ecmStops;
  const jammed = referee.dice.count(1, D20, 1, stopsOn, { tag: "campaign.ecm", who: whoIs(victim), stopsOn }) > 0;
  if (jammed) referee.tell({ tag: "campaign.jammed" });
  return jammed;
}

/** Whether the target's ECM, or else the best hacker on its side, turns this shot away. */
export function isTurnedAway(referee: CampaignReferee, victim: Piece): boolean {
  const { state, dice } = referee;
  if (isJammed(referee, victim)) return true;
  const [hacker] = state.pieces
    .filter((one) => isHacker(one) && one.condition === "up" && !one.marker && areFriends(one, victim))
    .filter((one) => !isImmobile(state, one))
    .sort((a, b) => (b.wip ?? 0) - (a.wip ?? 0));
  const test = hacker && testOf(hacker, "wip", { tag: "modifier.guided", value: settingsOf(state).guidedHacking });
  if (!hacker || !test || !passes(hacker, "skill.hack-defence", test, dice)) return false;
  referee.tell({ tag: "campaign.turned-away", who: whoIs(hacker) });
  return true;
}

export const OBSERVERS = {
  observe: {
    rush: "follows",
    cost: "short",
    rule: "forward-observers",
    aro: true,
    able: (self) => hasAny(self, "forward-observer") && isModel(self) && !self.disabled,
    aims: (target, move) => isKnown(target, move) && !move.state.marked.includes(target.id),
    reach: "sight",
    attack: ({ self, target }) =>
      target === self
        ? undefined
        : { manner: "spot", weapon: "", mode: undefined, shots: [{ target: target.id, dice: 1 }] },
    refusal: (move) =>
      indoorRefusal(move) ||
      unless(rangeModifier(DISCOVER, rangeOf(move)) !== undefined, "refusal.out-of-range", move.target, {
        range: rangeOf(move),
      }),
    onHit({ target }, referee) {
      progress(referee, { marked: union(referee.state.marked, [target.id]) });
      referee.tell({ tag: "campaign.marked", who: whoIs(target) });
    },
  },
  guided: {
    contest: "assault",
    cost: "long",
    rule: "guided-fire",
    able: (self, state) => isModel(self) && self.weapons.some((id) => isGuided(weaponOf(state, id))),
    attack: ({ state, self, target, deed }) =>
      deed.weapon && target !== self
        ? {
            manner: "guided",
            weapon: deed.weapon,
            mode: fireModeOf(state, deed),
            shots: [{ target: target.id, dice: 1 }],
          }
        : undefined,
    // Nothing need have been measured to a marked target.
    variants: (move) =>
      move.state.marked
        .filter((id) => findPiece(move.state, id))
        .flatMap((target) => armed(isGuided)(varied(move, { ...move.deed, target }))),
    misuse: (move) => wholeRefusal(move) || weaponRefusal(move, isGuided) || splashRefusal(move),
    refusal: (move) =>
      indoorRefusal(move) ||
      unless(move.state.marked.includes(move.target.id), "refusal.unmarked", move.target) ||
      unless(isKnown(move.target, move), "refusal.wrong-target", move.target),
  },
} satisfies Skills;
