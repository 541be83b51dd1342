import type { CampaignState } from "../../games/campaign/index.ts";
import {
  attacksOf,
  burstOf,
  deedsIn,
  findPiece,
  fireModeOf,
  hasCover,
  isOnLine,
  moveOf,
  settingsOf,
  targetsOf,
  testRoll,
  viewOf,
} from "../../games/campaign/index.ts";
import { diceSetUp, type LabSetUp } from "../../games/lab-set-up.ts";
import { entryIn, tablesOf } from "../../packs/tables.ts";
import { SIDE_TRAITS } from "../../questions/side.ts";
import { hasAny } from "../../rules/infinity/profiles.ts";
import { RULINGS, type Rulings } from "../../rules/infinity/rulings.ts";
import type { Deed, Order, Piece } from "../../stored/campaign/schema.ts";

type Side = Record<string, string | number | boolean | undefined>;

function actionOf(state: CampaignState, order: Order, deed: Deed | undefined, foe: Piece): Side {
  if (deed?.skill === "dodge") return { action: "dodge" };
  const move = deed && moveOf(state, order, deed);
  const attack = move && attacksOf(move).find(({ victim }) => victim === foe);
  if (!move || !attack) return { action: "none" };
  const { skill, weapon, shots } = move.deed;
  return {
    weapon: weapon ?? move.self.weapons[0],
    ammo: fireModeOf(state, move.deed)?.ammo.join("+"),
    burst: shots?.find(({ target }) => target === foe.id)?.dice ?? burstOf(move),
    melee: skill === "melee" || skill === "hunt" || (move.view?.touching && "no"),
    // The lab knows the modifiers of a plain shot alone.
    target: skill === "shoot" && !isOnLine(move.self) ? undefined : attack.roll?.target,
  };
}

function sideOf(state: CampaignState, order: Order, self: Piece, foe: Piece, deed: Deed | undefined): string {
  const { kind, bs, cc, ph, arm, bts, left } = self;
  const side: Side = {
    profile: entryIn(tablesOf(state.pack).profiles, kind) && kind,
    ...actionOf(state, order, deed, foe),
    ...{ bs, cc, ph, arm, bts, wounds: Math.max(1, left) },
    cover: viewOf(state, order, foe, self)?.cover ?? hasCover(state, self, false),
    ...Object.fromEntries(SIDE_TRAITS.map((trait) => [trait, hasAny(self, trait)])),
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
  const attacker = others.find((one) => one.weapon && targetsOf(one).includes(self.id));
  const foe = deed.skill === "dodge" ? findPiece(state, attacker?.by) : attacksOf(move)[0]?.victim;
  if (!foe) {
    const test = testRoll(move);
    return test && diceSetUp(`1d20<=${Math.max(0, test.target)}`);
  }
  // What a marker hides stays out of the address.
  if (foe.marker) return undefined;
  const answer = others.findLast(
    (one) => one.by === foe.id && (one.skill === "dodge" || (one.weapon && targetsOf(one).includes(self.id))),
  );
  const [own, other] = [sideOf(state, order, self, foe, deed), sideOf(state, order, foe, self, answer)];
  const view = viewOf(state, order, self, foe);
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
