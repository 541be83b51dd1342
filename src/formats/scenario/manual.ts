import type { z } from "zod";
import { NOTEBOOK_PARTS } from "../notebook/description.ts";
import { FILE, MAP, OBJECTIVE, PIECE, WALL, ZONE } from "./description.ts";
import { CHARACTER, FILE as FIREFIGHT_FILE, WEAPON } from "./firefight/description.ts";

const PARTS: Readonly<Record<string, z.ZodObject>> = {
  file: FILE,
  objective: OBJECTIVE,
  piece: PIECE,
  map: MAP,
  wall: WALL,
  zone: ZONE,
  firefight: FIREFIGHT_FILE,
  character: CHARACTER,
  weapon: WEAPON,
  ...NOTEBOOK_PARTS,
};

function tableOf({ shape }: z.ZodObject): string {
  const rows = new Map<string, string[]>();
  for (const [key, { description = "" }] of Object.entries<z.ZodType>(shape))
    rows.set(description, [...(rows.get(description) ?? []), `\`${key}\``]);
  const lines = [...rows].map(([holds, keys]) => `| ${keys.join(", ")} | ${holds} |`);
  return ["| Key | Holds |", "| --- | --- |", ...lines].join("\n");
}

/** The manual, with the table under each `<!-- keys: PART -->` written anew. */
export function withKeyTables(manual: string): string {
  return manual.replace(/<!-- keys: (\w+) -->\n(?:\n(?:\|.*\n)+)?/g, (whole, name: string) => {
    const part = PARTS[name];
    return part ? `<!-- keys: ${name} -->\n\n${tableOf(part)}\n` : whole;
  });
}
