import { Pencil } from "lucide-react";
import { type ReactNode, useState } from "react";
import { candidatesIn, hasLieutenantOrder, isModel, rushing, whoIs } from "../../games/campaign/index.ts";
import { CAMPAIGN_LIMITS, type CampaignCommand, type Pool } from "../../stored/campaign/schema.ts";
import { CommandDialog } from "../game/command-dialog.tsx";
import { IconButton } from "../parts/button.tsx";
import { Check, Chips, toggled } from "../parts/choices.tsx";
import { Stepper } from "../parts/fields.tsx";
import { placed } from "../parts/layout.tsx";
import { useDraft } from "../parts/use-draft.ts";
import { useWords } from "../settings.ts";
import { useCampaign } from "./use-campaign.ts";

function PoolDialog({ onClose }: { onClose(): void }): ReactNode {
  const t = useWords();
  const { state } = useCampaign();
  const [pool, change] = useDraft<Pool>(state.pool);
  const force = state.pieces.filter(
    (piece) => piece.side === state.active && isModel(piece) && piece.condition === "up",
  );
  return (
    <CommandDialog<CampaignCommand>
      title={t("campaign.pool")}
      label={t("app.save")}
      command={{ type: "set-pool", pool }}
      onClose={onClose}
    >
      {placed(pool.groups).map(({ item, place, key }) => (
        <Stepper
          key={key}
          label={t("order.group", { n: place + 1 })}
          max={CAMPAIGN_LIMITS.orders}
          value={item}
          onChange={(orders) => change({ groups: pool.groups.with(place, orders) })}
        />
      ))}
      <Check label={t("source.lieutenant")} value={pool.lieutenant} onChange={(lieutenant) => change({ lieutenant })} />
      {(["irregular", "impetuous"] as const).map((source) => (
        <Chips
          key={source}
          label={t(`source.${source}`)}
          options={force.map(({ id }) => id)}
          chosen={pool[source]}
          nameOf={(id) => t.title(force.filter((piece) => piece.id === id).map(whoIs)[0])}
          onTap={(id) => change({ [source]: toggled(pool[source], id) })}
        />
      ))}
    </CommandDialog>
  );
}

export function EditPool(): ReactNode {
  const t = useWords();
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton
        icon={Pencil}
        label={t("app.edit", { what: { tag: "campaign.pool" } })}
        onClick={() => setOpen(true)}
      />
      {open && <PoolDialog onClose={() => setOpen(false)} />}
    </>
  );
}

/** The orders that can still be used: not those of a prisoner in its cell, nor of a model that has fallen. */
export function OrderPool(): ReactNode {
  const t = useWords();
  const { state } = useCampaign();
  const { groups, irregular } = state.pool;
  const regular = groups.reduce((sum, orders) => sum + orders, 0);
  const counts = {
    pool: groups.join(" + "),
    irregular: candidatesIn(state).filter(({ id }) => irregular.includes(id)).length,
    impetuous: rushing(state).length,
    lieutenant: Number(hasLieutenantOrder(state)),
  };
  return (
    <ul className="pool grow" aria-label={t("campaign.pool")}>
      {Object.entries(counts).map(
        ([source, count]) =>
          count !== 0 && (
            <li key={source}>
              <span className="figure">{count}</span>{" "}
              {t.say({ tag: `order.of-${source}`, count: source === "pool" ? regular : count })}
            </li>
          ),
      )}
    </ul>
  );
}
