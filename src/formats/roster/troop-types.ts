import type { Trait } from "../../rules/infinity/profiles.ts";
import { plainName } from "../../text/names.ts";

const TYPES: readonly (readonly [skills: readonly Trait[], names: string])[] = [
  [["heavy-infantry"], "HI,ILO,heavy infantry,infanterie lourde"],
  [["remote"], "REM,DCD,remote,drone"],
  [["tag"], "TAG,tactical armoured gear,tactical armored gear"],
  [[], "LI,IL,light infantry,infanterie légère,MI,IM,medium infantry,infanterie moyenne"],
  [[], "SK,EC,skirmisher,éclaireur,tirailleur,WB,warband,bande"],
];

const INDEX = new Map(TYPES.flatMap(([skills, names]) => names.split(",").map((name) => [plainName(name), skills])));

/** The skills that a type of troop gives, or nothing if it is no type. "Line Trooper (LI)" goes by its brackets. */
export function skillsOfType(text: string): readonly Trait[] | undefined {
  const plain = plainName(/\(([^()]*)\)$/.exec(text)?.[1] ?? text);
  return INDEX.get(plain) ?? INDEX.get(plain.replace(/s$/, ""));
}

const CLASS =
  /^(line|veteran|elite|garrison|support|headquarters|mechani[sz]ed|spec\w*trained|mercenary)troop(er)?s?$|^troupes?(deligne|veterane?s?|delite|degarnison|desoutien|dappui|mecanisees?|mercenaires?|speciales?)$|^(character|personnage)$/;

/** Whether it says only what kind of troop this is, as "Line Trooper (LI)" does and "Fusilier (LI)" does not. */
export function isTypeLine(text: string): boolean {
  const parts = text.split(/[(),]| [-–] /).filter((part) => part.trim());
  return parts.length > 0 && parts.every((part) => CLASS.test(plainName(part)) || skillsOfType(part));
}
