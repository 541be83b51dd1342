import { InputError, refuse } from "../dice/input-error.ts";

// Node and browsers both have it.
declare const TextDecoder: new (
  encoding: string,
  options?: { fatal: boolean },
) => { decode(bytes: Uint8Array, options?: { stream: boolean }): string };

export const LARGEST_FILE = 200_000_000;

export function checkSize(bytes: number): void {
  if (bytes > LARGEST_FILE) refuse({ tag: "error.file-size", megabytes: LARGEST_FILE / 1e6 });
}

function utf16Of([first, second]: Uint8Array): string | undefined {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return "utf-16le";
  return (first === 0xfe && second === 0xff) || (first === 0 && second) ? "utf-16be" : undefined;
}

/** Text as editors save it: UTF-16, UTF-8 or else Windows-1252, with or without a byte-order mark. */
export function decode(bytes: Uint8Array): string {
  checkSize(bytes.length);
  try {
    return new TextDecoder(utf16Of(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    // Without `stream`, Node 20 corrupts œ, ’ and €.
    return new TextDecoder("windows-1252").decode(bytes, { stream: true });
  }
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
