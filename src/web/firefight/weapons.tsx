import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { isMount, issue, resized, weaponOf, withInHand } from "../../games/firefight/index.ts";
import { tablesOf } from "../../packs/tables.ts";
import { FIREARM_LIMITS } from "../../rules/firearms/armoury.ts";
import { FIREFIGHT_LIMITS, type Held } from "../../stored/firefight.ts";
import { Button } from "../parts/button.tsx";
import { Check, Chips, Select, toggled } from "../parts/choices.tsx";
import { Stepper } from "../parts/fields.tsx";
import { More, placed } from "../parts/layout.tsx";
import { useWords } from "../settings.ts";
import { useFirefight } from "./use-firefight.ts";

/** Only what fits the weapon is offered. */
function Fittings({ held, onChange }: { held: Held; onChange(change: Partial<Held>): void }): ReactNode {
  const t = useWords();
  const { magazine, ammo, accessories, mounts, guided } = weaponOf(held);
  const { rounds } = FIREFIGHT_LIMITS;
  // Typing 30 passes through 3, so each figure is applied to the magazine as it was before the first.
  const [last, setLast] = useState<{ from: Held; to: Held }>();
  const resize = (capacity: number): void => {
    const from = last && JSON.stringify(last.to) === JSON.stringify(held) ? last.from : held;
    const to = resized(from, capacity);
    setLast({ from, to });
    onChange(to);
  };
  return (
    <>
      <div className="pair">
        {magazine && (
          <>
            <Stepper
              label={t("weapons.capacity", { min: magazine[0], max: magazine[1] })}
              max={rounds}
              value={held.capacity}
              onChange={resize}
            />
            <Stepper
              label={t("weapons.loaded")}
              max={held.capacity}
              value={held.loaded}
              onChange={(loaded) => onChange({ loaded })}
            />
            <Stepper
              label={t("weapons.spare")}
              max={rounds}
              value={held.spare}
              onChange={(spare) => onChange({ spare })}
            />
            <Select
              label={t("kind.ammo")}
              value={held.ammo}
              options={ammo}
              nameOf={(id) => t(`ammo.${id}`)}
              onChange={(id) => onChange({ ammo: id })}
            />
          </>
        )}
        {guided && (
          <Stepper
            label={t("modifier.guidance")}
            max={FIREARM_LIMITS.guidance}
            value={held.guidance}
            onChange={(guidance) => onChange({ guidance })}
          />
        )}
      </div>
      {accessories.length > 0 && (
        <Chips
          label={t("weapons.accessories")}
          options={accessories}
          chosen={held.accessories}
          nameOf={(id) => t(`accessory.${id}`)}
          onTap={(id) => onChange({ accessories: toggled(held.accessories, id) })}
        />
      )}
      {held.accessories.some(isMount) && (
        <Check label={t("weapons.set-up")} value={held.setUp} onChange={(setUp) => onChange({ setUp })} />
      )}
      {mounts?.includes("vehicle") && (
        <Check
          label={t("weapons.on-vehicle")}
          value={held.onVehicle}
          onChange={(onVehicle) => onChange({ onVehicle })}
        />
      )}
    </>
  );
}

export function Weapons({
  weapons,
  onChange,
}: {
  weapons: readonly Held[];
  onChange(weapons: Held[]): void;
}): ReactNode {
  const t = useWords();
  const tables = tablesOf(useFirefight().state.pack);
  return (
    <>
      {placed(weapons).map(({ item: held, place, key }) => (
        <div key={key} className="card">
          <Select
            label={t(place ? "weapons.other" : "weapons.main")}
            value={held.weapon}
            options={[...Object.keys(tables.weapons), "none"]}
            nameOf={(id) => t(id === "none" ? "weapons.none" : `weapon.${id}`)}
            onChange={(id) =>
              onChange(id === "none" ? weapons.toSpliced(place, 1) : weapons.with(place, issue(id, tables)))
            }
          />
          {held.capacity + weaponOf(held).accessories.length > 0 && (
            <More title={t("weapons.fittings", { loaded: held.loaded, spare: held.spare })}>
              <Fittings held={held} onChange={(change) => onChange(weapons.with(place, { ...held, ...change }))} />
            </More>
          )}
          {place > 0 && <Button onClick={() => onChange(withInHand(weapons, held))}>{t("weapons.make-main")}</Button>}
        </div>
      ))}
      <Button
        icon={Plus}
        disabled={weapons.length >= FIREFIGHT_LIMITS.weapons}
        onClick={() => onChange([...weapons, issue("light-pistol", tables)])}
      >
        {t("weapons.add")}
      </Button>
    </>
  );
}
