import { refuse } from "../../dice/input-error.ts";
import "../../text/words/app/send.ts";
import type { Parcel } from "./parcel.ts";

/** A link and a code in characters: what messages carry whole, and what a camera reads off a phone. Content in bytes. */
export const SEND_LIMITS = { link: 16_000, code: 1500, content: 2_000_000 } as const;

const PREFIX = "#/open/";

/** The name travels with the content, on a line before it, under the same checksum. */
async function packed({ name, extension, text }: Parcel): Promise<string | undefined> {
  const whole = new Blob([`${name.replace(/\s+/g, " ").trim() || "mitraille"}.${extension}\n`, text]);
  if (whole.size > SEND_LIMITS.content) return undefined;
  const bytes = await new Response(whole.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  if (bytes.byteLength > SEND_LIMITS.link) return undefined;
  const base64 = btoa(String.fromCharCode(...new Uint8Array(bytes)));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** A link to the app at `address`, unless it is too large for one. No server ever sees a fragment. */
export async function linkFor(parcel: Parcel, address: string): Promise<string | undefined> {
  const plain = parcel.fragment && address + parcel.fragment;
  if (plain && plain.length <= SEND_LIMITS.code) return plain;
  const content = await packed(parcel);
  const link = content && address + PREFIX + content;
  return link && link.length <= SEND_LIMITS.link ? link : undefined;
}

/** It stops at the limit, however much more the link would give. */
async function inflated(content: string): Promise<Uint8Array<ArrayBuffer> | undefined> {
  const bytes = Uint8Array.from(atob(content.replaceAll("-", "+").replaceAll("_", "/")), (one) => one.charCodeAt(0));
  const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).getReader();
  const whole = new Uint8Array(SEND_LIMITS.content);
  let size = 0;
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    if (size + piece.value.length > whole.length) return reader.cancel().then(() => undefined);
    whole.set(piece.value, size);
    size += piece.value.length;
  }
  return whole.subarray(0, size);
}

const NEW_LINE = 10;
const LONGEST_NAME_LINE = 1000;

/** The file in what follows a link's `#/open/`. */
export async function fileIn(content: string): Promise<File> {
  if (content.length > SEND_LIMITS.link) refuse({ tag: "send.oversize" });
  // A link at the end of a sentence often takes its full stop along.
  const read = await inflated(content.replace(/[.,;!?)]+$/, "")).catch(() => refuse({ tag: "send.damaged" }));
  const bytes = read ?? refuse({ tag: "send.oversize" });
  const end = bytes.subarray(0, LONGEST_NAME_LINE).indexOf(NEW_LINE);
  if (end < 1) refuse({ tag: "send.damaged" });
  return new File([bytes.subarray(end + 1)], new TextDecoder().decode(bytes.subarray(0, end)));
}
