import { Bomb } from "lucide-react";
import type { ReactNode } from "react";
import type { Explode } from "../../games/firefight/index.ts";
import {
  AT_ONES_FEET,
  aroundBlast,
  blastSetUp,
  chargeName,
  explosiveOf,
  fightersIn,
  floorAt,
  idsOf,
  isThrown,
  lacksLanding,
  refusalOf,
  throwChance,
  throwSetUp,
  USUAL_THROW,
  victimsOf,
  whoseTurn,
} from "../../games/firefight/index.ts";
import { tablesOf } from "../../packs/tables.ts";
import { FIREARM_LIMITS } from "../../rules/firearms/armoury.ts";
import { MAP_LIMITS } from "../../stored/board.ts";
import { LabLink } from "../game/lab-link.tsx";
import { referees } from "../game/play.ts";
import { Button } from "../parts/button.tsx";
import { Select } from "../parts/choices.tsx";
import { Stepper } from "../parts/fields.tsx";
import { Form, Notice, Section } from "../parts/layout.tsx";
import { useWords } from "../settings.ts";
import { BlastBoard } from "./blast-board.tsx";
import { Rings } from "./rings.tsx";
import { useBlastDraft } from "./use-blast-draft.ts";
import { among, holds, useFirefight } from "./use-firefight.ts";
import { useScene } from "./use-scene.ts";
import { placedIn, Victims } from "./victims.tsx";

const NOBODY = 0;

export function BlastPanel(): ReactNode {
  const t = useWords();
  const { state, run, table } = useFirefight();
  const { draft, change, spend } = useBlastDraft();
  const { loose } = state;
  const scene = useScene();
  const { difficulty, gmBonus } = draft;
  const fighters = fightersIn(state).filter(({ id }) => holds(table, id));
  const usual = referees(table) ? whoseTurn(state) : fighters[0];
  const [by] = loose ? [] : among(fighters, [draft.thrower ?? usual?.id ?? NOBODY]);
  const explosives = Object.keys(tablesOf(state.pack).explosives);
  const explosive = explosives.includes(draft.explosive) ? draft.explosive : USUAL_THROW.explosive;
  const charge = loose?.charge ?? explosive;
  const landing =
    state.map && draft.at ? { point: draft.at, floor: draft.floor ?? floorAt(state.map, draft.at) } : undefined;
  const measured = victimsOf(state, { charge, ...landing });
  const around = aroundBlast(state, { charge, ...landing });
  const corrects = JSON.stringify(around);
  // A correction holds until someone moves.
  const given = !landing || draft.corrects === corrects ? draft.victims : undefined;
  const people = placedIn(state, given ? victimsOf(state, { charge, victims: given }) : measured);
  const victims = people.map(({ sheet: { id }, distance }) => ({ id, distance }));
  const last = people.at(-1);
  const thrown = isThrown(charge, state.pack);
  const thrower = by && { id: by.id, gmBonus, difficulty };
  const listed = given && (landing || victims.length > 0) ? victims : undefined;
  const command: Explode = { type: "explode", charge, thrower, ...landing, victims: listed };
  const lands = throwChance(state, command);
  const isOffered = !refusalOf(state, command) && (!!by || referees(table));
  const explode = (): void => {
    if (!isOffered) return;
    spend({});
    run(command);
  };
  const button = (
    <Button type="submit" look="primary" icon={Bomb} aria-disabled={!isOffered}>
      {lacksLanding(command)
        ? t("blast.aim-first")
        : !by
          ? t("blast.set-off")
          : lands === undefined
            ? t("blast.throw")
            : t("blast.throw-odds", { lands })}
    </Button>
  );
  return (
    <Form plays className="stack fill" onSubmit={explode}>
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
              onChange={(chosen) => change({ explosive: chosen })}
            />
            <Select
              label={t("blast.thrower")}
              value={by?.id ?? NOBODY}
              options={referees(table) ? [NOBODY, ...idsOf(fighters)] : idsOf(fighters)}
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
        {landing && (
          <Stepper
            label={t("blast.floor")}
            max={MAP_LIMITS.floors}
            value={landing.floor}
            onChange={(floor) => change({ floor, victims: undefined })}
          />
        )}
        <Victims
          command={command}
          charge={charge}
          label={t("blast.within-reach")}
          victims={victims}
          around={around}
          onChange={(placed) => change({ victims: placed, corrects })}
        />
        {!scene && <Rings explosive={explosiveOf(charge, state.pack)} people={people} />}
        {thrown && <p className="hint">{t("blast.feet", { metres: AT_ONES_FEET })}</p>}
        <div className="row">
          <LabLink setUp={last && blastSetUp(state, charge, last.sheet, last.distance, t("blast.shell"))} />
          {by && lands !== undefined && (
            <LabLink setUp={throwSetUp(state, by, gmBonus, difficulty)} about={t.say({ tag: "blast.the-throw" })} />
          )}
        </div>
      </Section>
      {scene ? (
        <BlastBoard scene={scene} command={command} onAim={(at, floor) => change({ at, floor, victims: undefined })}>
          {button}
        </BlastBoard>
      ) : (
        <div className="actions">{button}</div>
      )}
    </Form>
  );
}
