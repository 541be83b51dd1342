import { Bed, PackagePlus } from "lucide-react";
import { type ReactNode, useState } from "react";
import {
  haulOf,
  idsOf,
  isOut,
  needsFirstAid,
  needsRest,
  needsSupplies,
  partyIn,
  physiqueOf,
} from "../../../games/firefight/index.ts";
import type { Character } from "../../../stored/firefight.ts";
import { Button } from "../../parts/button.tsx";
import { Chips } from "../../parts/choices.tsx";
import { Section } from "../../parts/layout.tsx";
import { Option } from "../../parts/odds.tsx";
import { useWords } from "../../settings.ts";
import { healthNotes } from "../notes.ts";
import { useFirefight } from "../use-firefight.ts";
import { useCareOdds } from "./use-care-odds.ts";

function Loot({ taker }: { taker: Character }): ReactNode {
  const t = useWords();
  const { state, run } = useFirefight();
  const hauls = state.characters
    .filter((one) => !one.party && isOut(one, state))
    .map((one) => ({ ...one, items: haulOf(taker, one).items }))
    .filter(({ items }) => items.length > 0);
  const search = (from: number[]): unknown => run({ type: "loot", by: taker.id, from });
  return (
    <>
      {hauls.map(({ id, name, items }) => (
        <Option
          key={id}
          title={t("scenes.search", { name })}
          hint={t("journal.list", { items })}
          chance={false}
          onClick={() => search([id])}
        />
      ))}
      {hauls.length > 1 && <Button onClick={() => search(idsOf(hauls))}>{t("scenes.search-all")}</Button>}
    </>
  );
}

export function PartyCare(): ReactNode {
  const t = useWords();
  const { state, run } = useFirefight();
  const party = partyIn(state).filter(({ nameOnly }) => !nameOnly);
  const odds = useCareOdds(party);
  const [chosen, choose] = useState<number>();
  if (party.length === 0) return null;
  const able = party.filter((one) => !isOut(one, state));
  const skillOf = (one: Character): number =>
    odds ? (odds[one.id]?.firstAid ?? 0) : physiqueOf(one, state).scores.firstAid;
  // The one who is chosen, then the best: nobody treats themselves.
  const medics = able.toSorted((a, b) => Number(b.id === chosen) - Number(a.id === chosen) || skillOf(b) - skillOf(a));
  const [first] = medics;
  const ids = idsOf(party);
  const weary = party.filter((one) => needsRest(one, state));
  const mends = weary.flatMap(({ id, name }) =>
    odds !== false && odds?.[id]?.rest ? { tag: "scenes.mends", name, count: odds[id].rest } : [],
  );
  const aidFor = (patient: Character): ReactNode => {
    const medic = medics.find((one) => one !== patient);
    if (!medic || !needsFirstAid(patient, state)) return null;
    const items = [...healthNotes(patient, state), { tag: "scenes.by", name: medic.name }];
    return (
      <Option
        key={patient.id}
        title={t("scenes.treat", { name: patient.name })}
        hint={t("journal.list", { items })}
        chance={odds === false ? false : odds?.[medic.id]?.firstAid}
        onClick={() => run({ type: "first-aid", by: medic.id, patient: patient.id })}
      />
    );
  };
  return (
    <Section title={t("scenes.party")} rule="care">
      {first && able.length > 1 && (
        <Chips
          label={t("scenes.medic")}
          options={idsOf(able)}
          chosen={[first.id]}
          nameOf={(id) => able.find((one) => one.id === id)?.name ?? ""}
          onTap={choose}
        />
      )}
      {party.map(aidFor)}
      {first && <Loot taker={first} />}
      <div className="pair">
        <Button icon={Bed} disabled={weary.length === 0} onClick={() => run({ type: "rest", ids })}>
          {t("scenes.rest")}
        </Button>
        <Button icon={PackagePlus} disabled={!party.some(needsSupplies)} onClick={() => run({ type: "resupply", ids })}>
          {t("scenes.resupply")}
        </Button>
      </div>
      {mends.length > 0 && <p className="hint">{t("scenes.rest-mends", { items: mends })}</p>}
    </Section>
  );
}
