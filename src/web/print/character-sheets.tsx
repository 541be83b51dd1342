import type { ReactNode } from "react";
import type { Detail } from "../../dice/fact.ts";
import { baseRulesOf, nameOfBase, toldHeld, traitsOf } from "../../games/firefight/index.ts";
import { nameOfTrait } from "../../rules/firearms/base-rules.ts";
import type { Character, Held } from "../../stored/firefight.ts";
import { healthNotes, pointsLeft } from "../firefight/notes.ts";
import { holds, useFirefight } from "../firefight/use-firefight.ts";
import { placed } from "../parts/layout.tsx";
import { useWords } from "../settings.ts";
import { fittingsOf } from "./fittings.ts";
import { type Closable, Printout } from "./printout.tsx";

const weaponTold = (held: Held): Detail[] => [
  held.capacity ? toldHeld(held) : { tag: `weapon.${held.weapon}` },
  ...fittingsOf(held),
];

function CharacterSheet({ character }: { character: Character }): ReactNode {
  const t = useWords();
  const { state } = useFirefight();
  const { name, side, group, weapons, grenades, shield, nightVision } = character;
  const points = pointsLeft(character, state);
  const figures: (readonly [label: string, value: number])[] = [
    ...Object.entries(traitsOf(character, state)).map(
      ([id, value]) => [t.title(nameOfTrait(baseRulesOf(state), id)), value] as const,
    ),
    ...(["armour", "plating", "wounds", "pain"] as const).map((key) => [t(`entry.${key}`), character[key]] as const),
    ...(points ? [[t("paper.points", points), points.left] as const] : []),
  ];
  const others = [
    !!grenades && { tag: "care.grenades", count: grenades },
    shield && { tag: "entry.shield" },
    nightVision && { tag: "entry.nightVision" },
  ].filter(Boolean);
  const lines = [...weapons.map(weaponTold), others, healthNotes(character, state)].filter((line) => line.length > 0);
  return (
    <section className="whole">
      <h3>
        {name} <span className="hint">{[side, group].filter(Boolean).join(" · ")}</span>
      </h3>
      <dl className="boxes">
        {placed(figures).map(({ item: [label, value], key }) => (
          <div key={key}>
            <dt className="hint">{label}</dt>
            <dd className="figure">{t.say(value)}</dd>
          </div>
        ))}
      </dl>
      <ul className="ruled">
        {placed(lines).map(({ item: items, key }) => (
          <li key={key}>{t("journal.list", { items })}</li>
        ))}
      </ul>
    </section>
  );
}

/** Those that this device may read, without the GM's notes. */
export default function CharacterSheets({ onClose }: Closable): ReactNode {
  const t = useWords();
  const { state, spine, table } = useFirefight();
  const characters = state.characters.filter(({ id, nameOnly }) => !nameOnly && holds(table, id));
  return (
    <Printout kind={t("paper.characters")} title={spine.name} onClose={onClose}>
      <p>{t("journal.value", { what: { tag: "entry.base" }, value: nameOfBase(state) })}</p>
      {characters.map((character) => (
        <CharacterSheet key={character.id} character={character} />
      ))}
    </Printout>
  );
}
