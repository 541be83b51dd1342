import { Camera } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Fact } from "../../../dice/fact.ts";
import { InputError } from "../../../dice/input-error.ts";
import { fromFile } from "../../../formats/decode.ts";
import type { Gap } from "../../../formats/map/uvtt.ts";
import type { Board } from "../../../stored/board.ts";
import { Refusal } from "../../game/dock.tsx";
import { Button, FileButton } from "../../parts/button.tsx";
import { Segments } from "../../parts/choices.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { Form, Notice } from "../../parts/layout.tsx";
import { useWords } from "../../settings.ts";
import { Signal } from "../../signal.ts";
import type { Drafting, Unit } from "../look.ts";
import { openFile } from "./open-file.ts";
import { PhotoDialog } from "./photo-dialog.tsx";
import type { Picture } from "./pictures.ts";
import { ReadyMaps } from "./ready-maps.tsx";
import { blank, SizeFields } from "./size-fields.tsx";
import { useMapPlay } from "./tool.ts";

const GAPS: readonly Gap[] = ["window", "door"];

/** A picture of unknown size has just been laid. It is kept here since the screen is built anew around a first map. */
export const unscaled = new Signal(false);

interface Props {
  readonly drafting: Drafting;
  readonly unit: Unit;
  /** Given when there is a map already, over which this is a dialog. */
  readonly onClose?: () => void;
}

/** A photo or a Universal VTT file, a ready-made map, or a blank one. Nothing changes until one is laid. */
export function NewMap({
  drafting: {
    size: [width, height],
    square,
  },
  unit,
  onClose,
}: Props): ReactNode {
  const t = useWords();
  const { run } = useMapPlay();
  const [size, setSize] = useState({ width, height });
  const [error, setError] = useState<Fact>();
  const [reading, setReading] = useState<string>();
  const [photo, setPhoto] = useState<{ name: string; picture: Picture }>();
  const [asked, setAsked] = useState<{ file: File; count: number; kind: Gap }>();
  const lay = async (board: Board, picture?: string, isMeasured = true): Promise<void> => {
    if (!(await run({ type: "map-laid", board, ...(picture && { picture }) }))) return;
    unscaled.set(!isMeasured);
    onClose?.();
  };
  const attempt = async (name: string, work: () => Promise<unknown>): Promise<void> => {
    setError(undefined);
    setAsked(undefined);
    setPhoto(undefined);
    setReading(name);
    await work().catch((cause: unknown) =>
      setError(
        cause instanceof InputError ? cause.fact : { tag: "error.in-file", name, cause: { tag: "editor.unreadable" } },
      ),
    );
    setReading(undefined);
  };
  const open = (file: File, gap?: Gap): unknown =>
    attempt(file.name, async () => {
      const opened = await openFile(file, square, gap);
      if ("photo" in opened) setPhoto({ name: file.name, picture: opened.photo });
      else if (opened.gaps.count > 0 && !gap) setAsked({ file, ...opened.gaps });
      else await lay(opened.board, opened.picture);
    });
  const layBlank = (): unknown => lay(blank(size));
  const choices = (
    <>
      {!onClose && <p>{t("editor.about")}</p>}
      <FileButton icon={Camera} onFile={(file) => open(file)}>
        {t("editor.open")}
      </FileButton>
      {reading && <Notice>{t("editor.reading", { name: reading })}</Notice>}
      {error && <Notice alarm>{t.title(error)}</Notice>}
      <ReadyMaps unit={unit} onChoose={(board) => lay(board)} />
      <SizeFields size={size} unit={unit} onChange={(change) => setSize({ ...size, ...change })} />
      <Button type="submit">{t("editor.blank")}</Button>
      <p className="hint">{t("editor.square", { square: { tag: `length.${unit}`, length: square } })}</p>
      {photo && (
        <PhotoDialog
          {...photo}
          usualWidth={size.width}
          unit={unit}
          onDone={(board, pictureOf, isMeasured) =>
            attempt(photo.name, async () => lay(board, await fromFile(photo.name, pictureOf), isMeasured))
          }
          onClose={() => setPhoto(undefined)}
        />
      )}
      {asked && (
        <Dialog
          title={asked.file.name}
          onClose={() => setAsked(undefined)}
          onSubmit={() => open(asked.file, asked.kind)}
          actions={
            <Button type="submit" look="primary">
              {t("editor.lay")}
            </Button>
          }
        >
          <p>{t("editor.gaps", { count: asked.count })}</p>
          <Segments
            label={t("editor.gaps-as")}
            value={asked.kind}
            options={GAPS}
            nameOf={(kind) => t(`editor.gaps-${kind}`)}
            onChange={(kind) => setAsked({ ...asked, kind })}
          />
        </Dialog>
      )}
    </>
  );
  if (!onClose) return <Form onSubmit={layBlank}>{choices}</Form>;
  return (
    <Dialog title={t("editor.another")} onClose={onClose} onSubmit={layBlank}>
      {choices}
      <Refusal />
    </Dialog>
  );
}
