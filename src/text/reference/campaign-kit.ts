import { profileTable, stunTable } from "./campaign-tables.ts";
import { withSettings } from "./infinity-tables.ts";
import type { Section } from "./section.ts";

export const CAMPAIGN_KIT: readonly Section[] = [
  {
    id: "grapple",
    title: ["The grapple", "Le lance-grappin"],
    text: [
      [
        "Special forces and some police carry it, and it takes military training. A short skill fixes it in another building in line of fire: on a higher floor, the same floor, or the one just below.",
        "Il équipe les forces spéciales et certaines polices, et suppose une formation militaire. Par une compétence courte, on l’accroche à un autre bâtiment, à condition de le voir : plus haut, au même niveau ou un seul étage plus bas.",
      ],
      [
        "Following the line is a movement skill. Downward, both MOV values are doubled, so a MOV of 10-5 cm covers 20 cm and then 10 cm; level or upward, a motor pulls at normal speed. A model can crash in through a window, unless it set off from lower down.",
        "Suivre le filin est une compétence de mouvement. En descente, les deux valeurs de MOV doublent : avec 10-5 cm, on glisse de 20 cm, puis de 10 cm. À plat ou en montée, un moteur tracte à vitesse normale. On peut entrer en traversant une fenêtre, sauf si l’on vient de plus bas.",
      ],
      [
        "Shots from the line are at −3, with 1 less burst, down to 1. A model knocked unconscious falls if its move ends on the line. An enemy can cut it with a short skill, and whoever is on it falls. It rewinds as soon as its owner moves.",
        "Depuis le filin, on tire à −3 avec un dé de moins, mais toujours au moins un. Une figurine qui perd connaissance tombe si elle est encore sur le filin à la fin de son mouvement. Un ennemi peut le couper par une compétence courte, et faire chuter ceux qui s’y trouvent. Il se rembobine dès que son porteur bouge.",
      ],
      [
        "Only a move off the line, or reaching its far end, rewinds it, and only its owner travels on it. A fall is from the higher end, and one floor at least. The line can be cut in an ARO; you judge whether it is within reach.",
        "Le filin ne se rembobine qu’à l’arrivée, ou si son porteur se déplace autrement, et lui seul l’emprunte. La chute se compte depuis l’extrémité la plus haute, un étage au moins. On peut couper en ORA ; à vous de juger si le filin est à portée de main.",
        "ruling",
      ],
    ],
  },
  {
    id: "passive-software",
    title: ["Passive software", "Le logiciel passif"],
    text: [
      [
        "Costly and scarce, it is issued to soldiers for certain missions. With a short skill, a hacker who holds data backs it up to passive software within 20 cm. No enemy hacker can counter this.",
        "Rare et coûteux, il n’est fourni aux soldats que pour certaines missions. Par une compétence courte, un hacker qui détient des données les sauvegarde sur un logiciel passif à 20 cm au plus. Aucun hacker ennemi ne peut s’y opposer.",
      ],
      ["It takes no roll.", "Aucun jet n’est nécessaire.", "ruling"],
    ],
  },
  {
    id: "beings",
    title: ["Living beings", "Les êtres vivants"],
    text: [
      [
        "The scenario makes a civilian affiliated, neutral or hostile to each side. Affiliated, it has no ARO; neutral, it may change facing, discover or dodge; hostile, it may do anything. The active player's opponent always chooses.",
        "Pour chaque camp, le scénario dit si un civil est affilié, neutre ou hostile. Affilié, il n’a pas d’ORA ; neutre, il peut affronter, détecter ou esquiver ; hostile, tout lui est permis. Le choix revient toujours à l’adversaire du joueur actif.",
      ],
      [
        "Those from Ariadna, Haqqislam and the Nomads have no Cube, Subject 28 apart.",
        "Hormis le Sujet 28, ceux d’Ariadna, d’Haqqislam et des Nomades n’ont pas de Cube.",
      ],
      [
        "Their printed STR is read as Wounds. A dead model's Cube is recovered in contact, with a short movement skill, and is then a small object.",
        "Leur STR tient lieu de Blessures. Le Cube d’un mort se récupère au contact, par une compétence courte de mouvement, et devient un petit objet.",
        "ruling",
      ],
      [
        "A prisoner spends its impetuous and irregular orders heading for the nearest table edge, or for its allies' side if it is affiliated.",
        "Un prisonnier consacre son ordre impétueux et son ordre irrégulier à gagner le bord de table le plus proche ou, s’il est affilié, le camp de ses alliés.",
      ],
      [
        "An unaffiliated prisoner is neither player's to command. It flees with both orders as each game turn ends, at no cost to anyone, unless it is locked up, aboard a vehicle, immobilised or in close combat.",
        "Un prisonnier non affilié n’obéit à aucun joueur. Il fuit avec ses deux ordres à la fin de chaque tour de jeu, sans rien coûter à personne, sauf s’il est sous clé, embarqué, immobilisé ou au corps à corps.",
        "ruling",
      ],
      [
        "Subject 28, an infected civilian, senses warmth and needs no line of fire. As a player's turn ends, it closes on the nearest model and engages it if it can, to devour it with viral bare hands at PH−4.",
        "Le Sujet 28, un civil infecté, sent la chaleur des vivants et se passe de ligne de vue. Quand un joueur termine son tour, il se dirige vers la figurine la plus proche et l’engage s’il le peut, pour la dévorer à mains nues virales (PH−4).",
      ],
      [
        "It does so after both players' turns, and ignores its own kind. It attacks at once if its first MOV value reaches its prey; otherwise it uses both values, and at best engages.",
        "Il agit après le tour de chacun des deux joueurs, et ignore ses semblables. Si sa première valeur de MOV suffit à atteindre sa proie, il attaque aussitôt ; sinon il utilise les deux, et ne peut au mieux que l’engager.",
        "ruling",
      ],
    ],
    table: profileTable("labourer", "prisoner", "civilian", "armed-civilian", "guerrilla", "subject-28"),
  },
  {
    id: "stun",
    title: ["Stun ammunition", "Les munitions étourdissantes"],
    text: [
      [
        "Rifles, pistols, shotguns and the Ojótnik can fire it. The weapon keeps its damage and loses its other advantages, such as a teardrop. Swapping magazines, either way, is a short movement skill, but MULTI weapons and the boarding shotgun switch for free.",
        "Fusils, pistolets, fusils à pompe et Ojótnik peuvent en tirer. L’arme garde son dommage, mais perd ses autres atouts, larme comprise. Changer de chargeur, dans un sens ou dans l’autre, est une compétence courte de mouvement ; c’est gratuit pour les armes MULTI et le fusil d’abordage.",
      ],
      [
        "The weapon keeps its range and burst too. The AP rifle counts as a rifle, and sniper rifles do not. Scenery, fixtures and vehicles cannot be stunned.",
        "L’arme garde aussi sa portée et sa rafale. Le fusil AP compte parmi les fusils, mais pas les fusils sniper. On n’étourdit ni un décor, ni un élément fixe, ni un véhicule.",
        "ruling",
      ],
      [
        ...withSettings(
          "It is saved on BTS. One failure or critical leaves the victim unconscious, and it never kills.",
          "La sauvegarde se fait sur la PB. Un échec ou un critique rend la victime inconsciente, sans jamais la tuer.",
          "stunKnocksOut",
        ),
        "unsure",
      ],
    ],
    table: stunTable,
  },
];
