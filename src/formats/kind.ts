import { decode, namesIn } from "./decode.ts";
import { isArmyList } from "./roster/army-list/signs.ts";
import { type Bases, hasHeadings } from "./roster/columns.ts";

/** What gives each kind of file away, even one too broken to parse. In a save, a user's quotes and new lines are escaped. */
const SIGNS = {
  notebook:
    /(^|[\r\n{,])[ \t\u00a0]*["']?paragraph(e)?s["']?[ \u00a0]*:\s*(#.*\s*)*(\{|["']?\d+["']?[ \u00a0]*:)|^game *: *road\s*$/im,
  scenario:
    /"kind"\s*:\s*"scenario"|^[ \t\u00a0]*["']?(kind["']? *:[ \u00a0]*["']?sc[eé]nario|(briefing|objectives|forces) *:)/im,
  // A save holds a copy of its pack, among its entries.
  pack: /^(?![\s\S]*"entries"\s*:\s*\[)[\s\S]*?(?:^|[\r\n{,])[ \t\u00a0]*["']?kind["']?[ \u00a0]*:\s*["']?pack\b/i,
  titan: /^[ \t]*(gamebook|initialSkill)[ \t]*=/m,
  // The picture may come first, and fill all that is looked at.
  map: /"(resolution|map_size|line_of_sight|portals)"\s*:\s*[[{]|"image"\s*:\s*"[^"]{100}/,
} as const;

export type FileKind = keyof typeof SIGNS | "roster" | "save";

const HEAD = 2_000_000;

/** `other` is a spreadsheet that we cannot read: OpenDocument, or an xls or locked workbook. */
export function spreadsheetOf(bytes: Uint8Array): "xlsx" | "other" | undefined {
  const opening = String.fromCharCode(...bytes.subarray(0, 4));
  if (opening !== "PK\x03\x04" && opening !== "\xd0\xcf\x11\xe0") return undefined;
  const names = namesIn(bytes.subarray(0, HEAD));
  if (opening.startsWith("PK") && /xl\/(workbook|worksheets|_rels)/.test(names)) return "xlsx";
  return /opendocument\.spreadsheet|Workbook|EncryptedPackage/.test(names) ? "other" : undefined;
}

export const isBattleScribe = (text: string): boolean =>
  /^\s*</.test(text) && /<(\w+:)?(catalogue|roster|gameSystem)[\s>]/.test(text.slice(0, 2000));

/** A zip file names each of its files at its end, and the first at its start too. */
export const isZippedBattleScribe = (bytes: Uint8Array): boolean =>
  String.fromCharCode(...bytes.subarray(0, 4)) === "PK\x03\x04" &&
  [bytes.subarray(0, 1000), bytes.subarray(-10_000)].some((end) => /\.(cat|ros|gst)/i.test(namesIn(end)));

/** By content, as a file's name is often lost on the way. What has no sign is left to the reader of saves. */
export function kindOfText(text: string, bases?: Bases): FileKind {
  const head = text.slice(0, HEAD);
  if (isBattleScribe(head)) return "roster";
  const signed = (Object.keys(SIGNS) as (keyof typeof SIGNS)[]).find((kind) => SIGNS[kind].test(head));
  const isJson = /^\s*\{|"format"\s*:/.test(head.slice(0, 500));
  return signed ?? (!isJson && (hasHeadings(head, bases) || isArmyList(head)) ? "roster" : "save");
}

/** Any other scenario is left to the Campaign's reader. */
export const isForFirefight = (scenario: string): boolean =>
  /(^|[{,])[ \t\u00a0]*["']?game["']?[ \u00a0]*:[ \u00a0]*["']?(firefight|fusillade)["']?[ \t]*([,}#]|$)/im.test(
    scenario.slice(0, HEAD),
  );

export async function kindOf(bytes: Uint8Array, bases?: Bases): Promise<FileKind> {
  return spreadsheetOf(bytes) || isZippedBattleScribe(bytes)
    ? "roster"
    : kindOfText(await decode(bytes.subarray(0, HEAD)), bases);
}
