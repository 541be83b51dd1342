import { item } from "../../../dice/fact.ts";
import { refuse } from "../../../dice/input-error.ts";
import type { Character } from "../../../stored/firefight.ts";
import { physiqueOf } from "../model/base.ts";
import { Cast, type FirefightReferee, fightersIn, idsOf } from "../model/cast.ts";
import { namesOf } from "../model/facts.ts";
import { toldTurn } from "./turns.ts";

/** Extras of one group act together, so the first of them rolls for all. */
function rollersIn(fighters: readonly Character[]): Character[][] {
  const parties = new Map<string | number, Character[]>();
  for (const one of fighters) {
    const key = one.group ? JSON.stringify([one.side, one.group]) : one.id;
    parties.set(key, [...(parties.get(key) ?? []), one]);
  }
  return [...parties.values()];
}

/** Puts those who can act in order, highest first. A tie keeps the order that they had. */
export function rollInitiative(_: unknown, referee: FirefightReferee): void {
  const { state } = referee;
  const { base } = new Cast(state);
  referee.announce({ tag: "firefight.initiative", audience: "everyone" }, "turns");
  const rolled = rollersIn(fightersIn(state)).map((members) => {
    const [who, audience] = [namesOf(members), idsOf(members)];
    const named = physiqueOf(item(members, 0), state).named();
    const total = base.amountFor(
      base.formulas.initiative,
      named,
      { tag: "firefight.initiative-of", audience, who },
      referee.dice,
    );
    referee.tell({ tag: "firefight.initiative-is", audience, who, total });
    return { members, total };
  });
  if (rolled.length === 0) refuse({ tag: "refusal.nobody-to-act" });
  rolled
    .sort((a, b) => b.total - a.total)
    .flatMap(({ members }) => members)
    .forEach(({ id }, to) => {
      if (referee.state.characters[to]?.id !== id) referee.emit({ type: "moved", id, to });
    });
  referee.emit({ type: "turn", round: state.round });
  referee.conclude(toldTurn(referee.state));
}
