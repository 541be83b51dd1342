import { type Detail, type Fact, isFact, pieceNamedBy, piecesIn } from "../../dice/fact.ts";
import type { Account } from "../../engine/entry.ts";
import type { CampaignState } from "../../games/campaign/index.ts";
import { deedsIn, isAttack, pathOf } from "../../games/campaign/index.ts";
import { factsIn, type Result, resultBetween, rollerOf, type Shot, type Trail } from "../map/result.ts";
import type { Words } from "../settings.ts";
import { sceneOf } from "./scene.ts";

const listed = (detail: Detail): Fact[] => (Array.isArray(detail) ? detail.filter(isFact) : []);

const shotsBy = (by: number | undefined, targets: readonly number[]): Shot[] =>
  by === undefined ? [] : targets.map((at) => ({ by, at }));

/** From a step's title, which names a weapon for each attack. */
const declaredIn = ({ title }: Account): Shot[] =>
  listed(title.deeds).flatMap(({ who, deed }) =>
    isFact(deed) && listed(deed.how).some(({ tag }) => tag.startsWith("arms."))
      ? shotsBy(pieceNamedBy(who), piecesIn(deed.aimed))
      : [],
  );

function shotsIn(steps: readonly Account[], { order }: CampaignState): Shot[] {
  const facts = factsIn(steps);
  const rolled = facts
    .filter(({ tag }) => tag === "campaign.attack")
    .flatMap((fact) => shotsBy(rollerOf(fact), piecesIn(fact.victim)));
  // A direct template strikes with no roll.
  const struck = facts.filter(({ tag }) => tag === "infinity.struck").flatMap(({ who }) => piecesIn(who));
  const waiting = (order ? [...deedsIn(order), ...order.aros] : [])
    .filter(isAttack)
    .flatMap(({ by, target }) => shotsBy(by, target ? [target] : []));
  return [...rolled, ...[...waiting, ...steps.flatMap(declaredIn)].filter(({ at }) => struck.includes(at))];
}

const trailsIn = ({ order }: CampaignState): Trail[] =>
  (order ? deedsIn(order) : []).map((deed) => ({ id: deed.by, path: pathOf(deed) ?? [] }));

const WALKS = ["skill.move", "skill.cautious", "skill.drive"];

const walks = ({ title }: Account): boolean =>
  listed(title.deeds).some(({ deed }) => isFact(deed) && isFact(deed.skill) && WALKS.includes(deed.skill.tag));

/** What these steps did, between two states as one screen may see them. */
export const resultOf = (
  steps: readonly Account[],
  before: CampaignState,
  after: CampaignState,
  t: Words,
): Result | undefined =>
  resultBetween(sceneOf(before, t), sceneOf(after, t), steps, {
    shots: shotsIn(steps, before),
    trails: trailsIn(after),
    walked: steps.some(walks),
  });
