import { type ReactNode, useState } from "react";
import { baseRulesOf, isOut, needsFirstAid, testedTraits } from "../../../games/firefight/index.ts";
import { FIREARM_LIMITS } from "../../../rules/firearms/armoury.ts";
import { nameOfTrait } from "../../../rules/firearms/base-rules.ts";
import type { Character, FirefightCommand } from "../../../stored/firefight.ts";
import "../../../text/words/app/evening.ts";
import { Button } from "../../parts/button.tsx";
import { Stepper } from "../../parts/fields.tsx";
import { More } from "../../parts/layout.tsx";
import { Chance } from "../../parts/odds.tsx";
import { useWords } from "../../settings.ts";
import { useFirefight } from "../use-firefight.ts";
import { useCareOdds } from "./use-care-odds.ts";

/** Each test that a character can make, and first aid for those of their side who need it. */
export function SheetRolls({
  character,
  onRoll,
}: {
  character: Character;
  onRoll(command: FirefightCommand): void;
}): ReactNode {
  const t = useWords();
  const { state } = useFirefight();
  const { id, side } = character;
  const [gmBonus, setBonus] = useState(0);
  const all = useCareOdds([character], gmBonus);
  const odds = all === false ? false : all?.[id];
  const friends = isOut(character, state) ? [] : state.characters.filter((one) => one.side === side && one.id !== id);
  return (
    <fieldset className="field">
      <legend>{t("scenes.tests")}</legend>
      <div className="row">
        {testedTraits(state).map((trait) => (
          <Button key={trait} onClick={() => onRoll({ type: "test", id, trait, gmBonus })}>
            {t.title(nameOfTrait(baseRulesOf(state), trait))} {odds !== false && <Chance value={odds?.traits[trait]} />}
          </Button>
        ))}
        {friends
          .filter((one) => needsFirstAid(one, state))
          .map(({ id: patient, name }) => (
            <Button key={patient} onClick={() => onRoll({ type: "first-aid", by: id, patient, gmBonus })}>
              {t("scenes.treat", { name })} {odds !== false && <Chance value={odds?.firstAid} />}
            </Button>
          ))}
      </div>
      <More quiet title={t("scenes.bonus", { gmBonus })}>
        <Stepper
          label={t("care.gm-bonus")}
          min={-FIREARM_LIMITS.score}
          max={FIREARM_LIMITS.score}
          value={gmBonus}
          onChange={setBonus}
        />
      </More>
    </fieldset>
  );
}
