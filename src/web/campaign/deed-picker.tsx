import { type ReactNode, useState } from "react";
import type { Advised, Order } from "../../games/campaign/index.ts";
import { deedName, deedSetUp, findPiece, SKILLS, whoIs } from "../../games/campaign/index.ts";
import type { StoredDeed } from "../../stored/campaign/schema.ts";
import { LabLink } from "../game/lab-link.tsx";
import { Button } from "../parts/button.tsx";
import { Chips } from "../parts/choices.tsx";
import { More, placed } from "../parts/layout.tsx";
import { Option } from "../parts/odds.tsx";
import { href } from "../router.ts";
import { useWords } from "../settings.ts";
import { ByHand } from "./by-hand.tsx";
import { DeedDetails, ForcedDeed } from "./deed-details.tsx";
import { Arrival } from "./deployment/arrival.tsx";
import { Drops } from "./piece-dialogs.tsx";
import { Secret } from "./secret.tsx";
import { useCampaign } from "./use-campaign.ts";
import type { Declaring } from "./use-declaration.ts";

const SHOWN = 4;

/** Each piece's toll, and why the best is best. */
function Hint({ advised: { told, caveats, why } }: { advised: Advised }): ReactNode {
  const t = useWords();
  const estimate = caveats.find(({ margin }) => margin !== undefined);
  return (
    <>
      {t("campaign.all-news", { news: told })} {estimate && t("order.estimate", { margin: estimate.margin })}
      {why && <span className="why">{t.title(why)}</span>}
    </>
  );
}

function Offers({ order, row, most }: { order: Order; row: Declaring; most: number }): ReactNode {
  const t = useWords();
  const { state } = useCampaign();
  const [all, setAll] = useState(false);
  const { chosen, shown: deed, skill, tapped, advice, choose } = row;
  const offers = row.offers.filter((offer) => offer.deed.skill === skill);
  const shown = offers.filter(
    (offer, place) => all || offer === chosen || (place < most && advice?.[offer.key]?.chance !== 0),
  );
  const advised = chosen && advice?.[chosen.key];
  // A lone offer that says no more than its skill's name is not repeated.
  const isBare = offers.length === 1 && Object.keys(offers[0]?.deed ?? {}).length === 2;
  const plain = isBare && advised?.chance === undefined;
  const detail = (details: Partial<StoredDeed>): void =>
    choose({
      skill,
      option: chosen?.key,
      details: { ...(tapped.details?.skill === skill && tapped.details), ...details, skill },
    });
  return (
    <>
      {(plain ? [] : shown).map((offer) => {
        const odds = advice?.[offer.key];
        const details = offer === chosen || !("weapon" in offer.deed) ? tapped.details : undefined;
        return (
          <Option
            key={offer.key}
            title={t.title(deedName(state, offer.deed))}
            hint={odds && <Hint advised={odds} />}
            chance={advice && (odds?.chance ?? false)}
            best={odds?.best}
            chosen={offer === chosen && !tapped.forced}
            onClick={() => choose({ skill, option: offer.key, details })}
          />
        );
      })}
      {shown.length < offers.length && (
        <Button look="quiet" onClick={() => setAll(true)}>
          {t("order.more", { count: offers.length - shown.length })}
        </Button>
      )}
      {deed && skill && !tapped.forced && <DeedDetails order={order} deed={deed} onChange={detail} />}
      {skill && (
        <ul className="hint">
          {placed(advised?.rolls ?? []).map(({ item, key }) => (
            <li key={key}>{t.title(item)}</li>
          ))}
          <li>
            <a href={href("rules", SKILLS[skill].rule)}>{t("app.see-rule")}</a>
          </li>
        </ul>
      )}
      <LabLink setUp={deed && advised && deedSetUp(state, order, deed, advised.assumed)} />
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
  const { piece, skills, skill, bestSkill, tapped, choose } = row;
  const target = findPiece(useCampaign().state, row.deed?.target);
  const nameOf = (id: (typeof skills)[number] | "none"): string =>
    id === "none" ? (pass ?? "") : `${t(`skill.${id}`)}${id === bestSkill ? " ★" : ""}`;
  return (
    <fieldset className="stack tight">
      <legend className={among > 1 || !order.actors.includes(piece.id) ? "" : "unseen"}>{t.title(whoIs(piece))}</legend>
      <Secret of={piece.marker ? piece.side : undefined}>
        <Chips
          label={t("kind.trait")}
          hideLabel
          inLine
          options={[...(pass ? ["none" as const] : []), ...skills]}
          chosen={tapped.forced ? [] : [skill ?? "none"]}
          nameOf={nameOf}
          onTap={(id) => choose({ skill: id })}
        />
        <ByHand piece={piece} named />
        {target !== piece && !target?.marker && <ByHand piece={target} named />}
        <Offers key={skill} order={order} row={row} most={among > 1 ? 1 : SHOWN} />
        {piece.condition === "away" && <Arrival piece={piece} />}
        <Drops piece={piece} />
        <More title={t("order.forced")} quiet>
          <ForcedDeed row={row} />
        </More>
      </Secret>
    </fieldset>
  );
}
