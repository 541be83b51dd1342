import { GENERIC_RULES } from "../../stored/campaign/settings.ts";
import { withSettings } from "./infinity-tables.ts";
import type { Section } from "./section.ts";

export const INFINITY_COMMAND: readonly Section[] = [
  {
    id: "command",
    title: ["Loss of lieutenant, and retreat", "Perte du lieutenant et retraite"],
    text: [
      [
        ...withSettings(
          "A force whose lieutenant is down as its turn begins has only 2 regular orders, which any group may use, and naming a new one costs both. Irregular and impetuous orders are kept. A trooper with Chain of Command takes over at once, and nothing is lost.",
          "Un camp dont le lieutenant est hors de combat au début de son tour n’a que 2 ordres réguliers, pour n’importe quel groupe, et en nommer un autre les coûte tous deux. Les ordres irréguliers et impétueux restent. Un soldat doté de Chaîne de commandement prend aussitôt la relève, sans rien perdre.",
          "lossOfLieutenant",
        ),
      ],
      [
        "A force that never had a lieutenant does not miss one, and one that has yet to arrive still leads. A remote cannot be named.",
        "Un camp qui n’a jamais eu de lieutenant n’en souffre pas, et celui qui n’est pas encore arrivé commande déjà. Un DCD ne peut pas être nommé.",
        "ruling",
      ],
      [
        ...withSettings(
          `Past ${GENERIC_RULES.retreatAt}% of its points lost, a force retreats: each turn, its troopers have an impetuous order toward the nearest edge, unless the lieutenant spends 2 orders. A force with no points is only warned.`,
          `Au-delà de ${GENERIC_RULES.retreatAt} % de ses points perdus, un camp bat en retraite : à chaque tour, ses soldats ont un ordre impétueux vers le bord le plus proche, sauf si le lieutenant dépense 2 ordres. Un camp sans points est seulement averti.`,
          "retreatWithdraws",
        ),
        "unsure",
      ],
      [
        ...withSettings(
          "Religious Troops and Morats never retreat, and with no lieutenant each keeps its order for itself. A Religious Troop also holds its ground when it is hit.",
          "Les Troupes religieuses et les Morats ne battent jamais en retraite, et sans lieutenant chacun garde son ordre pour lui. Une Troupe religieuse ne recule pas non plus quand elle est touchée.",
          "steadfastShareOrders",
        ),
        "unsure",
      ],
    ],
  },
  {
    id: "link-teams",
    title: ["Link teams", "Les équipes liées"],
    text: [
      [
        "Up to 5 troopers share a team's number on their sheets. One order moves them all: the one that is picked leads and fights, and the others only move or dodge. Each enemy has one ARO, against any of them.",
        "Jusqu’à 5 soldats portent le même numéro d’équipe sur leur fiche. Un seul ordre les déplace tous : celui qu’on choisit mène et combat, les autres ne font que bouger ou esquiver. Chaque ennemi a une ORA, contre n’importe lequel.",
      ],
      [
        "With 3 members, a shot has one more die, in an ARO too. With 4, all have Sixth Sense 2. With 5, shots are at +3.",
        "À 3 membres, un tir a un dé de plus, même en ORA. À 4, tous ont Sixième sens 2. À 5, les tirs sont à +3.",
      ],
      [
        "Only members on their feet and within 20 cm of the leader count; without a map, you keep them so. Which troopers may be linked depends on the army, and is not checked.",
        "Seuls comptent les membres debout à 20 cm au plus du chef ; sans carte, c’est à vous d’y veiller. Les soldats qui peuvent être liés dépendent de l’armée, et ce n’est pas vérifié.",
        "ruling",
      ],
    ],
  },
  {
    id: "dogged",
    title: ["Dogged", "Tenace"],
    text: [
      [
        "A Dogged trooper that loses its last wound in its own order may go on. It dies at its next wound, when an order goes to another, or as the turn ends.",
        "Un soldat Tenace qui perd sa dernière blessure pendant son ordre peut continuer. Il meurt à la blessure suivante, dès qu’un ordre va à un autre, ou à la fin du tour.",
      ],
      [
        "It has first dropped what it carried. The odds take it to fall.",
        "Il a d’abord lâché ce qu’il portait. Les chances affichées supposent qu’il tombe.",
        "ruling",
      ],
    ],
  },
];
