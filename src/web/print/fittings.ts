import type { Fact } from "../../dice/fact.ts";
import type { Held } from "../../stored/firefight.ts";

/** What sets this weapon apart from a plain one. */
export const fittingsOf = ({ ammo, accessories }: Held): Fact[] => [
  ...(ammo === "standard" ? [] : [{ tag: `ammo.${ammo}` }]),
  ...accessories.map((id) => ({ tag: `accessory.${id}` })),
];
