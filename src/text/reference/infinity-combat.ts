import { TEMPLATE_SIZES } from "../../rules/infinity/weapons.ts";
import { UNSURE_RULES } from "../../stored/campaign/settings.ts";
import { ammunitionTable, weaponTable, withSettings } from "./infinity-tables.ts";
import type { Section } from "./section.ts";

const { mineDodge, scatter } = UNSURE_RULES;
const { circular, "small-teardrop": small, "large-teardrop": large } = TEMPLATE_SIZES;

export const INFINITY_COMBAT: readonly Section[] = [
  {
    id: "shooting",
    title: ["Shooting", "Le tir"],
    text: [
      [
        "Roll one die on BS for each point of burst. In your active turn, you may split them between several targets, if you say so first.",
        "Faites un jet de TR par point de rafale. Le joueur actif peut répartir ses dés entre plusieurs cibles avant de les lancer.",
      ],
      [
        "Add the range modifier, −3 for partial cover, −3 for low visibility, and −3 for Mimetism or Camouflage, which becomes −6 for TO Camouflage or an ODD. Zero visibility blocks the line of fire. A multispectral visor ignores the −3 of camouflage and visibility at level 1, and all of both at level 2.",
        "Au modificateur de portée s’ajoutent −3 pour un couvert partiel, −3 en visibilité réduite et −3 contre le Mimétisme ou le Camouflage, portés à −6 contre le Camouflage TO ou un DDO. Une visibilité nulle coupe la ligne de vue. Le viseur multispectral ignore les −3 de camouflage et de visibilité au niveau 1, et tous leurs effets au niveau 2.",
      ],
      [
        "A model has partial cover when it touches scenery that hides a third of it or so. Wholly hidden, it cannot be shot at.",
        "Une figurine est à couvert partiel quand elle touche un décor qui en masque environ un tiers. Entièrement masquée, elle ne peut pas être prise pour cible.",
      ],
      [
        "Firing into close combat costs −6 for each friend in it, and a die that misses for that reason hits the friend.",
        "Tirer dans un corps à corps coûte −6 par allié engagé, et tout dé raté à cause de ce malus touche l’allié.",
      ],
      [
        `A direct template is laid from the shooter's base, never over a friend. It hits automatically, so it scores no critical. An impact template needs a hit on its target, then hits all that it covers; only the target suffers criticals. A shotgun's teardrop opens out behind its target. The circle is about ${circular} cm across, and the teardrops about ${small} and ${large} cm long.`,
        `Un gabarit direct part du socle du tireur et ne doit couvrir aucun allié. Il touche d’office, donc sans critique. Un gabarit d’impact doit d’abord toucher sa cible, puis atteint tout ce qu’il couvre ; seule la cible subit les critiques. La larme d’un fusil à pompe part de la cible et s’étend derrière elle. Le cercle mesure environ ${circular} cm de diamètre, les larmes ${small} et ${large} cm de long.`,
      ],
    ],
  },
  {
    id: "close-combat",
    title: ["Close combat", "Le corps à corps"],
    text: [
      [
        "Models in base contact roll one die each on CC, face to face, with +3 for each friend in the fight. Cover and camouflage play no part. A loser who attacked and rolled a success saves at +3 ARM, except against Monofilament or Martial Arts.",
        "Socle contre socle, chacun fait un jet de CC, en opposition, avec +3 par allié engagé. Couvert et camouflage ne comptent pas. Le perdant qui attaquait et a réussi son jet gagne +3 en BLI, sauf contre un monofilament ou les Arts martiaux.",
      ],
      [
        "To break away, dodge and beat every opponent's roll.",
        "Pour se désengager, il faut une esquive qui l’emporte sur le jet de chaque adversaire.",
      ],
    ],
  },
  {
    id: "dodge",
    title: ["Dodging", "L’esquive"],
    text: [
      [
        "Roll PH face to face with the attack, at −6 for a remote, a TAG or a motorcycle. In an ARO, a success also moves the model by up to half its first MOV value.",
        "Faites un jet de PH en opposition avec l’attaque, à −6 pour un DCD, un TAG ou une moto. En ORA, une réussite permet aussi de se déplacer de la moitié de sa première valeur de MOV.",
      ],
      [
        "Any success at PH−6 escapes a direct template. No template can be dodged without seeing who fires it.",
        "Toute réussite à PH−6 permet d’échapper à un gabarit direct. On n’esquive aucun gabarit sans voir le tireur.",
      ],
      [
        "The app offers a dodge as an ARO only to a model that sees or touches the active one.",
        "L’appli ne propose l’esquive en ORA qu’à une figurine qui voit la figurine active ou qui est à son contact.",
        "ruling",
      ],
      [
        ...withSettings(
          "An impact template is dodged with no penalty.",
          "Un gabarit d’impact s’esquive sans malus.",
          "impactTemplateDodgePenalty",
        ),
        "unsure",
      ],
    ],
  },
  {
    id: "indirect-fire",
    title: ["Speculative shots and intuitive attacks", "Tir spéculatif et attaque intuitive"],
    text: [
      [
        "A speculative shot is a long skill: a parabolic weapon fires one die at −6, plus range, with no line of fire. Camouflage does nothing, and cover helps only the save.",
        "Le tir spéculatif est une compétence longue : une arme parabolique tire un seul dé à −6, plus le modificateur de portée, sans ligne de vue. Le camouflage est sans effet, et le couvert ne sert qu’à la sauvegarde.",
      ],
      [
        ...withSettings(
          `A miss lands ${scatter} cm away for each point of failure, in the direction that the die gives.`,
          `Un tir manqué dévie de ${scatter} cm par point d’échec, dans la direction que donne le dé.`,
          "scatter",
        ),
        "unsure",
      ],
      [
        "An intuitive attack, also a long skill, lays a direct template on a hidden enemy if a WIP roll succeeds.",
        "L’attaque intuitive, longue elle aussi, pose un gabarit direct sur un ennemi caché si un jet de VOL réussit.",
      ],
    ],
  },
  {
    id: "mines",
    title: ["Mines", "Les mines"],
    text: [
      [
        `A short skill lays a mine as a marker. It goes off, once, when an enemy acts within ${circular / 2} cm, unless it would catch a friend.`,
        `Une compétence courte pose une mine, sous forme de marqueur. Elle explose, une seule fois, dès qu’un ennemi agit à ${circular / 2} cm ou moins, à moins de toucher aussi un allié.`,
      ],
      [
        "The app hits only the model that sets it off, and plays a CrazyKoala as a mine with its own damage.",
        "Dans l’appli, seule la figurine qui la déclenche est touchée, et le koala se joue comme une mine, avec son propre dommage.",
        "ruling",
      ],
      [
        ...withSettings(
          `It is dodged at PH−${-mineDodge}. A minesweeper takes it over with a WIP roll.`,
          `On l’esquive à PH−${-mineDodge}. Un nettoyeur de mines en prend le contrôle sur un jet de VOL.`,
          "mineDodge",
          "minesweeperRolls",
        ),
        "unsure",
      ],
    ],
  },
  {
    id: "saves",
    title: ["Saves and wounds", "Sauvegardes et blessures"],
    text: [
      [
        "A save passes when d20 + ARM is more than the damage. A BTS of −3 protects like 3 ARM. Cover adds 3, except in close combat. A critical counts as one failed save, and any others are still rolled.",
        "Une sauvegarde réussit si d20 + BLI dépasse le dommage. Une PB de −3 protège comme 3 de BLI. Le couvert ajoute 3, sauf au corps à corps. Un critique vaut une sauvegarde ratée, et les autres se lancent quand même.",
      ],
      [
        "At 0 Wounds or STR a model is unconscious, unless it has No Wound Incapacitation. Below 0 it is dead. An immobilised model neither moves nor attacks.",
        "À 0 en Blessures ou en STR, une figurine tombe inconsciente, sauf si elle a Ignorer les blessures. En dessous, elle meurt. Immobilisée, elle ne peut ni bouger ni attaquer.",
      ],
      [
        "Nor can an immobilised model dodge or hack: it is left with Discover and reset.",
        "Une figurine immobilisée ne peut pas non plus esquiver ni pirater : elle ne peut que détecter ou tenter un reset.",
        "ruling",
      ],
      [
        "A model still standing after a shot hits it rolls WIP, and on a failure goes prone or pulls back 5 cm toward cover. With Courage, which remotes have, it chooses.",
        "Une figurine encore debout après avoir été touchée par un tir fait un jet de VOL : en cas d’échec, elle se jette à terre ou recule de 5 cm vers un couvert. Avec Courage, dont les DCD sont dotés, elle choisit.",
      ],
    ],
  },
  {
    id: "ammunition-types",
    title: ["Ammunition", "Les munitions"],
    text: [
      [
        "AP halves ARM, rounding up. Monofilament ignores ARM and always has damage 12. Against Fire, keep saving until you pass. Combined ammunition has both effects, and N+E/M adds a BTS save at damage 12.",
        "L’AP divise le BLI par deux, arrondi au supérieur. Le monofilament l’ignore, avec un dommage fixe de 12. Contre une munition incendiaire, on relance jusqu’à réussir. Les munitions combinées cumulent leurs effets, et N+E/M ajoute un jet de PB à dommage 12.",
      ],
      [
        "A wound from Shock or Viral kills a living model whose profile has 1 Wound, and Viral overrides No Wound Incapacitation. Shock immunity makes Shock ordinary; Viral immunity does too, and reduces Viral to one plain BTS save.",
        "Une blessure Shock ou virale tue net un être vivant dont le profil n’a qu’une Blessure, et le Viral annule Ignorer les blessures. L’immunité au Shock en fait une munition normale ; l’immunité virale aussi, et réduit le Viral à un simple jet de PB.",
      ],
      [
        "Until an engineer steps in, E/M puts sensitive weapons out of use and immobilises heavy infantry, remotes and TAGs.",
        "Jusqu’à l’intervention d’un ingénieur, l’E/M neutralise les armes sensibles et immobilise infanteries lourdes, DCD et TAG.",
      ],
      [
        ...withSettings(
          "Plasma's BTS save is against the E/M effect. Shock finishes a machine with 1 STR as well. A hit from Fire reduces camouflage or an ODD to Mimetism.",
          "Contre le plasma, un jet de PB raté a les effets de l’E/M. Le Shock détruit aussi d’un coup une machine à 1 STR. Une touche incendiaire réduit un camouflage ou un DDO à un simple Mimétisme.",
          "plasmaWoundsTwice",
          "shockKillsMachines",
          "fireBurnsCamouflage",
        ),
        "unsure",
      ],
    ],
    table: ammunitionTable,
  },
  {
    id: "infinity-weapons",
    title: ["Weapons", "Les armes"],
    text: [
      [
        "Each band gives its upper limit and its modifier; nothing is hit beyond the last. Slashes separate a weapon's modes.",
        "Chaque tranche de portée indique sa limite et son modificateur ; au-delà de la dernière, on ne touche rien. Les barres obliques séparent les modes de tir.",
      ],
      [
        "The app plays D-charges as a close-combat weapon only. On the map, a plasma rifle lays the circular template.",
        "Dans l’appli, les charges creuses ne servent que d’arme de corps à corps. Sur la carte, le fusil plasma pose le gabarit circulaire.",
        "ruling",
      ],
      [
        "With Total Reaction, a MULTI weapon may use any of its modes in an ARO.",
        "Avec Réaction totale, une arme MULTI dispose de tous ses modes en ORA.",
        "unsure",
      ],
    ],
    table: weaponTable,
  },
];
