import { UNSURE_RULES } from "../../stored/campaign/settings.ts";
import { withSettings } from "./infinity-tables.ts";
import type { Section } from "./section.ts";

const { corridorWidth, ecmStops, guidedHacking, medikitModifier } = UNSURE_RULES;

export const CAMPAIGN_EQUIPMENT: readonly Section[] = [
  {
    id: "smoke",
    title: ["Smoke", "Les fumigènes"],
    text: [
      [
        "Smoke is a short skill or an ARO, rolled on PH for a grenade and on BS for a launcher, with the range to where it falls. The roll is face to face with every attack on the thrower that needs a line of fire, and cancels those that it beats. It does nothing against close combat, hacking, direct templates, mines or indirect fire.",
        "Poser un fumigène est une compétence courte, possible en ORA : un jet de PH pour une grenade, de TR pour un lanceur, modifié par la portée du point visé. Ce jet s’oppose à toute attaque contre le lanceur qui demande une ligne de vue, et annule celles qu’il bat. Il ne peut rien contre le corps à corps, le piratage, les gabarits directs, les mines ou le tir indirect.",
      ],
      [
        "The cloud is the circular template, and is a zone of zero visibility until the turn ends. Multispectral visors of level 2 and 3 ignore both the roll and the cloud, unless the smoke is Zero-V.",
        "Le nuage occupe le gabarit circulaire, où la visibilité est nulle jusqu’à la fin du tour. Les viseurs multispectraux de niveau 2 et 3 ignorent le jet comme le nuage, sauf si la fumée est Zéro-V.",
      ],
      [
        "Smoke goes to the thrower's feet or to a place that it sees, and meets an attack only if the cloud would lie between the two. A throw that fails, or that any attack beats, leaves no cloud. A cloud hides every floor. Without a map, mark each measure that crosses one.",
        "Le fumigène tombe aux pieds du lanceur ou sur un point qu’il voit, et ne s’oppose à une attaque que si le nuage les sépare. Un jet raté, ou battu par une attaque, ne laisse aucun nuage. Le nuage masque tous les étages. Sans carte, cochez chaque mesure qui le traverse.",
        "ruling",
      ],
    ],
  },
  {
    id: "suppression-fire",
    title: ["Suppression fire", "Le tir de suppression"],
    text: [
      [
        "With a long skill, a model holds a corridor until its side's next turn. Its ARO against an enemy that acts in the corridor has the weapon's full burst.",
        "Par une compétence longue, une figurine tient un couloir jusqu’au prochain tour de son camp. Contre un ennemi qui agit dans ce couloir, elle tire en ORA avec toute la rafale de son arme.",
      ],
      [
        ...withSettings(
          `The corridor is ${corridorWidth} cm wide.`,
          `Le couloir est large de ${corridorWidth} cm.`,
          "corridorWidth",
        ),
        "unsure",
      ],
      [
        "It takes a weapon with a burst of 2 or more, other than a pistol. The corridor runs to the end of its range or to the first wall, and spares friends. The model gives it up by falling, or by doing anything but fire down it. Without a map, mark the measure of whoever acts in it.",
        "Il faut une arme de rafale 2 ou plus, qui ne soit pas un pistolet. Le couloir va jusqu’au bout de sa portée ou au premier mur, et épargne les alliés. La figurine l’abandonne si elle tombe, ou si elle fait autre chose qu’y tirer. Sans carte, cochez la mesure de quiconque y agit.",
        "ruling",
      ],
    ],
  },
  {
    id: "forward-observers",
    title: ["Forward observers", "Les observateurs d’artillerie"],
    text: [
      [
        "Marking a target is a short skill: an attack on WIP, in line of fire, with the range bands of Discover. It does no harm, and the mark lasts until the turn ends.",
        "Marquer une cible est une compétence courte : une attaque sur la VOL, en ligne de vue, avec les portées de Détecter. Elle ne blesse pas, et la marque dure jusqu’à la fin du tour.",
      ],
      [
        "Cover, camouflage and visibility count as for a shot, and it is answered like one. E/M knocks it out.",
        "Le couvert, le camouflage et la visibilité comptent comme pour un tir, et l’on y répond de même. L’E/M la met hors service.",
        "ruling",
      ],
    ],
  },
  {
    id: "guided-fire",
    title: ["Guided fire", "Le tir guidé"],
    text: [
      [
        "With a long skill, a guided weapon hits a marked target, with no line of fire and no roll.",
        "Par une compétence longue, une arme guidée touche une cible marquée, sans ligne de vue ni jet.",
      ],
      [
        ...withSettings(
          `The target's ECM stops it on a d20 of ${ecmStops} or less. Failing that, a hacker stops it on a roll of WIP − ${-guidedHacking}.`,
          `L’ECM de la cible l’arrête sur ${ecmStops} ou moins au d20. À défaut, un hacker l’arrête sur un jet de VOL − ${-guidedHacking}.`,
          "ecmStops",
          "guidedHacking",
        ),
        "unsure",
      ],
      [
        "It is one hit, at any range, and cover helps the save. Only the best hacker of the target's side tries, from anywhere and with no ARO, unless it is under a marker. The target can dodge only if it sees the shooter.",
        "Le tir inflige une seule touche, à toute distance, et le couvert aide la sauvegarde. Seul le meilleur hacker du camp visé tente sa chance, où qu’il soit et sans ORA, s’il n’est pas sous un marqueur. La cible n’esquive que si elle voit le tireur.",
        "ruling",
      ],
    ],
  },
  {
    id: "medikits",
    title: ["MediKits and Regeneration", "MédiKit et Régénération"],
    text: [
      [
        ...withSettings(
          `A paramedic uses a MediKit with a short skill, in base contact. The patient rolls PH − ${-medikitModifier}: it gets one Wound back, or dies. An AutoMediKit makes the same roll for its bearer, and Regeneration rolls plain PH.`,
          `Un infirmier emploie son MédiKit par une compétence courte, au contact. Le patient fait un jet de PH − ${-medikitModifier} : il récupère une Blessure, ou meurt. L’AutoMédiKit fait le même jet pour son porteur, et la Régénération se joue sur le PH seul.`,
          "medikitModifier",
          "failedKitKills",
        ),
        "unsure",
      ],
      [
        "A model heals itself once it has no Wounds left, with an order that it may take while unconscious. E/M knocks out both kits.",
        "Une figurine se soigne seule quand il ne lui reste aucune Blessure, avec un ordre qu’elle peut recevoir même inconsciente. L’E/M met les deux kits hors service.",
        "ruling",
      ],
    ],
  },
  {
    id: "repeaters",
    title: ["Repeaters", "Les répétiteurs"],
    text: [
      [
        "A hacker reaches whatever is in the zone of control of a friendly repeater, in its own turn or in an ARO. A short skill sets a deployable repeater down beside its bearer. The Marker fires one at a place in line of fire, on a BS roll.",
        "Un hacker atteint tout ce qui se trouve dans la zone de contrôle d’un répétiteur allié, à son tour comme en ORA. Une compétence courte dépose un répétiteur de position à côté de son porteur. Le Marqueur en envoie un sur un point en ligne de vue, par un jet de TR.",
      ],
      [
        "A link serves the hackers at both ends. The map finds none for a hacker or a repeater under a marker, which it would give away, nor for a repeater that is unconscious, hacked or knocked out by E/M. A deployed repeater has ARM 0, BTS 0 and STR 1, and the app does not count how many a model carries. A Marker that misses leaves nothing.",
        "La liaison sert aux hackers des deux bouts. La carte n’en trouve aucune pour un hacker ou un répétiteur sous un marqueur, qu’elle trahirait, ni pour un répétiteur inconscient, piraté ou neutralisé par l’E/M. Un répétiteur posé a BLI 0, PB 0 et STR 1, et l’appli ne compte pas ceux qu’emporte une figurine. Un tir de Marqueur raté ne laisse rien.",
        "ruling",
      ],
    ],
  },
  {
    id: "scouting",
    title: ["Sensors, Super-Jump and Limited Camouflage", "Capteur, Super-Saut et Camouflage limité"],
    text: [
      [
        "A Sensor lets a model Discover within its zone of control with no line of fire. A multispectral visor of level 3 discovers what it sees with no roll.",
        "Un Capteur permet de Détecter dans sa zone de contrôle sans ligne de vue. Un viseur multispectral de niveau 3 détecte sans jet ce qu’il voit.",
      ],
      [
        "Super-Jump covers the first MOV value with no roll. A model with Limited Camouflage starts as a marker and keeps the −3 once revealed, but never becomes a marker again.",
        "Le Super-Saut franchit sans jet la première valeur de MOV. Avec le Camouflage limité, une figurine commence sous un marqueur et garde le −3 une fois révélée, mais ne redevient jamais marqueur.",
      ],
      [
        "A Sensor rolls as usual, but for visibility, which does not hamper it.",
        "Le Capteur fait le jet habituel, sans être gêné par la visibilité.",
        "ruling",
      ],
    ],
  },
];
