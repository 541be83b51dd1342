import { Bomb } from "lucide-react";
import { type ReactNode, useState } from "react";
import { AT_ONES_FEET, chargeName, explosiveOf, isThrown } from "../../games/firefight/blast-commands.ts";
import { baseGameOf } from "../../games/firefight/cast.ts";
import { fightersIn } from "../../games/firefight/estimate.ts";
import { withinBlast } from "../../games/firefight/on-map.ts";
import type { Charge } from "../../games/firefight/schema.ts";
import { whoseTurn } from "../../games/firefight/turns.ts";
import type { Point } from "../../map/plane.ts";
import { chanceOf } from "../../odds/enumerate.ts";
import { tablesOf } from "../../packs/tables.ts";
import { FIREARM_LIMITS } from "../../rules/firearms/armoury.ts";
import { throwExplosive } from "../../rules/firearms/blast.ts";
import { LabLink } from "../game/lab-link.tsx";
import { referees } from "../game/play.ts";
import { MapView } from "../map/map-view.tsx";
import { Button } from "../parts/button.tsx";
import { Chips, Select } from "../parts/choices.tsx";
import { Stepper } from "../parts/fields.tsx";
import { Form, Notice, Section } from "../parts/layout.tsx";
import { useRemembered } from "../remembered.ts";
import { href } from "../router.ts";
import { useWords } from "../settings.ts";
import { useSolved } from "../solver/solver.ts";
import { blastSetUp } from "./lab-set-up.ts";
import { BlastRings, useScene } from "./map.tsx";
import { Rings } from "./rings.tsx";
import { among, holds, idsOf, useFirefight } from "./use-firefight.ts";

export type Placed = { id: number; distance: number }[];

interface VictimsProps {
  readonly charge: Charge;
  readonly label: string;
  readonly except?: number;
  readonly victims: Placed;
  readonly onChange: (victims: Placed) => void;
}

/** Everyone within reach, each at their own distance, with what they risk. */
export function Victims({ charge, label, except, victims, onChange }: VictimsProps): ReactNode {
  const t = useWords();
  const { state } = useFirefight();
  const explosive = explosiveOf(charge, state.pack);
  const everyone = state.characters.filter(({ id, nameOnly }) => !nameOnly && id !== except);
  const people = victims.flatMap(({ id, distance }) => among(everyone, [id]).map((sheet) => ({ sheet, distance })));
  const { value: tolls } = useSolved("blastTolls", [charge, people, state.standIn, state.pack]);
  const last = people.at(-1);
  const chosen = victims.map(({ id }) => id);
  const toggle = (id: number): void =>
    onChange(
      chosen.includes(id)
        ? victims.filter((one) => one.id !== id)
        : [...victims, { id, distance: explosive.blast.radius }],
    );
  return (
    <>
      <Chips
        label={label}
        options={idsOf(everyone)}
        chosen={chosen}
        nameOf={(id) => among(everyone, [id])[0]?.name ?? ""}
        onTap={toggle}
      />
      {!state.map && (
        <Rings explosive={explosive} people={people.map(({ sheet, distance }) => ({ name: sheet.name, distance }))} />
      )}
      {people.map(({ sheet: { id, name }, distance }, place) => (
        <div key={id} className="pair bottom">
          <Stepper
            label={t("blast.metres", { who: name })}
            decimal
            max={FIREARM_LIMITS.distance}
            value={distance}
            onChange={(metres) => onChange(victims.map((one) => (one.id === id ? { id, distance: metres } : one)))}
          />
          <p className="hint">
            {tolls?.[place] ? t(state.base === "own" ? "blast.tests" : "blast.toll", { ...tolls[place] }) : "…"}
          </p>
        </div>
      ))}
      <LabLink
        setUp={last && isThrown(charge, state.pack) ? blastSetUp(state, charge, last.sheet, last.distance) : undefined}
      />
    </>
  );
}

export function LooseNotice(): ReactNode {
  const t = useWords();
  const { state, spine } = useFirefight();
  const link = (
    <a className="button" href={href("game", spine.id, "blast")}>
      {t("blast.place")}
    </a>
  );
  return state.loose && <Notice actions={link}>{t("refusal.loose")}</Notice>;
}

interface Draft {
  readonly explosive: Charge;
  readonly thrower?: number;
  readonly difficulty: number;
  readonly gmBonus: number;
  readonly victims: Placed;
}

const NOBODY = 0;

export function BlastPanel(): ReactNode {
  const t = useWords();
  const { state, spine, run, waiting, table } = useFirefight();
  const [draft, change] = useRemembered<Draft>(`${spine.id}.blast`, {
    explosive: "offensive-grenade",
    difficulty: 1,
    gmBonus: 0,
    victims: [],
  });
  const { loose } = state;
  const scene = useScene();
  const [landing, setLanding] = useState<Point>();
  const { difficulty, gmBonus } = draft;
  const fighters = fightersIn(state).filter(({ id }) => holds(table, id));
  const usual = referees(table) ? whoseTurn(state) : fighters[0];
  const [by] = loose ? [] : among(fighters, [draft.thrower ?? usual?.id ?? NOBODY]);
  const explosives = Object.keys(tablesOf(state.pack).explosives);
  const explosive = explosives.includes(draft.explosive) ? draft.explosive : "offensive-grenade";
  const charge = loose?.charge ?? explosive;
  const victims = draft.victims.filter(({ id }) => state.characters.some((one) => one.id === id && !one.nameOnly));
  const lands =
    by && state.base === "stand-in"
      ? chanceOf((dice) =>
          throwExplosive({ who: by.name, skill: by.war, gmBonus, difficulty }, baseGameOf(state), dice),
        )
      : undefined;
  const land = (what: Charge, at: Point | undefined): void => {
    setLanding(at);
    if (scene && at) change({ victims: withinBlast(scene.board, what, at, 0, state.pack) });
  };
  const explode = async (): Promise<void> => {
    if (await run({ type: "explode", charge, thrower: by && { id: by.id, gmBonus, difficulty }, victims }))
      change({ thrower: undefined });
  };
  return (
    <Form className="stack fill" onSubmit={explode}>
      <Section title={t.title(chargeName(charge, state.pack))} rule="explosives">
        {loose ? (
          <Notice>{t("blast.where")}</Notice>
        ) : (
          <div className="pair">
            <Select
              label={t("kind.explosive")}
              value={explosive}
              options={explosives}
              nameOf={(id) => t(`explosive.${id}`)}
              onChange={(chosen) => {
                change({ explosive: chosen });
                land(chosen, landing);
              }}
            />
            <Select
              label={t("blast.thrower")}
              value={by?.id ?? NOBODY}
              options={[NOBODY, ...idsOf(fighters)]}
              nameOf={(id) => among(fighters, [id])[0]?.name ?? t("blast.planted")}
              onChange={(thrower) => change({ thrower })}
            />
            {by && (
              <Stepper
                label={t("blast.difficulty")}
                max={FIREARM_LIMITS.score}
                value={difficulty}
                onChange={(value) => change({ difficulty: value })}
              />
            )}
            {by && (
              <Stepper
                label={t("modifier.gm")}
                min={-FIREARM_LIMITS.score}
                max={FIREARM_LIMITS.score}
                value={gmBonus}
                onChange={(value) => change({ gmBonus: value })}
              />
            )}
          </div>
        )}
        {scene && (
          <>
            <MapView scene={scene} selected={[by?.id]} onTap={({ at, token }) => land(charge, token?.at ?? at)}>
              {landing && <BlastRings charge={charge} at={landing} />}
            </MapView>
            <p className="hint">{t("blast.tap")}</p>
          </>
        )}
        <Victims
          charge={charge}
          label={t("blast.within-reach")}
          victims={victims}
          onChange={(placed) => change({ victims: placed })}
        />
        <p className="hint">{t("blast.feet", { metres: AT_ONES_FEET })}</p>
      </Section>
      {!waiting && (
        <div className="actions">
          <Button type="submit" look="primary" icon={Bomb}>
            {!by ? t("blast.set-off") : lands === undefined ? t("blast.throw") : t("blast.throw-odds", { lands })}
          </Button>
        </div>
      )}
    </Form>
  );
}
