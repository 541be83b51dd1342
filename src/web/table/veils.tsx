import type { ReactNode } from "react";
import { type FirefightState, idsOf, isRevealed } from "../../games/firefight/index.ts";
import type { Character, FirefightCommand } from "../../stored/firefight.ts";
import { VEILS, type Veil, type Veils, type View } from "../../table/protocol.ts";
import "../../text/words/app/table.ts";
import { usePlay } from "../game/play.ts";
import { Chips, Select } from "../parts/choices.tsx";
import { More } from "../parts/layout.tsx";
import { useWords } from "../settings.ts";

interface Props {
  readonly veils: NonNullable<View["veils"]>;
  onChange(veils: Veils): void;
}

/** The GM's screen: what the other seats are told of each character that no player holds. */
export function VeilChoices({ veils: { usual, byId, seated }, onChange }: Props): ReactNode {
  const t = useWords();
  const { state, run } = usePlay<FirefightState, FirefightCommand>();
  const { characters, players, fog } = state;
  const foes = characters.filter(({ id }) => !seated.includes(id));
  const isKeptFrom = ({ id, side }: Character): boolean =>
    side === players ? byId[id] === "hidden" : !!fog || (byId[id] ?? usual) === "hidden";
  const revealed = foes.filter((one) => isRevealed(state, one.id) && isKeptFrom(one));
  const nameOf = (veil: string): string => t(`veil.${veil}`);
  const choose = (id: number, veil: Veil | "usual"): void => {
    const { [id]: _, ...others } = byId;
    onChange({ usual, byId: veil === "usual" ? others : { ...others, [id]: veil } });
  };
  return (
    <More title={t("table.veils")}>
      <Select
        label={t("table.usual-veil")}
        value={usual}
        options={VEILS}
        nameOf={nameOf}
        onChange={(veil) => onChange({ usual: veil, byId })}
      />
      {revealed.length > 0 && (
        <Chips
          label={t("table.revealed")}
          options={idsOf(revealed)}
          chosen={[]}
          nameOf={(id) => revealed.find((one) => one.id === id)?.name ?? ""}
          onTap={(id) => run({ type: "hide", ids: [id] })}
        />
      )}
      {foes.map(({ id, name, side }) => (
        <Select
          key={id}
          label={name}
          value={byId[id] ?? "usual"}
          options={["usual", ...VEILS]}
          nameOf={(veil) => (veil === "usual" && side === players ? t("veil.ally") : nameOf(veil))}
          onChange={(veil) => choose(id, veil)}
        />
      ))}
    </More>
  );
}
