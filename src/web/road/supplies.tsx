import { ArrowLeftRight, Minus, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { nameOfStock } from "../../rules/freeway/books.ts";
import { LONGEST_TEXT } from "../../stored/fields.ts";
import { ROAD_LIMITS } from "../../stored/road/sheet.ts";
import type { RoadCommand } from "../../stored/road.ts";
import { CommandDialog } from "../game/command-dialog.tsx";
import { Button, IconButton } from "../parts/button.tsx";
import { Segments, Select } from "../parts/choices.tsx";
import { NumberField, Stepper, TextField } from "../parts/fields.tsx";
import { Section } from "../parts/layout.tsx";
import { useWords } from "../settings.ts";
import { useRoad } from "./use-road.ts";

const WAYS = ["spend", "gain", "edit"] as const;
const NOTHING = -1;

function SupplyDialog({ supply, onClose }: { supply: string; onClose(): void }): ReactNode {
  const t = useWords();
  const { sheet } = useRoad();
  const [way, setWay] = useState<(typeof WAYS)[number]>("spend");
  const [count, setCount] = useState<number>();
  const command: RoadCommand =
    way === "edit"
      ? { type: "set-supply", supply, count: count ?? 0 }
      : { type: "trade", changes: { [supply]: (count ?? 0) * (way === "gain" ? 1 : -1) } };
  return (
    <CommandDialog
      title={t("road.stock", { supply: nameOfStock(supply), count: sheet.supplies[supply] })}
      label={t(`sheet.${way}`)}
      command={command}
      onClose={onClose}
    >
      <Segments
        label={t.title(nameOfStock(supply))}
        hideLabel
        value={way}
        options={WAYS}
        nameOf={(id) => t(`sheet.${id}`)}
        onChange={setWay}
      />
      <NumberField label={t("sheet.how-many")} stepper max={ROAD_LIMITS.supply} value={count} onChange={setCount} />
    </CommandDialog>
  );
}

function BarterDialog({ onClose }: { onClose(): void }): ReactNode {
  const t = useWords();
  const { sheet } = useRoad();
  const [changes, setChanges] = useState<Record<string, number>>({});
  const [give, setGive] = useState(NOTHING);
  const [take, setTake] = useState("");
  const { equipment } = sheet.lists;
  const command: RoadCommand = { type: "trade", changes, give: give === NOTHING ? undefined : give, take };
  return (
    <CommandDialog title={t("sheet.barter")} label={t("sheet.deal")} command={command} onClose={onClose}>
      <p className="hint">{t("sheet.barter-hint")}</p>
      <div className="pair">
        {Object.keys(sheet.supplies).map((supply) => (
          <Stepper
            key={supply}
            label={t("road.stock", { supply: nameOfStock(supply), count: sheet.supplies[supply] })}
            min={-ROAD_LIMITS.supply}
            max={ROAD_LIMITS.supply}
            value={changes[supply] ?? 0}
            onChange={(change) => setChanges({ ...changes, [supply]: change })}
          />
        ))}
      </div>
      {equipment.length > 0 && (
        <Select
          label={t("sheet.give")}
          value={give}
          options={[NOTHING, ...equipment.keys()]}
          nameOf={(index) => equipment[index]?.text ?? t("app.none")}
          onChange={setGive}
        />
      )}
      <TextField label={t("sheet.take")} value={take} maxLength={LONGEST_TEXT} onChange={setTake} />
    </CommandDialog>
  );
}

export function Supplies(): ReactNode {
  const t = useWords();
  const { sheet, run } = useRoad();
  const [open, setOpen] = useState<string>();
  const [barters, setBarters] = useState(false);
  const barter = (
    <Button look="quiet" icon={ArrowLeftRight} onClick={() => setBarters(true)}>
      {t("sheet.barter")}
    </Button>
  );
  return (
    <Section title={t("sheet.supplies")} tools={barter}>
      <ul className="lines">
        {Object.keys(sheet.supplies).map((supply) => {
          const what = nameOfStock(supply);
          const shift = (change: number): unknown => run({ type: "trade", changes: { [supply]: change } });
          return (
            <li key={supply}>
              <button type="button" className="line-main meter" onClick={() => setOpen(supply)}>
                <span>{t.title(what)}</span>
                <span className="figure">{t.say(sheet.supplies[supply])}</span>
              </button>
              <IconButton
                icon={Minus}
                data-repeats
                label={t("app.less", { what })}
                disabled={!sheet.supplies[supply]}
                onClick={() => shift(-1)}
              />
              <IconButton icon={Plus} data-repeats label={t("app.more", { what })} onClick={() => shift(1)} />
            </li>
          );
        })}
      </ul>
      {barters && <BarterDialog onClose={() => setBarters(false)} />}
      {open && <SupplyDialog supply={open} onClose={() => setOpen(undefined)} />}
    </Section>
  );
}
