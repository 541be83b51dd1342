// A name is a set of parts: size, ammunition, weapon, level. Their order, language and endings do not matter.

/** Abbreviations and French words, with the parts that they stand for. */
const STANDS_FOR = {
  ccw: "cc",
  gl: "grenade launcher",
  lg: "grenade launcher",
  lgl: "light grenade launcher",
  hgl: "heavy grenade launcher",
  lrl: "light rocket launcher",
  hrl: "heavy rocket launcher",
  lft: "light flamethrower",
  hft: "heavy flamethrower",
  smg: "submachine gun",
  msv: "multispectral visor",
  vms: "multispectral visor",
  lt: "lieutenant",
  dev: "device",
  disp: "device",
  pist: "pistol",
  camo: "camouflage",
  léger: "light",
  lourd: "heavy",
  guidé: "guided",
  choc: "shock",
  fumigène: "smoke",
  lance: "launcher",
  roquette: "rocket",
  pistolet: "pistol",
  assaut: "assault",
  fusil: "rifle",
  mitrailleuse: "hmg",
  templier: "templar",
  viseur: "visor",
  dispositif: "device",
  contrôle: "control",
  aquatique: "aquatic",
  montagne: "mountain",
  infiltrer: "infiltration",
  aerial: "airborne",
  armor: "armour",
  mechanized: "mechanised",
  synchronized: "synchronised",
  distruptor: "disruptor",
};

const IDLE = new Set(["a", "de", "des", "du", "les", "of", "the", "arme", "armes", "weapon", "weapons"]);

/** The family of a skill, such as Camouflage and Hiding, which says no more than the skill. */
const FAMILY = /^(?:ch|cd|ad|da|g|v|s|odd|ddo) ?:/;

const PHRASES = [
  [/\be\/m\b/g, "em"],
  [/\bd['’]/g, ""],
  [/\bmulti[- ](?=spectral|terrain)/g, "multi"],
  [/\b0[- ]g\b/g, "zero g"],
  [/\b(zero[- ]v) smoke\b/g, "$1"],
  [/\bclose combat\b|\bcorps a corps\b/g, "cc"],
  [/\b(?:level|lvl|niveau|niv|l|n)\.? ?(?=\d)/g, ""],
] as const;

const unaccented = (text: string): string => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

/** Without its plural, its feminine or its doubled letters. */
const stemOf = (word: string): string =>
  word.length > 3 ? word.replace(/(\p{L})\1/gu, "$1").replace(/e?s?$/, "") : word;

const PARTS = new Map(
  Object.entries(STANDS_FOR).map(([word, parts]) => [stemOf(unaccented(word)), parts.split(" ").map(stemOf)]),
);

/** The same for all the ways to write a name. */
export function keyOf(name: string): string {
  const bare = unaccented(name).replace(FAMILY, "");
  const text = PHRASES.reduce((sofar, [phrase, part]) => sofar.replace(phrase, part), bare);
  const stems = (text.match(/\p{L}+|\d+/gu) ?? []).filter((word) => !IDLE.has(word)).map(stemOf);
  const parts = stems.flatMap((stem) => PARTS.get(stem) ?? stem);
  return parts.sort().join(" ");
}

/** "2 Pistols", "Pistol (2)" or "Pistol x2". */
export function counted(text: string): { name: string; count: number } {
  const before = /^([1-9]) ?[x×]? (.+)$/i.exec(text);
  if (before) return { name: before[2] ?? "", count: Number(before[1]) };
  const after = /^(.+?)(?: ?\([x×]?([1-9])\)| [x×] ?([1-9]))$/i.exec(text);
  return { name: after?.[1] ?? text, count: Number(after?.[2] ?? after?.[3] ?? 1) };
}
