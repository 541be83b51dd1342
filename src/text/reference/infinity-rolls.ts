import { UNSURE_RULES } from "../../stored/campaign/settings.ts";
import { withSettings } from "./infinity-tables.ts";
import type { Section } from "./section.ts";

const { pulseRoll, pulseTurns } = UNSURE_RULES;

/** The skills, equipment and ammunition of real armies that change a roll or a wound. */
export const INFINITY_ROLLS: readonly Section[] = [
  {
    id: "special-ammunition",
    title: ["Special ammunition", "Les munitions spéciales"],
    text: [
      [
        "T2 deals two wounds for each failure or critical. K1 ignores ARM, at damage 12. Nanotech and Swarm are saved on BTS, and Swarm kills outright as Shock does, whatever the immunity to Shock. Total immunity turns Shock, AP, DA, EXP, Fire, Nanotech and Swarm into one plain ARM save.",
        "Le T2 inflige deux blessures par échec ou par critique. Le K1 ignore le BLI, avec un dommage de 12. Nanotech et Essaim se sauvegardent sur la PB, et l’Essaim tue net comme le Shock, même qui y est immunisé. L’Immunité totale ramène Shock, AP, DA, EXP, Incendiaire, Nanotech et Essaim à un simple jet de BLI.",
      ],
      [
        ...withSettings(
          "A model blinded by Flash has no line of fire until the end of the player's turn under way.",
          "Une figurine aveuglée par un Flash n’a plus de ligne de vue jusqu’à la fin du tour de joueur en cours.",
          "blindTurns",
        ),
        "unsure",
      ],
      [
        ...withSettings(
          `An electric pulse throws no die: in close combat it counts as a ${pulseRoll}, whatever the modifiers, and never as a critical. If it wins, it immobilises with no save for ${pulseTurns} players' turns, the one under way included.`,
          `L’impulsion électrique ne lance pas de dé : au corps à corps, elle vaut un ${pulseRoll}, sans modificateur ni critique. Si elle l’emporte, elle immobilise sans sauvegarde pendant ${pulseTurns} tours de joueur, celui en cours compris.`,
          "pulseRoll",
          "pulseTurns",
        ),
        "unsure",
      ],
    ],
  },
  {
    id: "pairs-and-uses",
    title: ["Pairs and limited uses", "Paires et utilisations limitées"],
    text: [
      [
        "A gun that is listed twice on a sheet is a pair, which adds 1 to its burst. In an ARO the burst stays 1, unless the model has Total Reaction.",
        "Une arme de tir inscrite deux fois sur une fiche forme une paire, qui ajoute 1 à sa rafale. En ORA, la rafale reste de 1, sauf avec Réaction totale.",
      ],
      [
        "A weapon of limited use spends one each time that it is fired, laid or struck with, hit or miss. The sheet counts them, and a spent weapon is no longer offered. Carrying two doubles the uses, and adds nothing to the burst.",
        "Une arme à utilisations limitées en dépense une à chaque tir, pose ou coup, qu’elle touche ou non. La fiche les compte, et une arme épuisée n’est plus proposée. En porter deux double les utilisations, sans rien ajouter à la rafale.",
        "ruling",
      ],
      [
        "Each kind of mine strikes with its own ammunition. Only a CrazyKoala's hit is played: how it follows its owner and runs at an enemy is yours to apply, by moving it on the table.",
        "Chaque type de mine frappe avec sa propre munition. Du koala, seule la touche est jouée : à vous de le déplacer sur la table quand il suit son maître ou court vers un ennemi.",
        "ruling",
      ],
    ],
  },
  {
    id: "martial-arts",
    title: ["Martial Arts and Berserk", "Arts martiaux et Berserk"],
    text: [
      [
        "Martial Arts of any level deny a beaten opponent its +3 ARM. From level 3 the model strikes first, unopposed, at one who fights or dodges, and who answers only if it still stands. Level 4 cancels both of these in an opponent. Level 5 cancels the opponent's bonus for friends.",
        "Quel que soit leur niveau, les Arts martiaux privent l’adversaire battu de son +3 en BLI. Dès le niveau 3, la figurine frappe la première, sans opposition, celui qui combat ou esquive, et qui ne répond que s’il tient encore debout. Le niveau 4 annule ces deux effets chez l’adversaire. Le niveau 5 annule son bonus d’alliés.",
      ],
      [
        "A model that can strike first always does. Two that both could roll face to face. Sixth Sense cancels the first strike, and an attack out of a marker comes before it.",
        "Une figurine qui peut frapper la première le fait toujours. Si les deux le peuvent, le jet est en opposition. Le Sixième sens annule cette frappe, et une attaque surgie d’un marqueur la précède.",
        "ruling",
      ],
      [
        "A berserk attack is a choice: +9 CC, but both sides make normal rolls, so each can hit and a dodge stops nothing. Against a shot it is ordinary close combat. Natural Born Warrior cancels an opponent's Berserk and Martial Arts.",
        "L’attaque berserk est un choix : +9 en CC, mais chacun fait un jet normal, si bien que les deux peuvent toucher et qu’une esquive n’arrête rien. Contre un tir, c’est un corps à corps ordinaire. Guerrier né annule le Berserk et les Arts martiaux de l’adversaire.",
      ],
      [
        "When both fight, i-Kohl takes 3 for each level from the CC of an opponent that has Wounds, not STR. Hyper-Dynamics adds 3 for each level to a dodge.",
        "Quand les deux combattent, l’i-Kohl retire 3 par niveau au CC d’un adversaire qui a des Blessures, et non de la STR. L’Hyper-dynamique ajoute 3 par niveau à l’esquive.",
      ],
    ],
  },
  {
    id: "marksmanship",
    title: ["Marksmanship and X visors", "Tir de précision et viseurs X"],
    text: [
      [
        "Marksmanship adds Shock to an aimed shot that can wound. At level 2 it also ignores the −3 of cover, which still helps the save. An X visor makes a weapon's third band 0 and its fourth −3; an X-2 visor makes both 0.",
        "Le Tir de précision ajoute le Shock à un tir visé capable de blesser. Au niveau 2, il ignore aussi le −3 du couvert, qui aide toujours la sauvegarde. Le viseur X ramène la troisième tranche de portée à 0 et la quatrième à −3 ; le viseur X-2, les deux à 0.",
      ],
      ["A visor never makes a band worse.", "Un viseur ne dégrade jamais une tranche de portée.", "ruling"],
    ],
  },
  {
    id: "alien-wounds",
    title: ["Shasvastii and Symbiont Armour", "Shasvastii et Armure symbiote"],
    text: [
      [
        "The wound that would kill an unconscious Shasvastii leaves a spawn embryo, and the next kills it. What kills outright leaves no embryo.",
        "La blessure qui tuerait un Shasvastii inconscient laisse un embryon, que la suivante tue. Ce qui tue net ne laisse pas d’embryon.",
      ],
      [
        "The Wounds of a profile with Symbiont Armour are the armour's. Once they are gone its wearer fights on with one of its own, and only then can Shock kill it outright. Any wound from Fire kills both.",
        "Les Blessures d’un profil à Armure symbiote sont celles de l’armure. Quand elles sont perdues, le porteur continue avec une Blessure à lui, et le Shock ne peut le tuer net qu’à ce moment. Toute blessure incendiaire tue l’un et l’autre.",
      ],
      [
        "The app treats an embryo as unconscious in every other way. It does not know the scores of a wearer whose armour is out of action: edit its sheet.",
        "Pour tout le reste, l’appli traite l’embryon comme inconscient. Elle ne connaît pas les caractéristiques du porteur dont l’armure est hors d’usage : modifiez sa fiche.",
        "ruling",
      ],
    ],
  },
  {
    id: "sapper",
    title: ["Sappers", "Les sapeurs"],
    text: [
      [
        "In its foxhole, a sapper has cover from every side, and Mimetism.",
        "Dans son trou de combat, un sapeur est à couvert de tous côtés et bénéficie du Mimétisme.",
      ],
      [
        "Digging is a long skill, which protects once its order is over. The foxhole is lost as soon as the sapper declares a move. To start the game in one, mark it on the sheet. In the lab, a sapper is in its foxhole.",
        "Creuser est une compétence longue, qui protège une fois l’ordre terminé. Le trou est perdu dès que le sapeur déclare un déplacement. Pour y commencer la partie, cochez-le sur la fiche. Au labo, un sapeur est dans son trou.",
        "ruling",
      ],
    ],
  },
];
