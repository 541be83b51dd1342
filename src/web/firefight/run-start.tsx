import { Footprints, Users } from "lucide-react";
import { type ReactNode, useState } from "react";
import { barrageOf, densityUnder, idsOf, isOut, RUNNING_PACE, runnersOf } from "../../games/firefight/index.ts";
import type { ShooterGroup } from "../../stored/firefight.ts";
import { Button } from "../parts/button.tsx";
import { TextField } from "../parts/fields.tsx";
import { Form, Section } from "../parts/layout.tsx";
import { useRemembered } from "../remembered.ts";
import { useWords } from "../settings.ts";
import { DashFields } from "./dash.tsx";
import { DensityTable } from "./density-table.tsx";
import { runnersIn } from "./names.ts";
import { PeopleChips } from "./people-chips.tsx";
import { GroupFields, USUAL_GROUP } from "./shooters.tsx";
import { among, useFirefight } from "./use-firefight.ts";

/** Who runs, and who fires. The usual runners are those of the last crossing, or else the first side. */
export function RunStart({ others }: { others: ReactNode }): ReactNode {
  const t = useWords();
  const { state, run } = useFirefight();
  const able = state.characters.filter((one) => !isOut(one, state));
  const [group, change] = useRemembered<ShooterGroup>("run-shooters", USUAL_GROUP);
  const [names, setNames] = useState(able.length > 0 ? "" : "4");
  const [picked, setPicked] = useState<number[]>();
  const ran = runnersOf(state);
  const usual = ran.length > 0 ? ran : able.filter(({ side }) => side === able[0]?.side);
  const ids = idsOf(picked ? among(able, picked) : usual);
  const [{ pace }, remember] = useRemembered("run-pace", { pace: RUNNING_PACE });
  const [metres, setMetres] = useState<number>();
  const taken = state.characters.map(({ name }) => name);
  const runners = () => ({ names: runnersIn(names, t, taken), ids, ...(!!metres && { dash: { metres, pace } }) });
  const running = new Set(among(able, ids).map(({ side }) => side));
  const sides = [...new Set(able.map(({ side }) => side))].filter((side) => !running.has(side));
  const barrages = sides.flatMap((side) => {
    const groups = barrageOf(state, idsOf(able.filter((one) => one.side === side)));
    const density = densityUnder(groups, state.pack)?.density;
    return density ? [{ side, density, foes: groups.flatMap((one) => one.ids ?? []) }] : [];
  });
  const hasRunners = ids.length > 0 || !!names.trim();
  return (
    <Form className="stack fill" onSubmit={() => run({ type: "start-run", shooters: group, ...runners() })}>
      <Section title={t("run.title")} rule="density">
        {others}
        {able.length > 0 && (
          <PeopleChips
            label={t("run.who")}
            people={able}
            chosen={ids}
            onChange={(tapped, on) => setPicked([...ids.filter((id) => !tapped.includes(id)), ...(on ? tapped : [])])}
          />
        )}
        <TextField label={t("run.names")} required={ids.length === 0} value={names} onChange={setNames} />
        {!state.map && (
          <DashFields metres={metres} pace={pace} onMetres={setMetres} onPace={(pace) => remember({ pace })} />
        )}
        {barrages.map(({ side, density, foes }) => (
          <Button
            key={side}
            icon={Users}
            disabled={!hasRunners}
            onClick={() => run({ type: "open-fire", foes, ...runners() })}
          >
            {t("run.from-foes", { side, count: foes.length, fire: { tag: `run.fire-${density}` } })}
          </Button>
        ))}
        <GroupFields group={group} change={change} />
        <DensityTable shooters={[group]} />
      </Section>
      <div className="actions">
        <Button type="submit" look="primary" icon={Footprints}>
          {t("run.start")}
        </Button>
      </div>
    </Form>
  );
}
