import type { Detail } from "../../dice/fact.ts";
import { bonus, metres, NONE, WEAPON_LIST } from "./cells.ts";
import type { Section } from "./section.ts";

const named = (kind: string, ids: readonly string[]): Detail =>
  ids.length > 0 ? ids.map((id) => ({ tag: `${kind}.${id}` })) : NONE;

export const ARMOURY: readonly Section[] = [
  {
    id: "magazines",
    title: ["Magazines", "Les chargeurs"],
    text: [
      [
        "Capacity depends on the model, within the limits below. Bows and heavy weapons take one shot at a time.",
        "La capacité dépend du modèle, dans les limites ci-dessous. Armes de trait et armes lourdes se rechargent à chaque coup.",
      ],
      [
        "A mode needs all of its cartridges. Reloading tops up the main weapon from its spare rounds, and wastes none. Thrown objects are not counted.",
        "Un mode de tir exige toutes ses cartouches. En rechargeant, on complète l’arme principale avec les cartouches en réserve, sans en perdre aucune. On ne décompte pas les objets lancés.",
        "ruling",
      ],
    ],
    table: (pick) => [
      [{ tag: "kind.weapon" }, pick("Smallest", "Minimum"), pick("Largest", "Maximum")],
      ...WEAPON_LIST.flatMap(({ name, magazine }) => (magazine ? [[name, ...magazine]] : [])),
    ],
  },
  {
    id: "armoury",
    title: ["The armoury", "L’arsenal"],
    text: [
      [
        "A shield cancels the Instinct penalty of a bow or crossbow. A blunt object, from a paperweight to a bowling ball, adds 1 pain; an edged one, such as a throwing knife or scissors, adds nothing.",
        "Un bouclier annule le malus d’Instinct des arcs et des arbalètes. Un objet contondant, du presse-papier à la boule de bowling, ajoute 1 point de douleur ; un objet tranchant, couteau de lancer ou ciseaux, n’ajoute rien.",
      ],
      [
        "The sniper rifle lowers Instinct only beyond 100 m. A machine gun has −2 in combat unless it is on its tripod, and an autocannon unless it is on a tripod or a vehicle.",
        "Le malus d’Instinct du fusil de précision ne joue qu’au-delà de 100 m. La mitrailleuse subit −2 en combat hors de son trépied ; l’autocanon aussi, s’il n’est ni sur trépied ni sur véhicule.",
      ],
      [
        "At 100 m or less, the sniper rifle has no penalty at all. A tripod both lifts the −2 and gives its own +1; a vehicle only lifts the −2.",
        "Jusqu’à 100 m, le fusil de précision n’inflige aucun malus. Le trépied supprime le −2 et donne en plus son +1 ; le véhicule ne fait que supprimer le −2.",
        "ruling",
      ],
    ],
    table: (pick) => [
      [
        { tag: "kind.weapon" },
        pick("Useful range", "Portée utile"),
        pick("Damage", "Dégâts"),
        { tag: "entry.instinct" },
        pick("Modes", "Modes de tir"),
      ],
      ...WEAPON_LIST.map(({ name, range, damage, instinct, modes }) => [
        name,
        metres(range),
        bonus(damage),
        bonus(instinct),
        named("mode", modes),
      ]),
    ],
  },
  {
    id: "accessories",
    title: ["Accessories and ammunition", "Accessoires et munitions"],
    text: [
      [
        "Three things give +1 in combat: a laser sight, a bipod or tripod set on the ground, and night or thermal vision in the dark. A scope doubles the useful range. A silencer takes 1 from the target's Instinct.",
        "Trois équipements donnent +1 en combat : la visée laser, le bipied ou le trépied posé au sol, et la vision nocturne ou thermographique dans l’obscurité. La lunette double la portée utile. Le silencieux retire 1 à l’Instinct de la cible.",
      ],
      [
        "Standard rounds change nothing. Piercing rounds ignore armour, and depleted uranium ignores plating as well. Plastic rounds double the pain. Fragmentation rounds add 2 damage against the unarmoured. Buckshot halves the useful range, and adds 2 damage under 2 m.",
        "Les munitions classiques ne changent rien. Les balles perforantes ignorent l’armure ; l’uranium appauvri ignore aussi le blindage. Les balles plastique doublent la douleur. Les balles à fragmentation font 2 dégâts de plus à qui n’a pas d’armure. Les plombs divisent la portée utile par deux, mais font 2 dégâts de plus à moins de 2 m.",
      ],
      [
        "Plating also denies fragmentation its bonus. Plastic rounds double the pain bonuses too. Night vision is worn, so it goes with any weapon; darkness itself is left to the GM's bonus. A weapon comes with the first ammunition listed.",
        "Un blindage annule lui aussi le bonus des balles à fragmentation. Les balles plastique doublent également les bonus de douleur. La vision nocturne se porte sur soi et vaut donc pour toute arme ; l’obscurité elle-même relève du bonus de MJ. Par défaut, une arme est chargée de la première munition de sa liste.",
        "ruling",
      ],
    ],
    table: (pick) => [
      [{ tag: "kind.weapon" }, pick("Ammunition", "Munitions"), pick("Accessories", "Accessoires")],
      ...WEAPON_LIST.filter(({ ammo, accessories }) => ammo.length + accessories.length > 1).map((weapon) => [
        weapon.name,
        named("ammo", weapon.ammo),
        named("accessory", weapon.accessories),
      ]),
    ],
  },
];
