export type { Flag, Typed } from "../library/subjects/flags.ts";
