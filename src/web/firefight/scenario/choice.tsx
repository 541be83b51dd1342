import { Upload } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import pump from "../../../../scenarios/pump-house.yaml?raw";
import witness from "../../../../scenarios/witness.yaml?raw";
import type { Fact } from "../../../dice/fact.ts";
import { InputError } from "../../../dice/input-error.ts";
import type { Pack } from "../../../packs/pack.ts";
import type { Scenario } from "../../../stored/firefight.ts";
import type { Language } from "../../../text/catalogue.ts";
import { FileButton } from "../../parts/button.tsx";
import { Notice, Section } from "../../parts/layout.tsx";
import { useWords } from "../../settings.ts";
import { bytesOf } from "../../storage/transfer.ts";
import { useFirefight } from "../use-firefight.ts";

async function read(file: File, language: Language, pack?: Pack): Promise<Scenario> {
  const { readFirefightScenario } = await import("../../../formats/scenario/firefight/read.ts");
  return readFirefightScenario(file.name, await bytesOf(file), language, pack);
}

/** For an empty table: ours, or a file. */
export function ScenarioChoice(): ReactNode {
  const t = useWords();
  const { language } = t;
  const { state, run } = useFirefight();
  const [ours, setOurs] = useState<Scenario[]>([]);
  const [error, setError] = useState<Fact>();
  useEffect(() => {
    Promise.all([pump, witness].map((text) => read(new File([text], "scenario"), language))).then(setOurs);
  }, [language]);
  const lay = (scenario: Scenario): unknown => run({ type: "set-up", ...scenario });
  const open = (file: File): unknown =>
    read(file, language, state.pack).then(lay, (cause: unknown) =>
      setError(cause instanceof InputError ? cause.fact : { tag: "error.foreign" }),
    );
  return (
    <Section title={t("sortie.choose")}>
      {ours.map((scenario) => (
        <button key={scenario.mission.title} type="button" className="card" onClick={() => lay(scenario)}>
          <strong className="card-title">{scenario.mission.title}</strong>
          <span className="clamped">{scenario.mission.briefing}</span>
        </button>
      ))}
      {error && <Notice alarm>{t.title(error)}</Notice>}
      <FileButton icon={Upload} onFile={open}>
        {t("sortie.open")}
      </FileButton>
    </Section>
  );
}
