import type { Profile } from "./profiles.ts";

/** A sapper as shooters see it in its foxhole, where it has cover too. */
export const dugIn = (sapper: Profile): Profile => ({ ...sapper, traits: [...sapper.traits, "mimetism"] });
