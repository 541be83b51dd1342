import { Footprints } from "lucide-react";
import { type ReactNode, useState } from "react";
import { idsOf, isOut, runnersOf } from "../../games/firefight/index.ts";
import type { ShooterGroup } from "../../stored/firefight.ts";
import { Button } from "../parts/button.tsx";
import { TextField } from "../parts/fields.tsx";
import { Form, Section } from "../parts/layout.tsx";
import { useRemembered } from "../remembered.ts";
import { useWords } from "../settings.ts";
import { DensityTable } from "./density-table.tsx";
import { runnersIn } from "./names.ts";
import { PeopleChips } from "./people-chips.tsx";
import { GroupFields, USUAL_GROUP } from "./shooters.tsx";
import { among, useFirefight } from "./use-firefight.ts";

/** Who runs, and who fires. The usual runners are those of the last crossing, or else the first side. */
export function RunStart(): ReactNode {
  const t = useWords();
  const { state, run } = useFirefight();
  const able = state.characters.filter((one) => !isOut(one, state));
  const [group, change] = useRemembered<ShooterGroup>("run-shooters", USUAL_GROUP);
  const [names, setNames] = useState(able.length > 0 ? "" : "4");
  const [picked, setPicked] = useState<number[]>();
  const ran = runnersOf(state);
  const usual = ran.length > 0 ? ran : able.filter(({ side }) => side === able[0]?.side);
  const ids = idsOf(picked ? among(able, picked) : usual);
  return (
    <Form
      className="stack fill"
      onSubmit={() =>
        run({
          type: "start-run",
          shooters: group,
          names: runnersIn(
            names,
            t,
            state.characters.map(({ name }) => name),
          ),
          ids,
        })
      }
    >
      <Section title={t("run.title")} rule="density">
        {able.length > 0 && (
          <PeopleChips
            label={t("run.who")}
            people={able}
            chosen={ids}
            onChange={(tapped, on) => setPicked([...ids.filter((id) => !tapped.includes(id)), ...(on ? tapped : [])])}
          />
        )}
        <TextField label={t("run.names")} required={ids.length === 0} value={names} onChange={setNames} />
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
