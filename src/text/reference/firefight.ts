import { STAND_IN, WOUND_STATES } from "../../rules/firearms/stand-in.ts";
import "../words/firefight.ts";
import { ARMOURY } from "./firefight-armoury.ts";
import { BLASTS } from "./firefight-blasts.ts";
import { SHOTS } from "./firefight-shots.ts";
import type { Chapter, Section } from "./section.ts";

const TABLE: readonly Section[] = [
  {
    id: "characters",
    title: ["Characters", "Les personnages"],
    text: [
      [
        "In a present-day setting, War is the skill for firearms and Gymnastics the one for close combat. Three traits matter: Instinct to see an attack coming, Destiny to escape stray bullets and splinters, Courage to move under fire.",
        "À notre époque, on tire avec la compétence Guerre et l’on se bat de près avec Gymnastique. Trois traits entrent en jeu : l’Instinct pour voir venir le coup, le Destin pour échapper aux balles perdues et aux éclats, le Courage pour bouger sous le feu.",
      ],
      [
        "Someone with a weapon in each hand names a main one, and the other counts for nothing, except that the GM may reward the style. On a sheet, the main weapon is the first.",
        "Qui tient une arme dans chaque main en désigne une comme arme principale. L’autre n’apporte rien, sinon du panache, dont le MJ peut tenir compte dans sa note. Sur la fiche, l’arme principale vient en premier.",
      ],
      [
        "A character carries up to six weapons, each with its own rounds. Switching to another takes no turn, but ends an aim and any covering fire.",
        "Un personnage porte jusqu’à six armes, chacune avec ses munitions. En changer ne prend pas le tour, mais fait perdre la visée et met fin au tir de couverture.",
        "ruling",
      ],
      [
        "Being stunned or wounded changes no roll by itself: the GM's bonus is there for that. Someone out of action stops aiming and covering, loses their turns, and acts only if the table overrides it.",
        "Être sonné ou blessé ne modifie aucun jet : le bonus de MJ est là pour cela. Un personnage hors de combat cesse de viser et de couvrir, perd ses tours, et n’agit plus que si la table passe outre.",
        "ruling",
      ],
    ],
  },
  {
    id: "care",
    title: ["Care and supplies", "Soins et ravitaillement"],
    text: [
      [
        "First aid is one character's test on another, with the base game's score. It can be tried once until the patient is hurt again, and takes the turn in a fight. A pass takes off the wounds that the base game says, or brings the dying back to one wound short of it.",
        "Les premiers soins sont un jet d’un personnage sur un autre, avec le score du jeu de base. On ne les retente qu’après une nouvelle blessure, et ils prennent le tour en combat. Une réussite efface les dégâts prévus par le jeu de base, ou ramène un mourant à un dégât sous ce seuil.",
        "ruling",
      ],
      [
        "A rest takes off the wounds that the base game says, all pain and any stun. A resupply fills each magazine, gives three to spare, and replaces the grenades thrown. Whoever searches the fallen takes their grenades and weapons, or only the rounds of a weapon that they already carry.",
        "Un repos efface les dégâts prévus par le jeu de base, toute la douleur et l’état sonné. Un ravitaillement remplit chaque chargeur, en donne trois d’avance et remplace les grenades lancées. Qui fouille un personnage à terre prend ses grenades et ses armes, ou seulement les cartouches d’une arme qu’il porte déjà.",
        "ruling",
      ],
    ],
  },
  {
    id: "turns",
    title: ["Turns", "Le tour de jeu"],
    text: [
      [
        "The GM arranges the order. A turn ends when its character attacks, aims, reloads or throws, when they fall or leave, or when the GM moves on. After the last character, and the barrage if anyone runs under fire, a new round begins. A group that fires or passes together has had its turn. While two armed sides fight, a side with no weapon is skipped.",
        "Le MJ fixe l’ordre de jeu. On passe au suivant quand le personnage attaque, vise, recharge ou lance un explosif, quand il tombe ou quitte la scène, ou sur décision du MJ. Après le dernier, puis la mitraille si quelqu’un court sous le feu, un nouveau tour commence. Un groupe qui tire ou passe d’un bloc a joué son tour. Tant que deux camps armés s’affrontent, on saute un camp sans aucune arme.",
        "ruling",
      ],
      [
        "Anyone may act out of turn, which leaves the order where it was. Testing Courage does not end a turn.",
        "Chacun peut agir hors de son tour, sans que l’ordre en soit changé. Faire un test de Courage ne met pas fin au tour.",
        "ruling",
      ],
      [
        "Wounds, pain and ammunition carry over to a new fight. Aiming, covering fire, a flash grenade's stun and the count of impacts do not.",
        "D’un combat à l’autre, on garde ses dégâts, sa douleur et ses munitions. La visée, le tir de couverture, l’effet d’une grenade flash et le compte des impacts sont effacés.",
        "ruling",
      ],
    ],
  },
  {
    id: "hidden-foes",
    title: ["Hidden foes", "Les adversaires cachés"],
    text: [
      [
        "A hidden character who fires, strikes or throws is revealed, even with a silencer. They stay so until they take concealment, the GM hides them again, or a new fight begins. In fog, they are seen only as long as they stay where they attacked from.",
        "Un personnage caché qui tire, frappe ou lance un explosif se trahit, même avec un silencieux. Il reste visible jusqu’à ce qu’il se dissimule, que le MJ le cache de nouveau ou qu’un autre combat commence. Dans le brouillard, on ne le voit que tant qu’il reste là d’où il a attaqué.",
        "ruling",
      ],
      [
        "Being hidden stops neither a stray bullet nor a blast, and being hit by one reveals nobody: the players' odds and journal read as if nobody were there.",
        "Être caché ne protège ni des balles perdues ni des explosions, et l’on ne se trahit pas en étant touché : les chances et le journal des joueurs font comme s’il n’y avait personne.",
        "ruling",
      ],
    ],
  },
  {
    id: "base-game",
    title: ["The base game", "Le jeu de base"],
    text: [
      [
        "These rules are a supplement. They give modifiers, but not the dice to be modified, and the game that they were written for could not be found. So you choose one: the stand-in, an adaptation of ours for a d20, percentile or 2d6 game, one that a pack describes, or your own.",
        "Ces règles sont un supplément : elles donnent des bonus et des malus, mais pas les dés auxquels ils s’appliquent, et le jeu d’origine est resté introuvable. À vous d’en choisir un : le système de remplacement, une de nos adaptations (d20, pourcentages, 2d6), un jeu décrit dans un pack, ou le vôtre.",
      ],
      [
        "With your own base game, the app lists the modifiers and you say what you rolled: so many successes, a pass or a fail. It adds up damage and pain, and you say who is out of action.",
        "Avec votre propre jeu de base, l’appli énumère les modificateurs et vous annoncez le résultat : tant de succès, test réussi ou raté. Elle tient le compte des dégâts et de la douleur ; à vous de dire qui est hors de combat.",
        "ruling",
      ],
      [
        "The stand-in is our own invention: without it, the app would have no dice to roll and no odds to show. For a skill, roll one die a point, modifiers included and never fewer than none, and count the successes. For a trait, roll one die at or under its modified value: the lowest face always passes and the highest always fails.",
        "Le système de remplacement est de notre cru : il permet à l’appli de lancer les dés et de calculer vos chances. Pour une compétence, lancez un dé par point, modificateurs compris (aucun dé si le total est nul ou négatif), et comptez les succès. Pour un trait, un seul dé ne doit pas dépasser sa valeur modifiée ; la plus petite face réussit toujours, la plus grande échoue toujours.",
        "ruling",
      ],
      [
        "A flash stuns, and so does a blow that reaches the stunned level. A stun takes 1 off every roll but Destiny, until the end of its victim's next turn.",
        "Une grenade flash sonne, de même qu’un coup qui atteint le seuil « sonné ». Un personnage sonné a −1 à tous ses jets, sauf de Destin, jusqu’à la fin de son prochain tour.",
        "ruling",
      ],
      [
        "Wounds add up, and so does pain. A character is out of action once dying, or at the pain limit. Every number below can be changed.",
        "Les dégâts se cumulent, la douleur aussi. Un personnage est hors de combat dès qu’il est mourant ou qu’il atteint le seuil de douleur. Toutes les valeurs ci-dessous se règlent.",
        "ruling",
      ],
    ],
    table: (pick) => [
      [pick("Stand-in", "Système de remplacement"), pick("Value", "Valeur")],
      [pick("Faces of a die", "Faces du dé"), STAND_IN.sides],
      [pick("Lowest success", "Succès à partir de"), STAND_IN.successOn],
      [pick("Usual skill or trait", "Compétence ou trait par défaut"), STAND_IN.usualScore],
      ...WOUND_STATES.map((state) => [{ tag: `health.${state}` }, STAND_IN[state]]),
      [pick("Pain limit", "Seuil de douleur"), STAND_IN.painLimit],
    ],
  },
];

const ESTIMATE: Section = {
  id: "estimate",
  title: ["How a fight may go", "Estimer l’issue d’un combat"],
  text: [
    [
      "This is an estimate, not exact odds. The app plays the fight 200 to 2,000 times from where it stands, under its base game (the stand-in, if you roll your own) and with always the same run of dice. The true figure lies within the margin 19 times in 20.",
      "Il s’agit d’une estimation, non d’un calcul exact. L’appli rejoue le combat de 200 à 2 000 fois à partir de la situation présente, avec son jeu de base (le système de remplacement si vous lancez selon vos règles) et toujours la même suite de dés. La vraie valeur tombe dans la marge 19 fois sur 20.",
      "ruling",
    ],
    [
      "From the top of the order, each character attacks a standing foe at random, from 20 m and with no GM's bonus, in the mode that adds most to attack and damage together. Whoever cannot fire reloads, or else draws their next weapon, or else fights hand to hand. Nobody moves, aims, throws a grenade or catches a stray bullet, a shell hurts only its target, and full cover counts as ordinary cover. After 50 rounds, nobody wins.",
      "Dans l’ordre de jeu, chacun attaque un adversaire valide pris au hasard, à 20 m et sans bonus de MJ, dans le mode qui ajoute le plus au combat et aux dégâts réunis. Qui ne peut pas tirer recharge ou, à défaut, prend son arme suivante, puis passe au corps à corps. Personne ne bouge, ne vise, ne lance de grenade ni ne prend de balle perdue ; un obus n’atteint que sa cible, et une cible entièrement à l’abri n’a qu’un couvert ordinaire. Au bout de 50 tours, il n’y a pas de vainqueur.",
      "ruling",
    ],
  ],
};

export const FIREFIGHT: Chapter = {
  id: "firefight",
  title: ["Firefight: modern firearms", "Fusillade : les armes du XXIe siècle"],
  sections: [...TABLE, ...SHOTS, ...ARMOURY, ...BLASTS, ESTIMATE],
};
