import { type ReactNode, useState } from "react";
import { aspectOf, type Corners, canBeRectangle } from "../../../map/perspective.ts";
import { type Board, MAP_LIMITS } from "../../../stored/board.ts";
import { Button } from "../../parts/button.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { Notice } from "../../parts/layout.tsx";
import { useWords } from "../../settings.ts";
import type { Unit } from "../look.ts";
import { CornerFrame } from "./corner-frame.tsx";
import { type Picture, straightened } from "./pictures.ts";
import { blank, type Size, SizeFields } from "./size-fields.tsx";

interface Props {
  readonly name: string;
  readonly picture: Picture;
  readonly usualWidth: number;
  readonly unit: Unit;
  /** `isMeasured` if a side was typed, which settles the scale. */
  readonly onDone: (board: Board, pictureOf: () => string, isMeasured: boolean) => void;
  readonly onClose: () => void;
}

const lengthOf = (exact: number): number => Math.min(MAP_LIMITS.size, Math.max(1, Number(exact.toFixed(2))));

/** A picture is straightened from its four corners, and given its size. A side that is not typed follows from the corners. */
export function PhotoDialog({ name, picture, usualWidth, unit, onDone, onClose }: Props): ReactNode {
  const t = useWords();
  const { width: right, height: bottom } = picture.sheet.canvas;
  const whole: Corners = [
    [0, 0],
    [right, 0],
    [right, bottom],
    [0, bottom],
  ];
  const [corners, setCorners] = useState(whole);
  const [typed, setTyped] = useState<Partial<Size>>({});
  const isWhole = String(corners) === String(whole);
  const isSound = canBeRectangle(corners);
  const aspect = aspectOf(isSound ? corners : whole, [right, bottom]);
  const width = typed.width ?? usualWidth;
  const size = { width, height: typed.height ?? lengthOf(width / aspect) };
  const pictureOf = (): string => (isWhole ? picture.data : straightened(picture, corners, width / size.height));
  return (
    <Dialog
      title={t("editor.straighten")}
      onClose={onClose}
      onSubmit={() => isSound && onDone(blank(size), pictureOf, Object.keys(typed).length > 0)}
      actions={
        <>
          {!isWhole && <Button onClick={() => setCorners(whole)}>{t("editor.whole-picture")}</Button>}
          <Button type="submit" look="primary" disabled={!isSound}>
            {t("editor.lay")}
          </Button>
        </>
      }
    >
      <p className="hint">{t("editor.hint-corners")}</p>
      <CornerFrame picture={picture} corners={corners} onChange={setCorners} />
      <SizeFields size={size} unit={unit} onChange={(change) => setTyped({ ...typed, ...change })} />
      <p className={isSound ? "hint corner-note" : "error corner-note"} aria-live="polite">
        {t(isSound ? "editor.hint-size" : "editor.crossed")}
      </p>
      {picture.was && <Notice>{t("editor.shrunk", { name, ...picture.was, right, bottom })}</Notice>}
    </Dialog>
  );
}
