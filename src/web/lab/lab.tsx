import { Scale } from "lucide-react";
import { type ReactNode, useEffect, useMemo, useState } from "react";
import type { Pack } from "../../packs/pack.ts";
import { tablesOf } from "../../packs/tables.ts";
import "../../text/words/app/playtest.ts";
import { Check, Chips, Select } from "../parts/choices.tsx";
import { Notice, Section, TopBar } from "../parts/layout.tsx";
import { SettingsButton } from "../parts/settings-dialog.tsx";
import { href, useTitle } from "../router.ts";
import { useWords } from "../settings.ts";
import { useSolved } from "../solver/solver.ts";
import { usePapers } from "../storage/papers.ts";
import "../styles/lab.css";
import { attempt } from "./attempt.ts";
import { FindingsView, sayMeasure } from "./findings.tsx";
import { SetupForm } from "./form.tsx";
import { fieldsOf } from "./forms.ts";
import { type Bench, isExample, linkTo, packFor, readLink } from "./link.ts";
import { MEASURES } from "./measures.ts";
import { type BenchProps, Pins } from "./pins.tsx";
import { DesignerQuestion } from "./questions.tsx";
import { type Setup, starterOf, WHATS, type What } from "./setup.ts";
import { Share } from "./share.tsx";
import { Sweep } from "./sweep.tsx";
import type { Findings } from "./work.ts";

function PackChoice({ bench: { setup, pack }, change }: BenchProps): ReactNode {
  const t = useWords();
  const kept = usePapers<Pack>("pack")?.map(({ value }) => value) ?? [];
  const isChosen = (one: Pack): boolean => JSON.stringify(one) === JSON.stringify(pack);
  const packs = pack && !kept.some(isChosen) ? [pack, ...kept] : kept;
  if (packs.length === 0) return null;
  return (
    <div className="lab-fields">
      <Select
        label={t("home.packs")}
        value={packs.findIndex(isChosen)}
        options={[-1, ...packs.keys()]}
        nameOf={(place) => packs[place]?.name ?? "—"}
        onChange={(place) => change({ pack: packs[place], setup: { ...setup, plain: false } })}
      />
      {pack && (
        <Check
          label={t("lab.apply")}
          value={!setup.plain}
          onChange={(on) => change({ setup: { ...setup, plain: !on } })}
        />
      )}
    </div>
  );
}

function Workbench(props: BenchProps): ReactNode {
  const t = useWords();
  const { bench, change } = props;
  const { setup } = bench;
  const pack = packFor(setup, bench.pack);
  const fields = useMemo(() => fieldsOf(setup, tablesOf(pack)), [setup, pack]);
  const { value, error } = useSolved("labFindings", [setup, pack]);
  // The last odds stay, faded, so that the page does not jump at each key.
  const [last, setLast] = useState<Findings>();
  if (value && value !== last) setLast(value);
  const [measure] = MEASURES[setup.what];
  const [leadsWithChart] = useState(isExample(bench));
  const sweep = <Sweep {...props} fields={fields} />;
  return (
    <div className="lab-columns">
      {leadsWithChart && (
        <div className="stack span-all lab-example">
          <p>{t("lab.example")}</p>
          {sweep}
        </div>
      )}
      <div className="stack">
        <SetupForm setup={setup} fields={fields} onChange={(next) => change({ setup: next })} />
        {setup.what !== "dice" && setup.what !== "fight" && <PackChoice {...props} />}
        {measure && (
          <p className="lab-glance" aria-hidden>
            <span className="chance">{value || error ? sayMeasure(t, measure, value?.measures[measure.id]) : "…"}</span>
            {t(`measure.${measure.id}`)}
          </p>
        )}
      </div>
      <div className="stack lab-results">
        <Section title={t("lab.odds")}>
          {error ? (
            <Notice alarm>{t.title(error)}</Notice>
          ) : (
            <div className="stack lab-findings" aria-busy={!value}>
              {last ? <FindingsView findings={last} /> : "…"}
            </div>
          )}
        </Section>
        <DesignerQuestion {...props} />
        <Pins {...props} />
        {!leadsWithChart && sweep}
        <Share bench={bench} />
      </div>
    </div>
  );
}

/** The set-up that each WHAT was left with, to come back to. */
const left = new Map<What, Setup>();

const arrival = () => attempt(() => readLink(location.hash));

export default function Lab(): ReactNode {
  const t = useWords();
  useTitle(t("home.lab"));
  const [{ value: bench, error }, setRead] = useState(arrival);
  useEffect(() => {
    const follow = (): void => setRead(arrival());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  const change = (changed: Partial<Bench>): void => {
    if (!bench) return;
    // A sweep and a question belong to their WHAT.
    const leaves = changed.setup && changed.setup.what !== bench.setup.what;
    const value = { ...(leaves ? { setup: bench.setup, pins: bench.pins, pack: bench.pack } : bench), ...changed };
    setRead({ value });
    // Replaced, so that Back leaves the lab rather than undoing each key.
    history.replaceState(history.state, "", linkTo(value));
  };
  const afresh = (
    <a className="button" href={href("lab")}>
      {t("lab.afresh")}
    </a>
  );
  return (
    <>
      <TopBar back title={t("home.lab")}>
        <a className="button quiet" href={href("lab", "playtest")}>
          <Scale aria-hidden />
          {t("playtester.title")}
        </a>
        <SettingsButton />
      </TopBar>
      <main className="page stack lab">
        {error && (
          <Notice alarm actions={afresh}>
            {t("lab.bad-link", { cause: error })}
          </Notice>
        )}
        {bench && (
          <>
            <Chips
              hideLabel
              inLine
              label={t("lab.what")}
              options={WHATS}
              chosen={[bench.setup.what]}
              nameOf={(what) => t(`what.${what}`)}
              onTap={(what) => {
                left.set(bench.setup.what, bench.setup);
                change({ setup: left.get(what) ?? starterOf(what) });
              }}
            />
            <Workbench key={bench.setup.what} bench={bench} change={change} />
          </>
        )}
      </main>
    </>
  );
}
