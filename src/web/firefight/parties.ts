import type { Character } from "../../games/firefight/schema.ts";

/** One character, or a group of extras. */
export interface Party {
  readonly key: string;
  readonly name: string;
  readonly members: readonly Character[];
}

/** Each group comes just before its first member. */
export function partiesOf(characters: readonly Character[]): Party[] {
  return characters.flatMap((character) => {
    const { id, name, group } = character;
    const members = group ? characters.filter((one) => one.group === group) : [];
    const alone = { key: String(id), name, members: [character] };
    return members.length > 1 && members[0] === character
      ? [{ key: `group ${group}`, name: `${group} ×${members.length}`, members }, alone]
      : [alone];
  });
}
