import { item } from "../../dice/fact.ts";
import { distributionOf } from "../../odds/enumerate.ts";
import { prepareFight } from "../../rules/freeway/fight.ts";
import { damageWithLuck, exchange } from "../../rules/freeway/round.ts";
import { chance, signed } from "./cells.ts";
import type { Section } from "./section.ts";

const LEADS = [4, 3, 2, 1, 0, -1, -2, -3, -4];
const CLASSIC_BLOW = 2;

/** The chances that the hero hits, that nobody does, and that the foe does. */
function roundOdds(lead: number): number[] {
  const fight = prepareFight({ kind: "hand", hero: { skill: 8 + lead, points: 20 }, foes: [{ skill: 8, points: 20 }] });
  const swing = distributionOf((dice) => exchange(fight, item(fight.foes, 0), fight.start.hero, true, dice));
  return [swing.atLeast(1), swing.atLeast(0) - swing.atLeast(1), 1 - swing.atLeast(0)];
}

export const ROAD_FIGHTS: readonly Section[] = [
  {
    id: "fight-hand",
    title: ["Hand-to-hand fights", "Combat Rapproché"],
    text: [
      [
        "For fists and clubs. In each round, both fighters add 2d6 to their SKILL. The higher attack strength lands a blow; on a tie, neither does. A bare hand takes 1 STAMINA, and a weapon takes what the paragraph says.",
        "Pour les mains nues et les armes de choc. À chaque Assaut, chacun ajoute 2d6 à son HABILETÉ : c’est sa Force d’Attaque. La plus haute porte un coup ; à égalité, personne ne touche. Un coup de poing ôte 1 point d’ENDURANCE, une arme de choc ce qu’indique le paragraphe.",
      ],
      [
        "The first to lose 6 STAMINA is knocked out. If that is you, the adventure goes on where the paragraph sends you, unless your STAMINA has reached 0.",
        "Le premier qui perd 6 points d’ENDURANCE est hors de combat. Si c’est vous, l’aventure continue là où le paragraphe vous envoie, à moins que votre ENDURANCE ne soit tombée à 0.",
      ],
      [
        "Only points lost in this fight count, for each fighter separately. In every kind of fight, dice come in one order: the foe's, yours, then damage.",
        "Seuls comptent les points perdus dans ce combat, pour chaque combattant séparément. Quel que soit le combat, les dés viennent dans le même ordre : ceux de l’adversaire, les vôtres, puis les dégâts.",
        "ruling",
      ],
    ],
    table: (pick) => [
      [
        pick("Your lead in SKILL", "Votre avance en HABILETÉ"),
        pick("You hit", "Vous touchez"),
        pick("Tie", "Égalité"),
        pick("You are hit", "Vous êtes touché"),
      ],
      ...LEADS.map((lead) => [signed(lead), ...roundOdds(lead).map(chance)]),
    ],
  },
  {
    id: "fight-shooting",
    title: ["Shooting", "Tir"],
    text: [
      [
        "For guns, crossbows and thrown knives. Attack strengths are compared as in a hand-to-hand fight, but a hit takes 1d6 STAMINA and nobody is knocked out: it ends when one side is dead.",
        "Pour les armes à feu, les arbalètes et les poignards de jet. On compare les Forces d’Attaque comme en Combat Rapproché, mais une blessure coûte 1d6 points d’ENDURANCE et l’on se bat jusqu’à la mort.",
      ],
      [
        "The French edition has you add STAMINA to your dice. We take it for a misprint and add SKILL, as the English one does: otherwise a healthy hero could never be hit. You can still play it as printed.",
        "L’édition française fait ajouter l’ENDURANCE à vos dés. Nous y voyons une coquille, et ajoutons l’HABILETÉ comme l’édition anglaise : sinon, un héros en bonne santé serait intouchable. Vous pouvez toutefois jouer le texte tel quel.",
        "ruling",
      ],
    ],
  },
  {
    id: "fight-vehicle",
    title: ["Vehicle fights", "Combat Motorisé"],
    text: [
      [
        "Each vehicle adds 2d6 to its FIREPOWER, and the higher total takes 1d6 off the other's ARMOUR. On a tie, both miss. A vehicle with no ARMOUR left is destroyed, and its driver killed.",
        "Chaque véhicule ajoute 2d6 à sa PUISSANCE DE FEU, et la meilleure Force d’Attaque ôte 1d6 points de BLINDAGE à l’autre. À égalité, les deux esquivent. Un véhicule à court de BLINDAGE est détruit, et son conducteur tué.",
      ],
    ],
  },
  {
    id: "rockets",
    title: ["Rockets", "Roquettes"],
    text: [
      [
        "In a vehicle fight you may fire a rocket instead of the machine guns. It needs no roll, and always destroys its target.",
        "En Combat Motorisé, vous pouvez tirer une roquette à la place des mitrailleuses. Aucun dé à lancer : elle détruit sa cible à coup sûr.",
      ],
      [
        "The rocket takes the place of that round's exchange, so its target does not fire back. Any other vehicles still do.",
        "La roquette remplace l’échange de tirs de cet Assaut : sa cible ne riposte pas. Les autres véhicules, eux, tirent quand même.",
        "ruling",
      ],
    ],
  },
  {
    id: "several-foes",
    title: ["Several foes", "Plusieurs adversaires"],
    text: [
      [
        "All of them attack in every round, but you can hurt only the one that you picked for it. Against the others, the higher attack strength merely keeps you safe.",
        "Tous vous attaquent à chaque Assaut, mais vous ne pouvez blesser que celui que vous avez choisi. Face aux autres, une meilleure Force d’Attaque vous permet seulement d’esquiver.",
      ],
      [
        "You roll afresh against each foe, starting with your target. If it goes down, the rest finish the round; if you do, everything stops at once.",
        "Vous relancez vos dés contre chaque adversaire, en commençant par votre cible. Si elle tombe, les autres achèvent l’Assaut ; si c’est vous, tout s’arrête aussitôt.",
        "ruling",
      ],
    ],
  },
  {
    id: "fight-classic",
    title: ["The classic fight", "Le combat classique"],
    text: [
      [
        `In the rest of the series, rounds are decided in the same way, each hit takes ${CLASSIC_BLOW} STAMINA, and fights are to the death. After any hit, dealt or taken, you may test your Luck to change it.`,
        `Dans les autres livres de la série, les Assauts se jouent de la même façon, chaque blessure coûte ${CLASSIC_BLOW} points d’ENDURANCE et l’on se bat à mort. Après un coup donné ou reçu, vous pouvez Tenter votre Chance pour en changer l’effet.`,
      ],
      [
        "When a paragraph sets another damage, Luck shifts it by as many points as it shifts the usual one.",
        "Si un paragraphe fixe d’autres dégâts, la Chance y ajoute ou en retire autant de points qu’aux dégâts habituels.",
        "ruling",
      ],
    ],
    table: (pick) => [
      [pick("Blow", "Coup"), pick("No test", "Sans la Chance"), { tag: "road.lucky" }, { tag: "road.unlucky" }],
      ...[true, false].map((dealt) => [
        dealt ? pick("Dealt", "Donné") : pick("Taken", "Reçu"),
        CLASSIC_BLOW,
        ...[true, false].map((lucky) => damageWithLuck(CLASSIC_BLOW, dealt, lucky)),
      ]),
    ],
  },
  {
    id: "conditions",
    title: ["A paragraph's conditions", "Les conditions d’un paragraphe"],
    text: [
      [
        "A paragraph may send its foes one after another, change anyone's attack strength or damage, take points before the first round, limit the rounds, forbid rockets, or make a brawl a fight to the death. Set these with the fight, and the odds allow for them.",
        "Un paragraphe peut envoyer les adversaires l’un après l’autre, modifier une Force d’Attaque ou des dégâts, retirer des points avant le premier Assaut, limiter le nombre d’Assauts, interdire les roquettes ou imposer un combat à mort. Indiquez-le en préparant le combat : les probabilités en tiennent compte.",
      ],
      [
        "Points lost before the first round count toward a knock-out, and as one hit.",
        "Les points perdus avant le premier Assaut comptent pour la mise hors de combat, et valent une blessure.",
        "ruling",
      ],
      [
        "Where being hit more than once costs 1 SKILL for good, it comes off when the fight ends, from the initial value too.",
        "Si être touché plus d’une fois vous coûte définitivement 1 point d’HABILETÉ, ce point est retiré à la fin du combat, y compris du total de départ.",
        "ruling",
      ],
      [
        "The sheet can be edited in mid-fight, and the next round uses the new values. A knock-out is still counted from the points with which the fight began.",
        "Vous pouvez corriger la feuille en plein combat : l’Assaut suivant part des nouvelles valeurs. La mise hors de combat se compte toujours depuis les points du début du combat.",
        "ruling",
      ],
    ],
  },
  {
    id: "best-play",
    title: ["Best play and the reserve", "Le meilleur jeu et la réserve"],
    text: [
      [
        "The marked choice gives the highest chance of winning this fight, or of surviving it when the rounds are limited. Between equal choices, it spends least. Playing to the end makes that choice in every round.",
        "Le choix conseillé est celui qui donne le plus de chances de gagner ce combat, ou d’y survivre si le nombre d’Assauts est limité. À chances égales, c’est le plus économe. Jouer jusqu’au bout, c’est suivre ce conseil à chaque Assaut.",
      ],
      [
        "Best play knows nothing of the fights to come, and rockets and LUCK must last the book. Put some in reserve, and both the advice and the odds do without them.",
        "Ce conseil ignore les combats à venir, alors que les roquettes et la CHANCE doivent durer tout le livre. Mettez-en en réserve : les conseils et les probabilités s’en passeront.",
      ],
      [
        "When a fight is too large for best play, the odds are those of taking the foes as listed and spending nothing.",
        "Si le combat est trop complexe pour ce calcul, les probabilités supposent que vous prenez les adversaires dans l’ordre, sans rien dépenser.",
      ],
    ],
  },
];
