import { memo, type ReactNode, use } from "react";
import { LABEL_HEIGHT, type Label, labelsOf } from "./labels.ts";
import type { Mark } from "./marks.ts";
import { PixelContext } from "./shapes.tsx";
import { TokenMark } from "./token.tsx";
import "./token.css";

function Name({ label: { text, at, width, mark }, selected }: { label: Label; selected: boolean }): ReactNode {
  const pixel = use(PixelContext);
  const classes = ["token-name", selected && "chosen", mark.look.fallen && "fallen-token"];
  return (
    <g className={classes.filter(Boolean).join(" ")} transform={`scale(${pixel}) translate(${at})`}>
      <g data-slides={mark.look.id}>
        <rect x={-width / 2} y={-LABEL_HEIGHT / 2} width={width} height={LABEL_HEIGHT} rx="3" />
        <text y="3.8">{text}</text>
      </g>
    </g>
  );
}

interface Props {
  readonly marks: readonly Mark[];
  /** IDs, joined by commas, so that the same ones draw nothing again. */
  readonly selected: string;
  /** Those that bear the label of a choice. */
  readonly flagged: string;
}

export const Tokens = memo(function Tokens({ marks, selected, flagged }: Props): ReactNode {
  const pixel = use(PixelContext);
  const chosen = selected.split(",").map(Number);
  const isChosen = ({ look }: Mark): boolean => chosen.includes(look.id);
  // Figures are drawn over the things and the fallen that they stand on, and the chosen ones over all.
  const height = (mark: Mark): number =>
    mark.look.shape === "thing" ? 0 : isChosen(mark) ? 3 : mark.look.fallen ? 1 : 2;
  const stacked = marks.toSorted((a, b) => height(a) - height(b));
  return (
    <>
      {stacked.map((mark) => (
        <TokenMark key={mark.look.id} mark={mark} selected={isChosen(mark)} />
      ))}
      {labelsOf(stacked.toReversed(), chosen, flagged.split(",").map(Number), pixel).map((label) => (
        <Name key={label.mark.look.id} label={label} selected={isChosen(label.mark)} />
      ))}
    </>
  );
});
