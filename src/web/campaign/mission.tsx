import { FlagOff, Pencil, Play } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Fact } from "../../dice/fact.ts";
import { adjudicate } from "../../engine/command.ts";
import type { Entry } from "../../engine/entry.ts";
import { LONGEST_NAME } from "../../formats/save/print.ts";
import { LARGEST_PICTURE } from "../../formats/scenario/format.ts";
import { campaign, nextInSeries, scenarioOf, seriesOf, totalOf } from "../../games/campaign/index.ts";
import { PLAYERS, type Player } from "../../stored/campaign/kinds.ts";
import type { CampaignEvent, Scenario } from "../../stored/campaign/schema.ts";
import { watches } from "../game/play.ts";
import { ClubLinks } from "../league/club-links.tsx";
import { CampaignSeating } from "../opponent/campaign-seats.tsx";
import { Button, IconButton } from "../parts/button.tsx";
import { Segments } from "../parts/choices.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { Notice, Section } from "../parts/layout.tsx";
import { Table } from "../parts/table.tsx";
import { go } from "../router.ts";
import type { Parcel } from "../send/parcel.ts";
import { SendButton } from "../send/send-button.tsx";
import { useWords } from "../settings.ts";
import { store } from "../storage/transfer.ts";
import { Aftermath } from "./aftermath.tsx";
import { Deployment } from "./deployment/deployment.tsx";
import { MissionDialog } from "./mission-dialog.tsx";
import { OwnForces } from "./own-forces.tsx";
import { Scenarios } from "./scenarios.tsx";
import { Objectives } from "./score/objectives.tsx";
import { Veiled } from "./secret.tsx";
import { useCampaign } from "./use-campaign.ts";

/** `children` come between the choices and the button that begins. */
export function StartGame({ children }: { children?: ReactNode }): ReactNode {
  const t = useWords();
  const { state, run, waiting } = useCampaign();
  const [first, setFirst] = useState<Player | "roll">("roll");
  const [measures, setMeasures] = useState<"map" | "tape">("map");
  const start = (): unknown =>
    run({ type: "start", first: first === "roll" ? undefined : first, mapless: measures === "tape" });
  return (
    <>
      <CampaignSeating />
      <OwnForces />
      <Veiled>
        <Deployment />
      </Veiled>
      <Segments
        label={t("mission.first")}
        value={first}
        options={["roll", ...PLAYERS]}
        nameOf={(id) => (id === "roll" ? t("mission.roll") : state.mission.players[id])}
        onChange={setFirst}
      />
      {state.map && (
        <Segments
          label={t("mission.measures")}
          value={measures}
          options={["map", "tape"]}
          nameOf={(id) => t(`mission.by-${id}`)}
          onChange={setMeasures}
        />
      )}
      {children}
      {!waiting && (
        <div className="actions">
          <Button look="primary" icon={Play} onClick={start}>
            {t("mission.start")}
          </Button>
        </div>
      )}
    </>
  );
}

export function Series(): ReactNode {
  const t = useWords();
  const { state, run, table } = useCampaign();
  const [open, setOpen] = useState(false);
  const [error, setError] = useState<Fact>();
  const series = seriesOf(state);
  const { players } = state.mission;
  const total = totalOf(series);
  const next = async (scenario: Scenario): Promise<void> => {
    if (table) {
      // The table goes on with its seats. It alone knows both forces.
      setOpen(false);
      return void (await run({ type: "next-game", ...scenario, pieces: [...scenario.pieces] }));
    }
    const verdict = adjudicate(campaign, campaign.start, {
      command: nextInSeries(state, scenario),
      override: false,
      faces: [],
      answers: [],
    });
    if (verdict.status !== "done") return setError(verdict.status === "refused" ? verdict.reason : undefined);
    const name = t("mission.nth-of-series", {
      name: series.name || { tag: "game.campaign" },
      n: series.games.length + 1,
    }).slice(0, LONGEST_NAME);
    const entries = [{ kind: "step" as const, at: Date.now(), ...verdict.account, events: verdict.events }];
    await store([{ game: campaign.id, name, entries }]).then(
      (ids) => go("game", ...ids),
      () => setError({ tag: "home.not-stored" }),
    );
  };
  const rows = series.games.map(({ title, points }, place) => [`${place + 1}. ${title}`, points.a, points.b]);
  return (
    <Section title={t("mission.series")}>
      <Table
        label={t("mission.series")}
        rows={[[t("mission.game"), players.a, players.b], ...rows, [t("mission.total"), total.a, total.b]]}
      />
      {state.phase === "over" && !watches(table) && <Button onClick={() => setOpen(true)}>{t("mission.next")}</Button>}
      {open && (
        <Dialog title={t("mission.next")} onClose={() => setOpen(false)}>
          <p className="hint">{t("mission.next-hint")}</p>
          {error && <Notice alarm>{t.title(error)}</Notice>}
          <Scenarios onChoose={next} />
        </Dialog>
      )}
    </Section>
  );
}

export function MissionPanel(): ReactNode {
  const t = useWords();
  const { state, run, saved } = useCampaign();
  const [editing, setEditing] = useState(false);
  const [isPictureLeftOut, setPictureLeftOut] = useState(false);
  const { mission, phase } = state;
  const facts = [
    { tag: mission.indoor ? "mission.indoor" : "mission.outdoor" },
    mission.turns > 0 && { tag: "mission.lasts", turns: mission.turns },
    ...mission.terrain.map((id) => ({ tag: `terrain.${id}` })),
    state.mist && { tag: "mission.mist" },
  ];
  // It holds both forces' secrets, so it is for whoever may have the whole game.
  const wrap =
    saved &&
    (async (): Promise<Parcel> => {
      const [{ printScenario }, { entries }] = await Promise.all([import("../../formats/scenario/print.ts"), saved()]);
      const { picture, ...scenario } = scenarioOf(entries as Entry<CampaignEvent>[]);
      const fits = (picture?.length ?? 0) <= LARGEST_PICTURE;
      setPictureLeftOut(!fits);
      return {
        name: mission.title,
        extension: "yaml",
        text: printScenario(fits ? { ...scenario, picture } : scenario),
      };
    });
  const rest = (
    <>
      <ClubLinks />
      {mission.objectives.length > 0 && <Objectives />}
      {phase === "over" && <Aftermath />}
      {(state.series || phase === "over") && <Series />}
      {isPictureLeftOut && (
        <Notice>{t("score.picture-left-out", { megabytes: (LARGEST_PICTURE * 0.75) / 1e6 })}</Notice>
      )}
      <div className="row">
        {wrap && <SendButton label={t("app.send-scenario")} shortcut={t("mission.export")} wrap={wrap} />}
        {(phase === "play" || phase === "closing") && (
          <Button icon={FlagOff} onClick={() => run({ type: "end-game" })}>
            {t("campaign.ends-game")}
          </Button>
        )}
      </div>
    </>
  );
  return (
    <>
      <Section
        title={mission.title || t("tab.mission")}
        tools={
          <IconButton
            icon={Pencil}
            label={t("app.edit", { what: { tag: "campaign.mission" } })}
            onClick={() => setEditing(true)}
          />
        }
        rule="scenario-rules"
      >
        <p className="hint">{t("journal.list", { items: facts.filter(Boolean) })}</p>
        <p className="briefing">{mission.briefing || t("mission.blank")}</p>
      </Section>
      {phase === "set-up" ? <StartGame>{rest}</StartGame> : rest}
      {editing && <MissionDialog onClose={() => setEditing(false)} />}
    </>
  );
}
