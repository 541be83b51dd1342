import { decode } from "./decode.ts";

/** What gives each kind of file away, even one too broken to parse. In a save, a user's quotes and new lines are escaped. */
const SIGNS = {
  scenario:
    /"kind"\s*:\s*"scenario"|^[ \t\u00a0]*["']?(kind["']? *:[ \u00a0]*["']?sc[eé]nario|(briefing|objectives|forces) *:)/im,
  // The picture may come first, and fill all that is looked at.
  map: /"(resolution|map_size|line_of_sight|portals)"\s*:\s*[[{]|"image"\s*:\s*"[^"]{100}/,
} as const;

export type FileKind = keyof typeof SIGNS | "save";

const HEAD = 2_000_000;

/** By content, as a file's name is often lost on the way. What has no sign is left to the reader of saves. */
export function kindOf(bytes: Uint8Array): FileKind {
  const head = decode(bytes.subarray(0, HEAD));
  return (Object.keys(SIGNS) as (keyof typeof SIGNS)[]).find((kind) => SIGNS[kind].test(head)) ?? "save";
}
