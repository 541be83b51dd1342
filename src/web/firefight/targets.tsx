import { type ReactNode, useState } from "react";
import type { Party } from "../../games/firefight/index.ts";
import { conditionOf } from "../../games/firefight/index.ts";
import { Chips, toggled } from "../parts/choices.tsx";
import { useWords } from "../settings.ts";
import { useFirefight } from "./use-firefight.ts";
import { NOBODY, type Shot } from "./use-shot.ts";

const OTHERS = "others";

/** Foes, with everyone else one tap away. A volley takes a side, a group, or any few people. */
export function Targets({ shot }: { shot: Shot }): ReactNode {
  const t = useWords();
  const { state } = useFirefight();
  const { shooters, offered, foes, chosen, targets, coveringMode, change } = shot;
  const [unfolded, setUnfolded] = useState(false);
  const isFoe = ({ members }: Party): boolean => members.some((one) => foes.includes(one));
  const keysOf = (parties: readonly Party[]): string[] => parties.map(({ key }) => key);
  const hostile = keysOf(offered.filter(isFoe));
  const rest = [...keysOf(offered.filter((party) => !isFoe(party))), ...(coveringMode ? [NOBODY] : [])];
  const folds = !unfolded && hostile.length > 0 && rest.length > 1;
  const partyOf = (key: string): Party | undefined => offered.find((party) => party.key === key);
  const isPerson = (key: string): boolean => partyOf(key)?.members.length === 1;
  const tap = (key: string): void => {
    if (key === OTHERS) setUnfolded(true);
    else if (key === NOBODY) change({ targets: [key], mode: coveringMode });
    else change({ targets: shooters.length > 1 && isPerson(key) ? toggled(chosen.filter(isPerson), key) : [key] });
  };
  if (hostile.length + rest.length === 0) return null;
  const only = targets.length === 1 ? targets[0] : undefined;
  const notes = only && [
    ...(only.wounds > 0 ? [{ tag: "shoot.wounds", count: only.wounds }] : []),
    ...conditionOf(only, state),
    ...(only.cover === "open" ? [] : [{ tag: `cover.${only.cover}` }]),
  ];
  return (
    <div className="targets">
      <Chips
        label={t(shooters.length > 1 ? "shoot.targets" : "shoot.target")}
        inLine={!!state.map}
        options={[...hostile, ...(folds ? [...rest.filter((key) => chosen.includes(key)), OTHERS] : rest)]}
        chosen={chosen}
        nameOf={(key) => partyOf(key)?.name ?? t(key === OTHERS ? "shoot.others" : "shoot.nobody")}
        onTap={tap}
      />
      {shooters.length === 1 && <p className="hint">{t.say(notes)}</p>}
    </div>
  );
}
