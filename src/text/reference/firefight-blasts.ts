import type { Fact } from "../../dice/fact.ts";
import { EXPLOSIVE_IDS, EXPLOSIVES, type Explosive, type Reach } from "../../rules/firearms/armoury.ts";
import { ringsOf } from "../../rules/firearms/blast.ts";
import { bonus, NONE, WEAPON_LIST } from "./cells.ts";
import type { Section } from "./section.ts";

const rings = (reach: Reach | undefined): Fact[] | string =>
  reach ? ringsOf(reach).map((ring) => ({ tag: "firearms.ring", ...ring })) : NONE;

export const BLASTS: readonly Section[] = [
  {
    id: "explosives",
    title: ["Explosives", "Les explosifs"],
    text: [
      [
        "An explosive is thrown at a place, not at a person, so it is an ordinary action against a difficulty that the GM sets, with no combat roll. Someone who has it land at their feet tests Instinct, and on a pass may try to push it away or to run.",
        "On lance un explosif vers un endroit, non sur quelqu’un : ce n’est pas un jet de combat, mais une action classique, contre un SR fixé par le MJ. Celui qui le voit rouler à ses pieds fait un jet d’Instinct ; s’il le réussit, il peut chercher à le repousser ou à fuir.",
      ],
      [
        "The throw is War plus the GM's bonus, and needs as many successes as the difficulty. If it falls short, or is pushed away, the GM places the blast. At one's feet means within 1 m; each person tests once for an explosive, and the GM says how far a runner gets.",
        "Le lancer se fait avec Guerre et le bonus de MJ, et demande autant de succès que le SR. S’il échoue, ou si l’explosif est repoussé, le MJ place l’explosion. On l’a à ses pieds jusqu’à 1 m ; chacun n’a droit qu’à un jet par explosif, et le MJ dit jusqu’où court celui qui s’enfuit.",
        "ruling",
      ],
      [
        "A blast deals random damage: one Destiny test for each point, and 1 damage for each failure. It has its full value within its radius, and half as much, rounded down, each time that the distance doubles.",
        "Une explosion inflige des dégâts aléatoires : un jet de Destin par point, 1 dégât par échec. Elle a toute sa force dans son rayon, puis en perd la moitié chaque fois que la distance double, en arrondissant vers le bas.",
      ],
      [
        "Concussion and flash grenades deal pain in place of damage, and the flash also stuns. Atomic bombs add tests for radioactivity.",
        "Les grenades à concussion et les grenades flash causent de la douleur au lieu de dégâts ; la grenade flash laisse en outre ses victimes sonnées. Les bombes atomiques ajoutent des jets de radioactivité.",
      ],
      [
        "A ring includes its outer edge, and the halving goes on until nothing is left, past the last ring printed. Armour and cover do not help, and each point of damage is also a point of pain. The flash stuns only within its first ring.",
        "La limite d’un anneau en fait partie, et l’on continue de diviser jusqu’à zéro, au-delà du dernier anneau que donne le supplément. Ni l’armure ni le couvert ne protègent, et chaque dégât cause aussi un point de douleur. La grenade flash ne sonne que dans son premier anneau.",
        "ruling",
      ],
      [
        "Radioactivity falls off from its own radius. The H-bomb's is smaller than the A-bomb's, which may be a misprint: we keep it.",
        "La radioactivité décroît à partir de son propre rayon. Celui de la bombe H est plus petit que celui de la bombe A : c’est peut-être une coquille, mais nous le gardons.",
        "ruling",
      ],
    ],
    table: (pick) => [
      [{ tag: "kind.explosive" }, pick("Destiny tests", "Jets de Destin"), pick("Radioactivity", "Radioactivité")],
      ...EXPLOSIVE_IDS.map((id) => {
        const { blast, radioactivity }: Explosive = EXPLOSIVES[id];
        return [{ tag: `explosive.${id}` }, rings(blast), rings(radioactivity)];
      }),
    ],
  },
  {
    id: "heavy-weapons",
    title: ["Heavy weapons", "Les armes lourdes explosives"],
    text: [
      [
        "Rockets, shells and missiles are fired like any shot, and add a blast to their damage. A missile's guidance gives +1, +2 or +3 in combat, according to its kind.",
        "Roquettes, obus et missiles se tirent comme le reste, et ajoutent une explosion à leurs dégâts. Selon son guidage, un missile donne +1, +2 ou +3 en combat.",
      ],
      [
        "On a hit, the target takes the direct damage, then the blast, of which it is the centre. On a miss, the shell is a stray bullet for those in the line, and the GM places the blast. It goes off as it lands, so nobody tests Instinct to get away.",
        "Si le coup porte, la cible subit les dégâts directs, puis l’explosion, dont elle est le centre. Sinon, le projectile compte comme une balle perdue pour ceux qui sont dans l’axe, et le MJ place l’explosion. Il éclate à l’impact : pas de jet d’Instinct pour s’en écarter.",
        "ruling",
      ],
    ],
    table: (pick) => [
      [{ tag: "kind.weapon" }, pick("Damage", "Dégâts"), pick("Destiny tests", "Jets de Destin")],
      ...WEAPON_LIST.flatMap(({ name, damage, explosive }) =>
        explosive ? [[name, bonus(damage), rings(explosive.blast)]] : [],
      ),
    ],
  },
];
