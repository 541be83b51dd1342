import { type ReactNode, useState } from "react";
import type { Party } from "../../games/firefight/index.ts";
import { conditionOf } from "../../games/firefight/index.ts";
import { Chips } from "../parts/choices.tsx";
import { useWords } from "../settings.ts";
import { badgesOf } from "./figures.ts";
import { useFirefight } from "./use-firefight.ts";
import { NOBODY, type Shot } from "./use-shot.ts";

const OTHERS = "others";

/** Foes, with everyone else one tap away. A volley takes a side, a group, or any few people. On a map, it lists the badges. */
export function Targets({ shot }: { shot: Shot }): ReactNode {
  const t = useWords();
  const { state } = useFirefight();
  const { shooters, offered, foes, chosen, targets, coveringMode, aimAt } = shot;
  const [unfolded, setUnfolded] = useState(false);
  const isFoe = ({ members }: Party): boolean => members.some((one) => foes.includes(one));
  const keysOf = (parties: readonly Party[]): string[] => parties.map(({ key }) => key);
  const hostile = keysOf(offered.filter(isFoe));
  const rest = [...keysOf(offered.filter((party) => !isFoe(party))), ...(coveringMode ? [NOBODY] : [])];
  const folds = !unfolded && hostile.length > 0 && rest.length > 1;
  const partyOf = (key: string): Party | undefined => offered.find((party) => party.key === key);
  const badges = badgesOf(shot, state, t);
  const nameOf = (key: string): string =>
    badges.find(({ id }) => key === String(id))?.name ??
    partyOf(key)?.name ??
    t(key === OTHERS ? "shoot.others" : "shoot.nobody");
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
        options={[...hostile, ...(folds ? [...rest.filter((key) => chosen.includes(key)), OTHERS] : rest)]}
        chosen={chosen}
        nameOf={nameOf}
        onTap={(key) => (key === OTHERS ? setUnfolded(true) : aimAt(key))}
      />
      {shooters.length === 1 && <p className="hint">{t.say(notes)}</p>}
    </div>
  );
}
