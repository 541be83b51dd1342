import type { SavedGame } from "../../engine/entry.ts";
import { checkSize, fromFile } from "../../formats/decode.ts";
import { printGame } from "../../formats/save/print.ts";
import { shelf } from "./browser-shelf.ts";
import { askToPersist } from "./lasting.ts";

const LONGEST_FILE_NAME = 60;

export function download(name: string, extension: string, content: string, type = "application/json"): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = `${
    name
      .replace(/[^\p{L}\p{N}]+/gu, "-")
      .replace(/^-|-$/g, "")
      .slice(0, LONGEST_FILE_NAME) || "mitraille"
  }.${extension}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function exportGame(saved: SavedGame): void {
  download(saved.name, "json", printGame(saved));
}

export async function bytesOf(file: File): Promise<Uint8Array> {
  await fromFile(file.name, () => checkSize(file.size));
  return new Uint8Array(await file.arrayBuffer());
}

export async function store(games: readonly SavedGame[]): Promise<string[]> {
  askToPersist();
  return (await shelf).add(games);
}

export async function gamesIn(file: File): Promise<SavedGame[]> {
  const { readSave } = await import("../../formats/save/read.ts");
  return (await readSave(file.name, await bytesOf(file))).games;
}
