import type { ReactNode } from "react";
import type { BandShot, ModeChart } from "../../games/campaign/index.ts";
import type { Sheet } from "../../stored/campaign/schema.ts";
import { lean, useCampaign } from "../campaign/use-campaign.ts";
import { Notice, placed } from "../parts/layout.tsx";
import { Table } from "../parts/table.tsx";
import { useWords } from "../settings.ts";
import { useSolved } from "../solver/solver.ts";
import { type Closable, Printout } from "./printout.tsx";

function Mode({ chart: { weapon, ammo, burst, damage, bands } }: { chart: ModeChart }): ReactNode {
  const t = useWords();
  const name = t(`arms.${weapon}`);
  const about = t("paper.mode", { ammo: ammo.join("+"), burst, damage });
  const cellsOf = (shot: BandShot | undefined): string[] => {
    if (!shot) return ["–", "–", "–"];
    const chances = [shot.hurt, shot.falls].map((chance) => `${shot.isEstimate ? "≈" : ""}${t.percent(chance)}`);
    return [shot.needs === undefined ? "–" : t.say(shot.needs), ...chances];
  };
  const headsOf = (where: string): ReactNode[] => [
    <>
      <span className="hint">{t(`paper.${where}`)}</span> {t("paper.needs")}
    </>,
    t("paper.hurt"),
    t("paper.falls"),
  ];
  const rows = bands.map(({ from, upTo, open, covered }) => [
    t.say({ tag: "paper.band", from, upTo }),
    ...cellsOf(open),
    ...cellsOf(covered),
  ]);
  return (
    <section className="whole figures">
      <h3>
        {name} <span className="hint">{about}</span>
      </h3>
      <Table
        label={`${name}, ${about}`}
        rows={[[t("paper.range"), ...headsOf("open"), ...headsOf("covered")], ...rows]}
      />
    </section>
  );
}

export default function BandOdds({ sheet, onClose }: Closable & { sheet: Sheet }): ReactNode {
  const t = useWords();
  const { value: chart, error } = useSolved("rangeChartOf", [lean(useCampaign().state), sheet]);
  const failure = error && <Notice alarm>{t.title(error)}</Notice>;
  return (
    <Printout kind={t("paper.odds")} title={sheet.name} tools={failure} onClose={onClose}>
      {chart && (
        <>
          <p>{chart.modes.length > 0 ? t("paper.band-method", { ...chart.target }) : t("paper.no-gun")}</p>
          {placed(chart.modes).map(({ item, key }) => (
            <Mode key={key} chart={item} />
          ))}
        </>
      )}
    </Printout>
  );
}
