import type { SavedGame } from "../../engine/entry.ts";
import { printGame } from "../../formats/save/print.ts";
import { download } from "../storage/transfer.ts";

const TYPES = { json: "application/json", yaml: "application/yaml", csv: "text/csv", txt: "text/plain" } as const;

/** What goes to another device: the very file that an export writes. */
export interface Parcel {
  readonly name: string;
  readonly extension: keyof typeof TYPES;
  readonly text: string;
  /** The fragment of a screen that shows it, if an address can hold it as it is. */
  readonly fragment?: string;
}

export const gameParcel = (saved: SavedGame): Parcel => ({
  name: saved.name,
  extension: "json",
  text: printGame(saved),
});

export const downloadParcel = ({ name, extension, text }: Parcel): void =>
  download(name, extension, text, TYPES[extension]);
