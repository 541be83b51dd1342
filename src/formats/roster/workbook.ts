import { InputError, refuse } from "../../dice/input-error.ts";
import { ROSTER_LIMITS } from "./format.ts";

export interface Grid {
  /** Only where a file has several. */
  readonly sheet?: string;
  readonly rows: readonly (readonly string[])[];
}

/** The reader inflates long sheets in a worker that the app's security policy forbids, so it gets them inflated. */
async function inflated(bytes: Uint8Array): Promise<Uint8Array> {
  const { unzipSync, zipSync } = await import("fflate");
  const megabytes = ROSTER_LIMITS.unpackedMegabytes;
  let total = 0;
  const parts = unzipSync(bytes, {
    filter: ({ name, originalSize }) => {
      if (!/\.(xml|rels)$/i.test(name)) return false;
      total += originalSize;
      return total <= megabytes * 1e6 || refuse({ tag: "error.file-size", megabytes });
    },
  });
  return zipSync(parts, { level: 0 });
}

const textOf = (value: unknown): string =>
  value instanceof Date && !Number.isNaN(value.getTime()) ? value.toISOString().slice(0, 10) : String(value ?? "");

/** Every sheet of an xlsx file, as text. */
export async function gridsIn(bytes: Uint8Array): Promise<Grid[]> {
  const { default: readWorkbook } = await import("read-excel-file/universal");
  try {
    const sheets = await readWorkbook(await inflated(bytes));
    return sheets.map(({ sheet, data }) => ({
      sheet: sheets.length > 1 ? sheet : undefined,
      rows: data.map((row) => row.map(textOf)),
    }));
  } catch (error) {
    if (error instanceof InputError) throw error;
    return refuse({ tag: "muster.workbook" });
  }
}
