import { InputError, refuse } from "../dice/input-error.ts";

// Node and browsers both have it.
declare const TextDecoder: new (
  encoding: "utf-8",
  options?: { fatal: boolean },
) => { decode(bytes?: Uint8Array, options?: { stream: boolean }): string };

export const LARGEST_FILE = 200_000_000;

export function checkSize(bytes: number): void {
  if (bytes > LARGEST_FILE) refuse({ tag: "error.file-size", megabytes: LARGEST_FILE / 1e6 });
}

/** The plain names in a binary file, among much noise. */
export const namesIn = (bytes: Uint8Array): string => new TextDecoder("utf-8").decode(bytes).replaceAll("\0", "");

const UTF8 = new TextDecoder("utf-8");

export const asUtf8 = (bytes: Uint8Array): string => UTF8.decode(bytes);

/** In bytes. A large file is checked without being held as text. */
const PIECE = 32_768;

export function isUtf8(bytes: Uint8Array): boolean {
  // UTF-16 with no accent and no mark is valid UTF-8 too, full of zeros.
  if (bytes.subarray(0, 2).includes(0)) return false;
  const decoder = new TextDecoder("utf-8", { fatal: true });
  try {
    for (let from = 0; from < bytes.length; from += PIECE)
      decoder.decode(bytes.subarray(from, from + PIECE), { stream: true });
    decoder.decode();
    return true;
  } catch {
    return false;
  }
}

/** Text as editors save it: UTF-8, UTF-16 or Windows-1252, with or without a byte-order mark. */
export async function decode(bytes: Uint8Array): Promise<string> {
  checkSize(bytes.length);
  // The detector weighs a megabyte, so a file in UTF-8, as nearly all are, does not wait for it.
  return isUtf8(bytes) ? asUtf8(bytes) : (await import("./other-encodings.ts")).decodeOther(bytes);
}

export function parseJson(text: string): unknown {
  if (text.trim() === "") refuse({ tag: "error.empty-file" });
  try {
    return JSON.parse(text);
  } catch {
    // A file that went through a message can come back with words around it.
    const wasJson = /^\s*\{|"format"\s*:/.test(text.slice(0, 500));
    return refuse({ tag: wasJson ? "error.broken-json" : "error.foreign" });
  }
}

/** Puts the file's name on any refusal. */
export async function fromFile<T>(name: string, read: () => T | Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    if (error instanceof InputError) refuse({ tag: "error.in-file", name, cause: error.fact });
    throw error;
  }
}
