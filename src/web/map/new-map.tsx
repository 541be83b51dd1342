import { Upload } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Fact } from "../../dice/fact.ts";
import { InputError, refuse } from "../../dice/input-error.ts";
import { fromFile } from "../../formats/decode.ts";
import { scaled } from "../../games/board.ts";
import type { Board, MapChange } from "../../stored/board.ts";
import { MAP_LIMITS } from "../../stored/board.ts";
import { usePlay } from "../game/play.ts";
import { Button, FileButton } from "../parts/button.tsx";
import { Stepper } from "../parts/fields.tsx";
import { Form, Notice } from "../parts/layout.tsx";
import { useWords } from "../settings.ts";
import { bytesOf } from "../storage/transfer.ts";
import type { Drafting } from "./look.ts";

type Laid = Omit<Extract<MapChange, { type: "map-laid" }>, "type">;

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

async function mapIn(file: File, width: number, square: number): Promise<Laid> {
  const { megabytes } = MAP_LIMITS;
  await fromFile(file.name, () => file.size > megabytes * 1e6 && refuse({ tag: "error.file-size", megabytes }));
  if (PICTURES.test(file.type)) return fromFile(file.name, () => pictureIn(file, width));
  const { readUvtt } = await import("../../formats/map/uvtt.ts");
  const { board, picture } = await readUvtt(file.name, await bytesOf(file));
  return { board: scaled(board, square), picture };
}

/** A blank map, a picture, or a Universal VTT file with its walls and doors. */
export function NewMap({ drafting: { size, square }, unit }: { drafting: Drafting; unit: string }): ReactNode {
  const t = useWords();
  const { run } = usePlay<unknown, MapChange>();
  const [[width, height], setSize] = useState(size);
  const [error, setError] = useState<Fact>();
  const open = (file: File): unknown =>
    mapIn(file, width, square).then(
      (laid) => run({ type: "map-laid", ...laid }),
      (cause: unknown) => setError(cause instanceof InputError ? cause.fact : { tag: "error.foreign" }),
    );
  return (
    <Form onSubmit={() => run({ type: "map-laid", board: blank(width, height) })}>
      <p>{t("editor.about")}</p>
      <FileButton icon={Upload} onFile={open}>
        {t("editor.open")}
      </FileButton>
      {error && <Notice alarm>{t.title(error)}</Notice>}
      <p className="hint">{t("editor.square", { square, unit })}</p>
      <div className="pair">
        <Stepper
          label={t("editor.width", { unit })}
          min={1}
          max={MAP_LIMITS.size}
          value={width}
          onChange={(value) => setSize([value, height])}
        />
        <Stepper
          label={t("editor.height", { unit })}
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
