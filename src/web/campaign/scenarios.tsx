import { Upload } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import raid from "../../../scenarios/data-raid.yaml?raw";
import first from "../../../scenarios/first-steps.yaml?raw";
import outbreak from "../../../scenarios/outbreak.yaml?raw";
import prison from "../../../scenarios/prison-break.yaml?raw";
import type { Fact } from "../../dice/fact.ts";
import { InputError } from "../../dice/input-error.ts";
import { START } from "../../games/campaign/index.ts";
import type { Pack } from "../../packs/pack.ts";
import type { Scenario } from "../../stored/campaign/schema.ts";
import type { Language } from "../../text/catalogue.ts";
import { Button, FileButton } from "../parts/button.tsx";
import { Notice } from "../parts/layout.tsx";
import { useWords } from "../settings.ts";
import { bytesOf } from "../storage/transfer.ts";
import { useCampaign } from "./use-campaign.ts";

async function read(file: File, language: Language, pack?: Pack): Promise<Scenario> {
  const { readScenario } = await import("../../formats/scenario/read.ts");
  return readScenario(file.name, await bytesOf(file), language, pack);
}

/** Ours, a file, or an empty table. The first of ours is a lesson, to be played against the computer. */
export function Scenarios({ onChoose }: { onChoose(scenario: Scenario, isLesson?: boolean): unknown }): ReactNode {
  const t = useWords();
  const { language } = t;
  const { pack } = useCampaign().state;
  const [ours, setOurs] = useState<Scenario[]>([]);
  const [error, setError] = useState<Fact>();
  useEffect(() => {
    Promise.all([first, prison, raid, outbreak].map((text) => read(new File([text], "scenario"), language))).then(
      setOurs,
    );
  }, [language]);
  const open = (file: File): unknown =>
    read(file, language, pack).then(onChoose, (cause: unknown) =>
      setError(cause instanceof InputError ? cause.fact : { tag: "error.foreign" }),
    );
  const players = { a: t("mission.player", { n: 1 }), b: t("mission.player", { n: 2 }) };
  return (
    <>
      {ours.map((scenario) => (
        <button
          key={scenario.mission.title}
          type="button"
          className="card"
          onClick={() => onChoose(scenario, scenario === ours[0])}
        >
          <strong className="card-title">{scenario.mission.title}</strong>
          <span className="clamped">{scenario.mission.briefing}</span>
        </button>
      ))}
      {error && <Notice alarm>{t.title(error)}</Notice>}
      <div className="row">
        <Button onClick={() => onChoose({ mission: { ...START.mission, players }, pieces: [] })}>
          {t("mission.empty")}
        </Button>
        <FileButton icon={Upload} onFile={open}>
          {t("mission.open")}
        </FileButton>
      </div>
    </>
  );
}
