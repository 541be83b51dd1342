import type { ReactNode } from "react";
import { aroundTarget, idsOf, namesOf, seesInTheDark } from "../../games/firefight/index.ts";
import { COVERS } from "../../rules/barrage/blind-fire.ts";
import { referees } from "../game/play.ts";
import { Check, Chips, Segments, toggled } from "../parts/choices.tsx";
import { More } from "../parts/layout.tsx";
import { useWords } from "../settings.ts";
import { among, useFirefight } from "./use-firefight.ts";
import type { Shot } from "./use-shot.ts";
import { Victims } from "./victims.tsx";

/** A measured cover holds for this shot alone. Otherwise it is the target's own, and goes on their sheet. */
function TargetCover({ shot: { targets, cover: measured, correct } }: { shot: Shot }): ReactNode {
  const t = useWords();
  const { run, table } = useFirefight();
  const [first] = targets;
  if (!first || !(measured || referees(table))) return null;
  return (
    <Segments
      label={measured ? t("shoot.measured-cover") : t("shoot.cover", { who: namesOf(targets) })}
      value={targets.every(({ cover }) => cover === first.cover) ? first.cover : undefined}
      options={COVERS}
      nameOf={(id) => t(`shoot.cover-${id}`)}
      onChange={(cover) =>
        measured ? correct({ cover }) : run({ type: "edit", ids: idsOf(targets), change: { cover } })
      }
    />
  );
}

/** What is around a shot: cover, who is in the line or near the blast, and the dark. */
export function Surroundings({ shot }: { shot: Shot }): ReactNode {
  const t = useWords();
  const { state, run, table } = useFirefight();
  const { shooters, targets, bystanders, line, nearby, charge, correct } = shot;
  const darkMatters = shooters.some(seesInTheDark);
  const who = line.length > 0 ? namesOf(among(bystanders, line)) : { tag: "shoot.line-clear" };
  return (
    <>
      <TargetCover shot={shot} />
      <More title={t("shoot.line", { who })}>
        <Chips
          label={t("shoot.line-hint")}
          ordered
          options={idsOf(bystanders)}
          chosen={line}
          nameOf={(id) => among(bystanders, [id])[0]?.name ?? ""}
          onTap={(id) => correct({ line: toggled(line, id) })}
        />
      </More>
      {charge && (
        <Victims
          command={shot.command}
          charge={charge}
          label={t("shoot.nearby")}
          except={targets[0]?.id}
          victims={nearby}
          around={aroundTarget(state, charge, targets[0]?.id)}
          onChange={(victims) => correct({ nearby: victims })}
        />
      )}
      {darkMatters && referees(table) && (
        <Check label={t("entry.dark")} value={state.dark} onChange={(dark) => run({ type: "set", change: { dark } })} />
      )}
    </>
  );
}
