import { boostName, METACHEMISTRY } from "../../rules/infinity/metachemistry.ts";
import type { Section } from "./section.ts";

export const INFINITY_BODIES: readonly Section[] = [
  {
    id: "blades",
    title: ["Poison, and two CC weapons", "Poison et double arme CC"],
    text: [
      [
        "Poison adds Shock to a CC weapon. With CC with 2 Weapons, a blow has the ammunition of both: AP and EXP give three saves at half ARM. Neither helps a knife or a pistol.",
        "Poison ajoute le Shock à une arme CC. Avec CC avec 2 armes, un coup cumule les munitions des deux : AP et EXP donnent trois jets à demi-BLI. Ni le couteau ni le pistolet n’en profitent.",
      ],
    ],
  },
  {
    id: "metachemistry",
    title: ["MetaChemistry", "La Méta-chimie"],
    text: [
      [
        "A model with MetaChemistry rolls a d20 as the game starts, and keeps what it gains.",
        "Une figurine dotée de Méta-chimie lance un d20 en début de partie, et garde ce qu’elle gagne.",
      ],
      [
        "The longer move goes on the first MOV value. A player may share it equally between the two instead, by editing the sheet.",
        "Le mouvement gagné va à la première valeur de MOV. Le joueur peut aussi le partager à égalité entre les deux, en modifiant la fiche.",
        "ruling",
      ],
    ],
    table: () => [
      ["d20", { tag: "trait.metachemistry" }],
      ...METACHEMISTRY.map((boost, row) => {
        const from = (METACHEMISTRY[row - 1]?.upTo ?? 0) + 1;
        return [from === boost.upTo ? from : `${from}–${boost.upTo}`, boostName(boost)];
      }),
    ],
  },
];
