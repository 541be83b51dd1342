import type { Fact } from "../../dice/fact.ts";
import "../words/reference.ts";

export const chance = (value: number): Fact => ({ tag: "cell.chance", chance: value });

export const signed = (value: number): Fact => ({ tag: "cell.signed", value });
