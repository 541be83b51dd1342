import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { detect } from "jschardet";

/** The detector's name of each, and the web's. Offered Mac Roman too, it misreads short Windows files. */
const LABELS: Readonly<Record<string, string>> = {
  "utf-16-le": "utf-16le",
  "utf-16-be": "utf-16be",
  "windows-1252": "windows-1252",
};

export function decodeOther(bytes: Uint8Array): string {
  const { encoding } = detect(bytes, { detectEncodings: Object.keys(LABELS) });
  return legacyHookDecode(bytes, LABELS[encoding?.toLowerCase() ?? ""] ?? "windows-1252");
}
