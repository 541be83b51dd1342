import { Upload } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Fact } from "../../dice/fact.ts";
import { InputError, refuse } from "../../dice/input-error.ts";
import { fromFile } from "../../formats/decode.ts";
import type { Gap, ReadMap } from "../../formats/map/uvtt.ts";
import { scaled } from "../../games/board.ts";
import type { Board, MapChange } from "../../stored/board.ts";
import { MAP_LIMITS } from "../../stored/board.ts";
import { usePlay } from "../game/play.ts";
import { Button, FileButton } from "../parts/button.tsx";
import { Segments } from "../parts/choices.tsx";
import { Form, Notice } from "../parts/layout.tsx";
import { LengthStepper } from "../parts/length-field.tsx";
import { useWords } from "../settings.ts";
import { bytesOf } from "../storage/transfer.ts";
import type { Drafting, Unit } from "./look.ts";
import { unitName } from "./look.ts";

type Laid = Omit<Extract<MapChange, { type: "map-laid" }>, "type">;

interface Opened {
  readonly laid: Laid;
  readonly gaps?: ReadMap["gaps"];
}

const GAPS: readonly Gap[] = ["window", "door"];

const blank = (width: number, height: number): Board => ({ width, height, walls: [], zones: [], tokens: [] });

const PICTURES = /^image\/(png|jpeg|webp|gif|avif)$/;

async function pictureIn(file: File, width: number): Promise<Laid> {
  const bitmap = await createImageBitmap(file).catch(() => refuse({ tag: "editor.bad-picture" }));
  const reader = new FileReader();
  await new Promise((resolve) => {
    reader.addEventListener("loadend", resolve);
    reader.readAsDataURL(file);
  });
  return { board: blank(width, (width * bitmap.height) / bitmap.width), picture: String(reader.result) };
}

async function mapIn(file: File, width: number, square: number, gap?: Gap): Promise<Opened> {
  const { megabytes } = MAP_LIMITS;
  await fromFile(file.name, () => file.size > megabytes * 1e6 && refuse({ tag: "error.file-size", megabytes }));
  if (PICTURES.test(file.type)) return { laid: await fromFile(file.name, () => pictureIn(file, width)) };
  const { readUvtt } = await import("../../formats/map/uvtt.ts");
  const { board, picture, gaps } = await readUvtt(file.name, await bytesOf(file), gap);
  return { laid: { board: scaled(board, square), picture }, gaps };
}

/** A blank map, a picture, or a Universal VTT file with its walls and doors. */
export function NewMap({ drafting: { size, square }, unit }: { drafting: Drafting; unit: Unit }): ReactNode {
  const t = useWords();
  const { run } = usePlay<unknown, MapChange>();
  const [[width, height], setSize] = useState(size);
  const [error, setError] = useState<Fact>();
  const [asked, setAsked] = useState<{ file: File; count: number; kind: Gap }>();
  const open = (file: File, gap?: Gap): unknown =>
    mapIn(file, width, square, gap).then(
      ({ laid, gaps }): unknown =>
        gaps?.count && !gap ? setAsked({ file, ...gaps }) : run({ type: "map-laid", ...laid }),
      (cause: unknown) => {
        setAsked(undefined);
        setError(cause instanceof InputError ? cause.fact : { tag: "error.foreign" });
      },
    );
  if (asked)
    return (
      <Form onSubmit={() => open(asked.file, asked.kind)}>
        <p>{t("editor.gaps", { count: asked.count })}</p>
        <Segments
          label={t("editor.gaps-as")}
          value={asked.kind}
          options={GAPS}
          nameOf={(kind) => t(`editor.gaps-${kind}`)}
          onChange={(kind) => setAsked({ ...asked, kind })}
        />
        <div className="row">
          <Button type="submit" look="primary">
            {t("editor.lay")}
          </Button>
          <Button onClick={() => setAsked(undefined)}>{t("app.cancel")}</Button>
        </div>
      </Form>
    );
  return (
    <Form onSubmit={() => run({ type: "map-laid", board: blank(width, height) })}>
      <p>{t("editor.about")}</p>
      <FileButton icon={Upload} onFile={(file) => open(file)}>
        {t("editor.open")}
      </FileButton>
      {error && <Notice alarm>{t.title(error)}</Notice>}
      <p className="hint">{t("editor.square", { square: { tag: `length.${unit}`, length: square } })}</p>
      <div className="pair">
        <LengthStepper
          label={t("editor.width", { unit: unitName(unit) })}
          unit={unit}
          decimal
          min={1}
          max={MAP_LIMITS.size}
          value={width}
          onChange={(value) => setSize([value, height])}
        />
        <LengthStepper
          label={t("editor.height", { unit: unitName(unit) })}
          unit={unit}
          decimal
          min={1}
          max={MAP_LIMITS.size}
          value={height}
          onChange={(value) => setSize([width, value])}
        />
      </div>
      <Button type="submit">{t("editor.blank")}</Button>
    </Form>
  );
}
