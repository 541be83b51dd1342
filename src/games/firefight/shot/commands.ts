import type { Dice } from "../../../dice/dice.ts";
import { daresToCross } from "../../../rules/firearms/shot.ts";
import type { Character, FirefightCommand } from "../../../stored/firefight.ts";
import type { Of } from "../../common.ts";
import { conditionBonusOf, physiqueOf } from "../model/base.ts";
import { Cast, type FirefightReferee } from "../model/cast.ts";
import { whoIs } from "../model/facts.ts";
import { strokesOf } from "../model/kit.ts";
import { endTurnOf, insistOnAble } from "../turn/turns.ts";

export function takeAim({ id }: Of<FirefightCommand, "take-aim">, referee: FirefightReferee): void {
  const cast = new Cast(referee.state);
  const character = cast.get(id);
  referee.announce({ tag: "firefight.takes-aim", who: whoIs(character) }, "modes");
  insistOnAble(cast, id, referee);
  referee.insist(strokesOf(character).includes("aimed"), {
    tag: "refusal.no-mode",
    who: whoIs(character),
    mode: { tag: "mode.aimed" },
  });
  cast.change(id, { aiming: true, covering: false });
  endTurnOf([id], cast, referee);
}

/** The Courage test to cross this character's covering fire. */
export function daresToPass(crosser: Character, holder: Character, { scene, base }: Cast, dice: Dice): boolean {
  const { courage } = physiqueOf(crosser, scene).scores;
  return daresToCross(whoIs(crosser), courage, holder.covering || 0, base, dice, conditionBonusOf(crosser, scene));
}

export function cross(command: Of<FirefightCommand, "cross">, referee: FirefightReferee): void {
  const cast = new Cast(referee.state);
  const crosser = cast.get(command.id);
  const holder = cast.get(command.shooter);
  const [who, shooter] = [whoIs(crosser), whoIs(holder)];
  referee.announce({ tag: "firefight.crosses", audience: "everyone", who, shooter }, "covering-fire");
  insistOnAble(cast, crosser.id, referee);
  referee.insist(holder.covering !== false && !cast.isOut(holder.id), { tag: "refusal.not-covering", who: shooter });
  const dares = daresToPass(crosser, holder, cast, referee.dice);
  referee.count("dares", Number(dares));
  referee.conclude({ tag: dares ? "firearms.dares" : "firearms.pinned", audience: [crosser.id], who });
}
