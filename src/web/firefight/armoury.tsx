import { type ReactNode, useState } from "react";
import type { Detail } from "../../dice/fact.ts";
import { type Base, issue, weaponOf } from "../../games/firefight/index.ts";
import { tablesOf } from "../../packs/tables.ts";
import type { Held } from "../../stored/firefight.ts";
import { Chips, toggled } from "../parts/choices.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { Table } from "../parts/table.tsx";
import { useWords } from "../settings.ts";
import { useSolved } from "../solver/solver.ts";
import { useFirefight } from "./use-firefight.ts";

const COMPARED = 3;

/** The weapon's best plain shot, between two usual characters at half its range. */
function BestShot({ held, scene }: { held: Held; scene: Base }): ReactNode {
  const t = useWords();
  const { value: best } = useSolved("bestShotOf", [held, scene]);
  return best
    ? t("armoury.best-shot", { mode: { tag: `mode.${best.mode}` }, hit: best.hit, damage: best.damage })
    : "…";
}

export function ArmouryDialog({ onClose }: { onClose(): void }): ReactNode {
  const t = useWords();
  const { base, standIn, rules, pack } = useFirefight().state;
  const tables = tablesOf(pack);
  const [ids, setIds] = useState(["heavy-pistol", "assault-rifle"]);
  const weapons = ids.map((weapon) => weaponOf(issue(weapon, tables)));
  const named = (kind: string, list: readonly string[]): Detail => list.map((id) => ({ tag: `${kind}.${id}` }));
  const row = (tag: string, cell: (weapon: (typeof weapons)[number]) => Detail): string[] => [
    t(tag),
    ...weapons.map((weapon) => t.say(cell(weapon)) || "—"),
  ];
  const rows = [
    [t("kind.weapon"), ...ids.map((id) => t(`weapon.${id}`))],
    row("armoury.range", ({ range }) => `${t.say(range)} m`),
    row("chart.damage", ({ damage, pain }) => [t.signed(damage), ...(pain ? [{ tag: "roster.pain", pain }] : [])]),
    row(
      "entry.instinct",
      ({ instinct, instinctBeyond }) => t.signed(instinct) + (instinctBeyond ? ` (> ${instinctBeyond} m)` : ""),
    ),
    row("armoury.magazine", ({ magazine }) => magazine && [...new Set(magazine)].join("–")),
    row("kind.mode", ({ modes }) => named("mode", modes)),
    row("kind.ammo", ({ ammo, magazine }) => magazine && named("ammo", ammo)),
    row("weapons.accessories", ({ accessories }) => named("accessory", accessories)),
    row("tab.blast", ({ explosive }) => explosive && { tag: "firearms.ring", ...explosive.blast }),
    [
      t("armoury.best"),
      ...ids.map((id) => <BestShot key={id} held={issue(id, tables)} scene={{ base, standIn, rules }} />),
    ],
  ];
  return (
    <Dialog title={t("roster.armoury")} onClose={onClose}>
      <Chips
        label={t("armoury.compare", { count: COMPARED })}
        inLine
        steady
        options={Object.keys(tables.weapons)}
        chosen={ids}
        nameOf={(id) => t(`weapon.${id}`)}
        onTap={(id) => setIds(toggled(ids, id).slice(-COMPARED))}
      />
      <Table label={t("roster.armoury")} rows={rows} />
      <p className="hint">{t("armoury.method")}</p>
    </Dialog>
  );
}
