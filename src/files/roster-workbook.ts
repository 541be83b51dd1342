import { refuse } from "../dice/input-error.ts";
import { ROSTER_LIMITS } from "./roster-format.ts";

export interface Grid {
  /** Only where a file has several. */
  readonly sheet?: string;
  readonly rows: readonly (readonly string[])[];
}

/** What a zip's directory says that it unpacks to. */
function unpackedSize(bytes: Uint8Array): number {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let size = 0;
  for (let place = 0; place + 28 <= bytes.length; place++) {
    if (view.getUint32(place) === 0x504b0102) size += view.getUint32(place + 24, true);
  }
  return size;
}

const textOf = (value: unknown): string =>
  value instanceof Date && !Number.isNaN(value.getTime()) ? value.toISOString().slice(0, 10) : String(value ?? "");

/** Every sheet of an xlsx file, as text. */
export async function gridsIn(bytes: Uint8Array): Promise<Grid[]> {
  const megabytes = ROSTER_LIMITS.unpackedMegabytes;
  if (unpackedSize(bytes) > megabytes * 1e6) refuse({ tag: "error.file-size", megabytes });
  const { default: readWorkbook } = await import("read-excel-file/universal");
  try {
    const sheets = await readWorkbook(new Uint8Array(bytes).buffer);
    return sheets.map(({ sheet, data }) => ({
      sheet: sheets.length > 1 ? sheet : undefined,
      rows: data.map((row) => row.map(textOf)),
    }));
  } catch {
    return refuse({ tag: "muster.workbook" });
  }
}
