import { entryIn, tablesOf } from "../../../packs/tables.ts";
import { bladeAmmo } from "../../../rules/infinity/blades.ts";

import type { Trait } from "../../../rules/infinity/profiles.ts";

import { hasAny, SIDE_TRAITS } from "../../../rules/infinity/profiles.ts";
import { RULINGS, type Rulings } from "../../../rules/infinity/rulings.ts";
import type { SkillId } from "../../../stored/campaign/kinds.ts";
import { present } from "../../common.ts";
import { diceSetUp, type LabSetUp } from "../../lab-set-up.ts";
import type { Deed, Order } from "../model/deed.ts";
import { deedsIn, isAttack, targetsOf } from "../model/deed.ts";
import type { Piece } from "../model/piece.ts";
import { isOnLine } from "../model/piece.ts";
import { findPiece, settingsOf } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";
import { attacksOf } from "../order/attacks.ts";
import { testRoll } from "../order/plan.ts";
import { hasCover, viewBetween } from "../order/sight.ts";
import { SKILLS, skillOf } from "../skills/all.ts";
import { moveOf } from "../skills/skill.ts";

const UNMATCHED: readonly SkillId[] = ["observe", "guided", "smoke"];

type Flags = Record<string, string | number | boolean | undefined>;

function actionOf(state: CampaignState, order: Order, deed: Deed | undefined, foe: Piece): Flags {
  if (deed && SKILLS[deed.skill].dodges) return { action: "dodge" };
  const move = deed && moveOf(state, order, deed);
  const attack = move && attacksOf(move).find(({ victim }) => victim === foe);
  if (!move || !attack) return { action: "none" };
  const { manner, weapon, mode, shots } = present(skillOf(move).attack?.(move));
  return {
    weapon,
    ammo: mode && bladeAmmo(move.self, entryIn(tablesOf(state.pack).arms, weapon ?? ""), mode.ammo).join("+"),
    burst: (shots.find(({ target }) => target === foe.id) ?? shots[0])?.dice,
    melee: manner === "close" || (move.view?.touching && "no"),
    // The lab knows the modifiers of a plain shot alone.
    target: manner === "shot" && !isOnLine(move.self) ? undefined : attack.roll?.target,
  };
}

/** The lab takes every skill that it is given as being in use. */
function isAtWork(trait: Trait, self: Piece, deed: Deed | undefined): boolean {
  if (trait === "berserk") return deed?.skill === "berserk";
  if (trait === "sapper") return !!self.foxhole;
  if (trait === "symbiont") return self.left > 0;
  return !trait.startsWith("marksmanship") || deed?.skill !== "speculative";
}

function sideOf(state: CampaignState, order: Order, self: Piece, foe: Piece, deed: Deed | undefined): string {
  const { kind, bs, cc, ph, wip, arm, bts, left } = self;
  const side: Flags = {
    profile: entryIn(tablesOf(state.pack).profiles, kind) && kind,
    ...actionOf(state, order, deed, foe),
    ...{ bs, cc, ph, wip, arm, bts, wounds: Math.max(1, left) },
    cover: viewBetween(state, order, foe, self)?.cover ?? hasCover(state, self, false),
    ...Object.fromEntries(SIDE_TRAITS.map((trait) => [trait, hasAny(self, trait) && isAtWork(trait, self, deed)])),
  };
  return Object.entries(side)
    .flatMap(([key, value]) => (value === undefined || value === false ? [] : value === true ? key : `${key}=${value}`))
    .join(",");
}

/** An attack or a dodge against one enemy, with that enemy's declared or `assumed` answer; any other test as its d20. */
export function deedSetUp(
  state: CampaignState,
  order: Order,
  deed: Deed,
  assumed: readonly Deed[],
): LabSetUp | undefined {
  const move = moveOf(state, order, deed);
  const { self, reacting } = move;
  const others = [...deedsIn(order), ...assumed].filter(({ by }) => by !== self.id);
  const attacker = others.find((one) => isAttack(one) && targetsOf(one).includes(self.id));
  // The lab has no exchange for a mark, a guided shot or smoke.
  if ([deed, ...others].some(({ skill }) => UNMATCHED.includes(skill))) return undefined;
  const foe = SKILLS[deed.skill].dodges ? findPiece(state, attacker?.by) : attacksOf(move)[0]?.victim;
  if (!foe) {
    const test = testRoll(move);
    return test && diceSetUp(`1d20<=${Math.max(0, test.target)}`);
  }
  // What a marker hides stays out of the address.
  if (foe.marker) return undefined;
  const answer = others.findLast(
    (one) => one.by === foe.id && (SKILLS[one.skill].dodges || (isAttack(one) && targetsOf(one).includes(self.id))),
  );
  const [own, other] = [sideOf(state, order, self, foe, deed), sideOf(state, order, foe, self, answer)];
  const view = viewBetween(state, order, self, foe);
  const settings = settingsOf(state);
  const rulings = (Object.keys(RULINGS) as (keyof Rulings)[]).filter((id) => settings[id] !== RULINGS[id]);
  return {
    what: "exchange",
    pack: state.pack,
    flags: {
      ...(reacting ? { active: other, reactive: own } : { active: own, reactive: other }),
      ...{ range: view?.range, visibility: view?.visibility },
      ruling: rulings.map((id) => (settings[id] ? id : `${id}=off`)).join(","),
    },
  };
}
