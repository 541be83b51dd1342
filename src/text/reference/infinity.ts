import { DISCOVER } from "../../rules/infinity/weapons.ts";
import { UNSURE_RULES } from "../../stored/campaign/settings.ts";
import { INFINITY_BODIES } from "./infinity-bodies.ts";
import { INFINITY_COMBAT } from "./infinity-combat.ts";
import { INFINITY_COMMAND } from "./infinity-command.ts";
import { INFINITY_ROLLS } from "./infinity-rolls.ts";
import { bandsOf, bootyTable, settingsTable, withSettings } from "./infinity-tables.ts";
import type { Chapter, Section } from "./section.ts";

const { safeJump, fallDamage } = UNSURE_RULES;

const PLAY: readonly Section[] = [
  {
    id: "core-rules",
    title: ["The core rules", "Les règles de base"],
    text: [
      [
        "The Campaign rests on the second edition of Corvus Belli's Infinity, measured in centimetres. The facts in this chapter come from fan sources and from memory, not from the whole rulebook: where yours differs, trust it. The most doubtful are settings, listed here.",
        "La Campagne repose sur la deuxième édition d’Infinity, de Corvus Belli, jouée en centimètres. Ce chapitre a été établi d’après des sites de joueurs et de mémoire, sans le livre de règles complet : si le vôtre dit autre chose, fiez-vous à lui. Les points les plus douteux font l’objet d’un réglage ; en voici la liste.",
      ],
    ],
    table: settingsTable(UNSURE_RULES),
  },
  {
    id: "orders",
    title: ["Turns and orders", "Tours et ordres"],
    text: [
      [
        "The lieutenants roll WIP face to face for the initiative, and each side deploys within 30 cm of its edge unless the scenario says otherwise. The players are then active in turn, and a game turn is over when both have been.",
        "Les lieutenants se disputent l’initiative par un jet de VOL en opposition, et chaque camp se déploie à 30 cm au plus de son bord, sauf mention contraire du scénario. Chaque joueur est ensuite actif à son tour ; quand les deux l’ont été, le tour de jeu s’achève.",
      ],
      [
        "A force with no lieutenant rolls on its best WIP. With no winner, the roll is made again.",
        "Un camp sans lieutenant fait ce jet avec sa meilleure VOL. Si personne ne l’emporte, on recommence.",
        "ruling",
      ],
      [
        "As your turn begins, each conscious model or marker brings one order to its combat group, of 10 at most. Spend them on any models of that group, and lose what is left. An Irregular keeps its order for itself. The lieutenant has one more, and so has a lone survivor.",
        "Au début de votre tour, chaque figurine consciente et chaque marqueur apporte un ordre à son groupe de combat, de 10 membres au plus. Répartissez-les à votre guise dans le groupe ; le reste est perdu. Un Irrégulier garde son ordre pour lui. Le lieutenant en a un de plus, tout comme un dernier survivant.",
      ],
      [
        ...withSettings(
          "An immobilised model still brings its order.",
          "Une figurine immobilisée apporte quand même son ordre.",
          "immobilisedGivesOrder",
        ),
        "unsure",
      ],
      [
        "An order pays for one long skill, or for two short ones if at least one is a movement skill.",
        "Un ordre permet une compétence longue, ou deux courtes si l’une au moins est une compétence de mouvement.",
      ],
      [
        "An Impetuous model gets an extra order, played before all others, that opens with a full move toward the nearest enemy; it may then move again, attack or dodge. Holding it back costs an order. It never has partial cover.",
        "Un Impétueux reçoit un ordre supplémentaire, joué avant tous les autres, qu’il entame en fonçant vers l’ennemi le plus proche ; il peut ensuite avancer encore, attaquer ou esquiver. Le retenir coûte un ordre. Il ne profite jamais d’un couvert partiel.",
      ],
      [
        "Up to 4 models may act together, for an order each: same skills, same target, half burst rounded up. Each enemy still has one ARO. A Synchronised model brings no order, copies its controller for free, and halts beyond 20 cm of it.",
        "Jusqu’à 4 figurines peuvent se coordonner, pour un ordre chacune : mêmes compétences, même cible, demi-rafale arrondie au supérieur. Chaque ennemi n’a toujours qu’une ORA. Un Synchronisé n’apporte pas d’ordre, imite gratuitement son contrôleur et s’arrête à plus de 20 cm de lui.",
      ],
    ],
  },
  {
    id: "aro",
    title: ["AROs, sight and zone of control", "ORA, ligne de vue et zone de contrôle"],
    text: [
      [
        "A model sees the half circle before it, or all around with a 360° visor. Its zone of control reaches 20 cm. An enemy that acts in either gives it an ARO: one short skill for that order, aimed at nobody but the active model.",
        "Une figurine voit sur 180° devant elle, ou tout autour avec la Vision 360°. Sa zone de contrôle (ZdC) s’étend sur 20 cm. Tout ennemi qui agit en vue ou dans sa ZdC lui donne une ORA : une compétence courte par ordre, qui ne peut viser que la figurine active.",
      ],
      [
        "Declare the first skill, the AROs, the second skill, then any AROs that it has newly earned. An ARO that is passed up is lost. Only then do you measure. Everything happens at once, so a model that goes down still completes its order.",
        "On déclare la première compétence, les ORA, la seconde compétence, puis les ORA qu’elle seule a provoquées. Une ORA qu’on laisse passer est perdue. On ne mesure qu’ensuite, et tout se résout simultanément : même abattue, une figurine va au bout de son ordre.",
      ],
      [
        "An ARO fires one die, or the whole burst with Total Reaction. Changing facing in an ARO takes a PH roll. Sixth Sense answers an attacker from any side: within the zone of control at level 1, at any range at level 2.",
        "En ORA, on ne tire qu’un dé, ou toute la rafale avec Réaction totale. Affronter en ORA demande un jet de PH. Le Sixième sens permet de riposter d’où que vienne l’attaque : dans la ZdC au niveau 1, à toute distance au niveau 2.",
      ],
    ],
  },
  {
    id: "face-to-face",
    title: ["Rolls and face-to-face rolls", "Jets normaux et jets en opposition"],
    text: [
      [
        "Add every modifier to the attribute, with no limit, and roll that or less on a d20. The exact number is a critical. Each point above 20 makes one more face critical, counting down from 20.",
        "Ajoutez tous les modificateurs à l’attribut, sans plafond : le d20 ne doit pas dépasser ce seuil. S’il tombe juste, c’est un critique. Chaque point de seuil au-delà de 20 rend critique une face de plus, en descendant depuis 20.",
      ],
      [
        "When two actions oppose each other, only successes that beat the other side's best count, and a critical beats the rest. On equal faces, or with criticals on both sides, the higher target number wins; if those are equal too, they cancel.",
        "Quand deux actions s’opposent, seules comptent les réussites qui battent la meilleure de l’adversaire, et un critique bat tout le reste. À dés égaux, ou si chacun a un critique, le plus haut seuil l’emporte ; à seuils égaux, ils s’annulent.",
      ],
    ],
  },
  {
    id: "movement",
    title: ["Movement", "Le mouvement"],
    text: [
      [
        "The two MOV values are for the first and second move of an order. Going prone and standing up are short movement skills. A prone model moves at half speed. So does a climber, who rolls PH or falls; Climbing Plus spares it both. Anything up to waist height is crossed for free.",
        "Les deux valeurs de MOV servent au premier et au second déplacement de l’ordre. Se mettre à terre et se relever sont des compétences courtes de mouvement. On rampe à demi-vitesse. On escalade de même, avec un jet de PH sous peine de chute ; Escalader Plus dispense du malus comme du jet. Un obstacle qui ne dépasse pas la taille se franchit librement.",
      ],
      [
        "A failed climb or jump is a fall from the height declared, or from 5 cm if none was. TAGs, remotes and motorcycles never go prone.",
        "Une escalade ou un saut raté fait chuter de la hauteur annoncée ou, à défaut, de 5 cm. TAG, DCD et motos ne se mettent jamais à terre.",
        "ruling",
      ],
      [
        "Impassable terrain cannot be entered. The skill for a type of terrain, or Multiterrain, makes it one step easier.",
        "On n’entre pas dans un terrain impraticable. La compétence propre à un type de terrain, ou Multiterrain, en réduit la difficulté d’un cran.",
      ],
      [
        ...withSettings(
          "Difficult terrain halves MOV. Very difficult terrain also limits the order to one move. Both are the same for every type of troop.",
          "Un terrain difficile divise le MOV par deux. Très difficile, il limite en outre l’ordre à un seul déplacement. Le type de troupe n’y change rien.",
          "difficultHalves",
          "veryDifficultOneMove",
        ),
        "unsure",
      ],
      [
        ...withSettings(
          `A jump of more than ${safeJump}% of MOV needs a PH roll. A fall is an ARM save against ${fallDamage} damage for each centimetre.`,
          `Au-delà de ${safeJump} % du MOV, un saut demande un jet de PH. Une chute impose un jet de BLI, contre un dommage de ${fallDamage} par centimètre.`,
          "safeJump",
          "fallDamage",
        ),
        "unsure",
      ],
    ],
  },
  {
    id: "cautious-movement",
    title: ["Cautious movement", "Le mouvement prudent"],
    text: [
      [
        "This long skill gives no ARO to an enemy that could notice the model only on the way, at neither end of the move. TAGs, remotes, motorcycles and vehicles cannot use it.",
        "Cette compétence longue ne donne pas d’ORA à l’ennemi qui ne pourrait remarquer la figurine qu’en chemin, ni au départ ni à l’arrivée. Elle est interdite aux TAG, DCD, motos et véhicules.",
      ],
      [
        ...withSettings(
          "It covers the first MOV value.",
          "On parcourt la première valeur de MOV.",
          "cautiousUsesBothMoves",
        ),
        "unsure",
      ],
    ],
  },
];

const SKILLS: readonly Section[] = [
  {
    id: "camouflage",
    title: ["Camouflage and Discover", "Camouflage et détection"],
    text: [
      [
        "A marker cannot be targeted. It is revealed when discovered, or when it does more than move without a roll. Enemies may keep their ARO for its second skill. Hiding again is a long skill, out of enemy sight.",
        "On ne peut pas cibler un marqueur. Il se révèle s’il est détecté, ou s’il fait autre chose que se déplacer sans jet. Ses ennemis peuvent réserver leur ORA pour sa seconde compétence. Se recamoufler est une compétence longue, à l’abri des regards.",
      ],
      [
        `Discover is a WIP roll in line of fire, modified by camouflage, visibility and the range in centimetres: ${bandsOf(DISCOVER)}. Whoever fails must leave that marker alone until the next turn.`,
        `Détecter demande une ligne de vue et un jet de VOL, modifié par le camouflage, la visibilité et la distance en centimètres : ${bandsOf(DISCOVER)}. Qui échoue doit attendre le tour suivant pour réessayer sur ce marqueur.`,
      ],
      [
        "An active marker that attacks strikes first, unopposed: the victim answers only if it is still standing. Sixth Sense cancels this.",
        "Un marqueur actif qui attaque frappe le premier, sans opposition : sa victime ne riposte que si elle tient encore debout. Le Sixième sens annule cet avantage.",
      ],
    ],
  },
  {
    id: "doctors",
    title: ["Doctors and engineers", "Médecins et ingénieurs"],
    text: [
      [
        "In base contact, or through a Servant, a short skill and a WIP roll give back one point: a Wound from a doctor, STR from an engineer, who also undoes E/M. A doctor who fails kills the patient.",
        "Au contact, ou par l’entremise d’un Serviteur, une compétence courte et un jet de VOL permettent au médecin de soigner une Blessure, et à l’ingénieur de rendre un point de STR ou d’annuler les effets de l’E/M. Un médecin qui échoue tue son patient.",
      ],
      [
        ...withSettings(
          "The same roll lets an engineer free a glued model.",
          "Le même jet permet à l’ingénieur de libérer une figurine engluée.",
          "engineerFreesGlued",
        ),
        "unsure",
      ],
    ],
  },
  {
    id: "hacking",
    title: ["Hacking", "Le piratage"],
    text: [
      [
        "A hacker reaches 20 cm, or farther by a repeater, and needs no line of fire. It is a short skill or an ARO: roll WIP, lowered by the target's BTS. There is no save and no dodge.",
        "Un hacker agit à 20 cm, ou plus loin par un répétiteur, sans ligne de vue. C’est une compétence courte, possible en ORA : un jet de VOL, diminué de la PB de la cible. Ni sauvegarde ni esquive n’y font rien.",
      ],
      [
        "One success immobilises a remote, a TAG, or heavy infantry other than Ariadna's. Possessing a TAG takes two dice, both successes, and the hacker's side then runs it on its own orders. No human can possess a Combined Army TAG.",
        "Une réussite immobilise un DCD, un TAG ou une infanterie lourde, hormis celle d’Ariadna. Pour posséder un TAG, il faut deux réussites sur deux dés ; le camp du hacker le joue alors avec ses propres ordres. Aucun humain ne peut posséder un TAG de l’Armée Combinée.",
      ],
      [
        "Anti-hacker protocols knock out a hacker, or kill one who is unconscious. Defensive hacking meets a hack face to face, and can only cancel it. The victim of a hack ends it with a reset: a short skill and a WIP roll.",
        "Le protocole anti-hacker rend un hacker inconscient, ou l’achève s’il l’est déjà. Le piratage défensif se joue en opposition et ne fait qu’annuler l’attaque. La victime d’un piratage s’en défait par un reset : une compétence courte et un jet de VOL.",
      ],
      [
        "The owner of a possessed TAG may spend an order on its reset, which draws no ARO.",
        "Le propriétaire d’un TAG possédé peut dépenser un ordre pour son reset, qui ne provoque pas d’ORA.",
        "ruling",
      ],
      [
        ...withSettings(
          "A possessed model resets with no penalty.",
          "Une figurine possédée tente son reset sans malus.",
          "resetWhenPossessed",
        ),
        "unsure",
      ],
    ],
  },
  {
    id: "other-skills",
    title: ["Other skills", "Les autres compétences"],
    text: [
      [
        "For anything that it does not play, the app spends the order, gathers the AROs and makes the roll that you name. You apply the effect.",
        "Pour tout ce qu’elle ne joue pas, l’appli dépense l’ordre, recueille les ORA et fait le jet demandé. À vous d’en appliquer l’effet.",
        "ruling",
      ],
    ],
  },
  {
    id: "booty",
    title: ["Booty", "Le Butin"],
    text: [
      [
        "A model with Booty rolls a d20 as the game starts.",
        "Une figurine dotée de Butin lance un d20 en début de partie.",
      ],
      [
        "What it finds goes on its sheet, and is played like the rest of its kit.",
        "Sa trouvaille s’ajoute à sa fiche, et se joue comme le reste de son équipement.",
        "ruling",
      ],
    ],
    table: bootyTable,
  },
];

export const INFINITY: Chapter = {
  id: "infinity",
  title: ["Infinity: core rules", "Infinity : règles de base"],
  sections: [...PLAY, ...INFINITY_COMBAT, ...INFINITY_ROLLS, ...INFINITY_COMMAND, ...INFINITY_BODIES, ...SKILLS],
};
