import type { LabSetUp } from "../../games/lab-set-up.ts";

export function queryOf({ flags, pack }: LabSetUp): URLSearchParams {
  const query = new URLSearchParams();
  const all: LabSetUp["flags"] = { ...flags, pack: pack && JSON.stringify(pack) };
  for (const [flag, values] of Object.entries(all)) {
    for (const value of [values].flat()) {
      if (value !== undefined && value !== false && value !== "")
        query.append(flag, value === true ? "" : String(value));
    }
  }
  return query;
}
