import type { ReactNode } from "react";
import { idsOf, isOut, partiesOf } from "../../games/firefight/index.ts";
import type { Character } from "../../stored/firefight.ts";
import { Chips } from "../parts/choices.tsx";
import { useFirefight } from "./use-firefight.ts";

interface Props {
  readonly label: string;
  readonly hideLabel?: boolean;
  readonly people: readonly Character[];
  readonly chosen: readonly number[];
  readonly onChange: (ids: number[], on: boolean) => void;
}

/** Any of these people, one tap each, or one for those standing in a side or group. The fallen come last. */
export function PeopleChips({ people, chosen, onChange, ...labels }: Props): ReactNode {
  const { state } = useFirefight();
  const standing = partiesOf(
    people.filter((one) => !isOut(one, state)),
    ["side", "group"],
  );
  const fallen = partiesOf(
    people.filter((one) => isOut(one, state)),
    [],
  );
  const parties = new Map([...standing, ...fallen].map((party) => [party.key, party]));
  const idsIn = (key: string): number[] => idsOf(parties.get(key)?.members ?? []);
  const isChosen = (key: string): boolean => idsIn(key).every((id) => chosen.includes(id));
  return (
    <Chips
      {...labels}
      options={[...parties.keys()]}
      chosen={[...parties.keys()].filter(isChosen)}
      nameOf={(key) => parties.get(key)?.name ?? ""}
      onTap={(key) => onChange(idsIn(key), !isChosen(key))}
    />
  );
}
