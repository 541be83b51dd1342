import { type ReactNode, useState } from "react";
import type { Detail } from "../../dice/fact.ts";
import type { Choice } from "../../games/campaign/index.ts";
import { deedName, pieceOf, SKILLS, whoIs } from "../../games/campaign/index.ts";
import type { Order } from "../../stored/campaign/schema.ts";
import { LabLink } from "../game/lab-link.tsx";
import { Button } from "../parts/button.tsx";
import { Chips } from "../parts/choices.tsx";
import { More, placed } from "../parts/layout.tsx";
import { Option } from "../parts/odds.tsx";
import { href } from "../router.ts";
import { useWords } from "../settings.ts";
import { DeedDetails, ForcedDeed } from "./deed-details.tsx";
import { deedSetUp } from "./lab-set-up.ts";
import { Drops } from "./piece-dialogs.tsx";
import { Secret } from "./secret.tsx";
import { useCampaign } from "./use-campaign.ts";
import { byWorth, type Declaring } from "./use-declaration.ts";

const SHOWN = 4;

const stakesOf = ({ dealt, taken }: Choice): Detail => [
  ...dealt.map(({ victim, harm, down }) => ({
    tag: Math.abs(harm - down) < 1e-9 ? "order.fells" : "order.harms",
    victim,
    harm,
    down,
  })),
  ...(taken.length > 0
    ? [{ tag: "order.risks", risks: taken.map(({ by, harm }) => ({ tag: "order.risk", by, harm })) }]
    : []),
];

const hasStakes = ({ chance, dealt, taken }: Choice): boolean =>
  chance !== undefined || dealt.length + taken.length > 0;

function Offers({ order, row, most }: { order: Order; row: Declaring; most: number }): ReactNode {
  const t = useWords();
  const { state } = useCampaign();
  const [all, setAll] = useState(false);
  const { offers, chosen, deed, skill, pick, choose } = row;
  const ranked = offers.toSorted(byWorth);
  const shown = ranked.filter((offer, place) => all || offer === chosen || (place < most && offer.odds?.chance !== 0));
  // A lone offer that says no more than its skill's name is not repeated.
  const [lone] = offers.length === 1 ? offers : [];
  const plain =
    lone && !lone.deed.target && !lone.deed.way && !lone.deed.weapon && !(lone.odds && hasStakes(lone.odds));
  const assumed =
    chosen?.odds?.assumed.map((one) => ({
      tag: "campaign.declares",
      who: whoIs(pieceOf(state, one.by)),
      deed: deedName(state, one),
    })) ?? [];
  return (
    <>
      {(plain ? [] : shown).map((offer) => (
        <Option
          key={offer.key}
          title={t.title(deedName(state, offer.deed))}
          hint={offer.odds && t("campaign.all-news", { news: stakesOf(offer.odds) })}
          chance={offer.odds && (offer.odds.chance ?? false)}
          best={offer.odds?.best}
          chosen={offer === chosen && !pick.forced}
          onClick={() =>
            choose({
              skill,
              option: offer.key,
              details: offer === chosen || !offer.deed.weapon ? pick.details : undefined,
            })
          }
        />
      ))}
      {shown.length < offers.length && (
        <Button look="quiet" onClick={() => setAll(true)}>
          {t("order.more", { count: offers.length - shown.length })}
        </Button>
      )}
      {deed && skill && !pick.forced && (
        <DeedDetails
          order={order}
          deed={deed}
          onChange={(details) =>
            choose({
              skill,
              option: chosen?.key,
              details: { ...(pick.details?.skill === skill && pick.details), ...details, skill },
            })
          }
        />
      )}
      {skill && (
        <ul className="hint">
          {placed(chosen?.odds?.rolls ?? []).map(({ item, key }) => (
            <li key={key}>{t.title(item)}</li>
          ))}
          {assumed.length > 0 && <li>{t("order.assumed", { news: assumed })}</li>}
          <li>
            <a href={href("rules", SKILLS[skill].rule)}>{t("app.see-rule")}</a>
          </li>
        </ul>
      )}
      <LabLink setUp={deed && chosen?.odds && deedSetUp(state, order, deed, chosen.odds.assumed)} />
    </>
  );
}

interface Props {
  readonly order: Order;
  readonly row: Declaring;
  /** How many declare together. One of several is named, and takes less room. */
  readonly among: number;
  /** The name of the choice to do nothing. */
  readonly pass?: string;
}

/** One model's legal skills, and the odds of each way to use the chosen one. */
export function DeedPicker({ order, row, among, pass }: Props): ReactNode {
  const t = useWords();
  const { piece, skills, skill, bestSkill, pick, choose } = row;
  const nameOf = (id: (typeof skills)[number] | "none"): string =>
    id === "none" ? (pass ?? "") : `${t(`skill.${id}`)}${id === bestSkill ? " ★" : ""}`;
  // What the measures have just made possible comes first.
  const aimed = skills.toSorted(
    (a, b) => Number(b === "move" || !!SKILLS[b].aims) - Number(a === "move" || !!SKILLS[a].aims),
  );
  return (
    <fieldset className="stack tight">
      <legend className={among > 1 || !order.actors.includes(piece.id) ? "" : "unseen"}>{t.title(whoIs(piece))}</legend>
      <Secret of={piece.marker ? piece.side : undefined}>
        <Chips
          label={t("kind.trait")}
          hideLabel
          inLine
          options={[...(pass ? ["none" as const] : []), ...aimed]}
          chosen={pick.forced ? [] : [skill ?? "none"]}
          nameOf={nameOf}
          onTap={(id) => choose({ skill: id })}
        />
        <Offers key={skill} order={order} row={row} most={among > 1 ? 1 : SHOWN} />
        <Drops piece={piece} />
        <More title={t("order.forced")} quiet>
          <ForcedDeed row={row} />
        </More>
      </Secret>
    </fieldset>
  );
}
