import type { ReactNode } from "react";
import type { FirefightState } from "../../games/firefight/index.ts";
import { VEILS, type Veil, type Veils, type View } from "../../table/protocol.ts";
import "../../text/words/app/table.ts";
import { usePlay } from "../game/play.ts";
import { Select } from "../parts/choices.tsx";
import { More } from "../parts/layout.tsx";
import { useWords } from "../settings.ts";

interface Props {
  readonly veils: NonNullable<View["veils"]>;
  onChange(veils: Veils): void;
}

/** The GM's screen: what the other seats are told of each character that no player holds. */
export function VeilChoices({ veils: { usual, byId, seated }, onChange }: Props): ReactNode {
  const t = useWords();
  const { characters, players } = usePlay<FirefightState>().state;
  const foes = characters.filter(({ id }) => !seated.includes(id));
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
