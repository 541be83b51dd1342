import { Tv } from "lucide-react";
import type { ReactNode } from "react";
import type { CampaignState } from "../../games/campaign/index.ts";
import type { CampaignCommand } from "../../stored/campaign/schema.ts";
import "../../text/words/app/screen.ts";
import "../../text/words/app/table.ts";
import { useFirefight } from "../firefight/use-firefight.ts";
import { referees, usePlay, watches } from "../game/play.ts";
import { Check, Select } from "../parts/choices.tsx";
import { More } from "../parts/layout.tsx";
import { href } from "../router.ts";
import { useWords } from "../settings.ts";
import { VeilChoices } from "../table/veils.tsx";
import { useOwnVeils } from "./own-veils.ts";

const UNCHOSEN = -1;

function FirefightFog(): ReactNode {
  const t = useWords();
  const { state, run, table } = useFirefight();
  const { characters, players, fog } = state;
  const sides = [...new Set(characters.map(({ side }) => side))];
  const chosen = players === undefined ? UNCHOSEN : sides.indexOf(players);
  // Fog needs someone to see through it. Seats say who; without them, the first in the list is the likeliest.
  const guess = chosen === UNCHOSEN && !table?.seated?.length ? sides[0] : undefined;
  return (
    <>
      <Select
        label={t("screen.players")}
        value={chosen}
        options={[...(chosen === UNCHOSEN ? [UNCHOSEN] : []), ...sides.keys()]}
        nameOf={(place) => (place === UNCHOSEN ? t("screen.unchosen") : sides[place] || t("screen.no-side"))}
        onChange={(place) => run({ type: "set", change: { players: sides[place] } })}
      />
      <Check
        label={t("screen.fog")}
        value={fog}
        onChange={(on) =>
          run({ type: "set", change: { fog: on, ...(on && guess !== undefined && { players: guess }) } })
        }
      />
      <p className="hint">{t("screen.firefight-fog")}</p>
    </>
  );
}

function CampaignFog(): ReactNode {
  const t = useWords();
  const { state, run } = usePlay<CampaignState, CampaignCommand>();
  const { rules } = state.mission;
  return (
    <>
      <Check
        label={t("screen.fog")}
        value={rules.fog}
        onChange={(fog) => run({ type: "brief", change: { rules: { ...rules, fog } } })}
      />
      <p className="hint">{t("screen.campaign-fog")}</p>
    </>
  );
}

function OwnVeils(): ReactNode {
  const [veils, change] = useOwnVeils(usePlay().spine.id);
  return <VeilChoices veils={{ ...veils, seated: [] }} onChange={change} />;
}

/** In a game's settings: the way to its screen, and what is kept from it. */
export default function ScreenSettings(): ReactNode {
  const t = useWords();
  const { spine, table } = usePlay();
  const { id, game } = spine;
  const label = (
    <>
      <Tv aria-hidden /> {t(table ? "screen.title" : "screen.open")}
    </>
  );
  if (watches(table))
    return (
      <a className="button" href={href("game", id)}>
        {label}
      </a>
    );
  const isRefereeing = game === "firefight" && referees(table);
  return (
    <>
      <More title={t("screen.title")}>
        <p className="hint">{t(table ? "screen.by-link" : "screen.about")}</p>
        {isRefereeing && <FirefightFog />}
        {game === "campaign" && <CampaignFog />}
        {!table && (
          // A window of its own, unlike a tab, can be dragged to the TV at once.
          <button
            type="button"
            className="button"
            onClick={() => open(href("screen", id), `screen-${id}`, "popup,width=1280,height=720")}
          >
            {label}
          </button>
        )}
      </More>
      {isRefereeing && !table && <OwnVeils />}
    </>
  );
}
