import { distributionOf } from "../../odds/enumerate.ts";
import { BOOKS, type Book, DOSE, SCORES, STOCKS } from "../../rules/freeway/books.ts";
import { raceOdds, testLuck } from "../../rules/freeway/trials.ts";
import "../words/road.ts";
import { chance, NONE } from "./cells.ts";
import { ROAD_FIGHTS } from "./road-fights.ts";
import type { Chapter, Section } from "./section.ts";

const COLUMNS: readonly Book[] = ["freeway", "classic"];
const BOOK_NAMES = COLUMNS.map((book) => ({ tag: `book.${book}` }));
const LUCK_SCORES = [12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2];
const RACE_GOALS = [12, 18, 24, 30];

const SHEET: readonly Section[] = [
  {
    id: "hero",
    title: ["The hero and the car", "Le héros et sa voiture"],
    text: [
      [
        "SKILL is how well you drive, repair and fight; STAMINA is how much you can take; LUCK is how kindly fate treats you. The car has FIREPOWER to attack with and ARMOUR to lose. Each is rolled once, at the start.",
        "L’HABILETÉ dit ce que vous valez au volant, sous le capot et au combat ; l’ENDURANCE, ce que vous pouvez encaisser ; la CHANCE, si le sort vous sourit. La voiture attaque avec sa PUISSANCE DE FEU et encaisse avec son BLINDAGE. Ces totaux se tirent une seule fois, au départ.",
      ],
      ["At 0 STAMINA you are dead.", "À 0 point d’ENDURANCE, vous êtes mort."],
      [
        "At 0 ARMOUR the car is destroyed and you die with it, in a fight or out of one.",
        "À 0 point de BLINDAGE, la voiture est détruite et vous périssez avec elle, même en dehors d’un combat.",
        "ruling",
      ],
    ],
    table: (pick) => [
      [pick("Score", "Total"), ...BOOK_NAMES],
      ...SCORES.map((score) => [
        { tag: `score.${score}` },
        ...COLUMNS.map((book) => BOOKS[book].scores[score]?.roll ?? NONE),
      ]),
    ],
  },
  {
    id: "ceilings",
    title: ["Initial values", "Totaux de départ"],
    text: [
      [
        "Scores rise and fall along the way, but never climb above where they began. Whatever a gain would add beyond that is lost.",
        "Vos totaux montent et descendent au fil de la route, sans jamais remonter plus haut qu’au départ. Ce qu’un gain apporterait en plus est perdu.",
      ],
      [
        "LUCK has the same ceiling, though the rules do not say so. When a paragraph changes an initial value, edit it on the sheet.",
        "Les règles n’en disent rien, mais la CHANCE est plafonnée elle aussi. Si un paragraphe modifie un total de départ, corrigez-le sur la Feuille d’Aventure.",
        "ruling",
      ],
    ],
  },
  {
    id: "supplies",
    title: ["Supplies and barter", "Réserves, Crédits et troc"],
    text: [
      [
        "Spikes and oil are used when a paragraph offers them; fuel is found on the way. The machine guns and the revolver never run out. Write on the sheet whatever is fitted to the car, or changed in it.",
        "Les boîtes de clous et l’huile servent quand un paragraphe le propose ; l’essence se trouve en chemin. Les mitrailleuses et le revolver ne sont jamais à court de munitions. Notez sur la feuille les accessoires et les transformations de la voiture.",
      ],
      [
        "Many people would rather barter than take credits. One trade can give and take several things at once, and you cannot give what you do not have.",
        "Sur la route, on préfère souvent le troc aux Crédits. Un même échange peut porter sur plusieurs choses, mais on ne donne que ce que l’on a.",
      ],
      [
        "Spare wheels are on the English sheet and missing from the French rules. We count them.",
        "Les roues de secours figurent sur la feuille anglaise, mais pas dans les règles françaises. Nous les comptons.",
        "ruling",
      ],
    ],
    table: (pick) => [
      [pick("At the start", "Au départ"), ...BOOK_NAMES],
      ...STOCKS.filter((supply) => COLUMNS.some((book) => supply in BOOKS[book].stocks)).map((supply) => [
        { tag: `supply.${supply}` },
        ...COLUMNS.map((book) => BOOKS[book].stocks[supply] ?? NONE),
      ]),
    ],
  },
  {
    id: "med-kit",
    title: ["The med-kit", "La Trousse de Secours"],
    text: [
      [
        `A dose restores ${DOSE} STAMINA, up to the initial value. Take one whenever you like, except in a fight. In the other books, a meal of provisions does the same.`,
        `Une unité de médicaments rend ${DOSE} points d’ENDURANCE, dans la limite du total de départ. Vous vous soignez quand vous voulez, sauf en plein combat. Dans les autres livres, un repas pris sur les provisions a le même effet.`,
      ],
      [
        "The app says when part of a dose is wasted, and refuses one that would heal nothing.",
        "L’appli vous signale les points gaspillés, et refuse un médicament qui ne soignerait rien.",
        "ruling",
      ],
    ],
  },
  {
    id: "luck",
    title: ["Testing your Luck", "Tentez votre Chance"],
    text: [
      [
        "Roll 2d6: you are lucky if the total is no higher than your LUCK. Lucky or not, the test costs 1 LUCK, so each one is riskier than the last.",
        "Lancez 2d6 : vous êtes Chanceux si le total ne dépasse pas votre CHANCE, Malchanceux sinon. Dans les deux cas, il vous en coûte 1 point de CHANCE : chaque tentative est plus risquée que la précédente.",
      ],
      [
        "LUCK stops at 0. This book gives it no effect on blows, so it is offered in the classic fight only.",
        "La CHANCE ne descend pas sous 0. Comme ce livre ne lui donne aucun effet sur les coups, seul le combat classique la propose.",
        "ruling",
      ],
    ],
    table: () => [
      [{ tag: "score.luck" }, { tag: "road.lucky" }],
      ...LUCK_SCORES.map((luck) => [
        luck,
        chance(distributionOf((dice) => Number(testLuck(luck, dice).lucky)).atLeast(1)),
      ]),
    ],
  },
  {
    id: "trials",
    title: ["SKILL tests, opposed rolls and races", "Tests d’HABILETÉ, oppositions et courses"],
    text: [
      [
        "These come from paragraphs, not from the rules: if yours asks for something else, use a free roll.",
        "Ces épreuves viennent des paragraphes, et non des règles : si le vôtre demande autre chose, faites un jet libre.",
      ],
      [
        "A SKILL test passes when 2d6 is no higher than your SKILL, and costs nothing. In an opposed roll each side adds 1d6 to its SKILL: the higher total wins, and a tie stays a tie.",
        "Un test d’HABILETÉ réussit si 2d6 ne dépassent pas votre HABILETÉ, et ne coûte rien. En opposition, chacun ajoute 1d6 à son HABILETÉ : le plus haut total l’emporte, et l’égalité reste possible.",
        "ruling",
      ],
      [
        "In a race, you and your rival take turns to add 1d6 to a running total. The first to reach the goal wins at once, so starting matters.",
        "Dans une course, votre rival et vous avancez de 1d6 à tour de rôle. Le premier à atteindre le but gagne aussitôt : mieux vaut donc commencer.",
        "ruling",
      ],
    ],
    table: (pick) => [
      [
        pick("Race to", "Course jusqu’à"),
        pick("Win, rolling first", "Victoire si vous commencez"),
        pick("Win, rolling second", "Victoire si le rival commence"),
      ],
      ...RACE_GOALS.map((goal) => [goal, ...[true, false].map((heroFirst) => chance(raceOdds({ goal, heroFirst })))]),
    ],
  },
  {
    id: "roll-and-subtract",
    title: ["Losing points", "Perdre des points"],
    text: [
      [
        "When a paragraph takes points from a score, give the number or the dice that it prints, such as 2 or 1d6+2.",
        "Quand un paragraphe vous retire des points, indiquez le nombre ou les dés qu’il annonce, par exemple 2 ou 1d6+2.",
      ],
      [
        "A score stops at 0, and a roll that comes out negative takes nothing and gives nothing.",
        "Un total s’arrête à 0, et un jet au résultat négatif ne retire ni ne rend rien.",
        "ruling",
      ],
    ],
  },
];

const BOOKMARKS: Section = {
  id: "bookmarks",
  title: ["Paragraphs and bookmarks", "Paragraphes et marque-pages"],
  text: [
    [
      "Note each paragraph as you turn to it, and the app tells you when you have been there before.",
      "Notez chaque paragraphe où vous vous rendez : l’appli vous dira si vous y êtes déjà passé.",
    ],
    [
      "A bookmark is a finger kept in the page: the book has no such rule. Going back to one restores the whole sheet as it was. The bookmark stays, and the journal keeps what happened in between.",
      "Le marque-page, c’est le doigt glissé entre deux pages, que le livre ne prévoit pas. Y revenir remet toute la Feuille d’Aventure dans l’état d’alors. Il reste en place, et le journal garde ce qui s’est passé entre-temps.",
      "ruling",
    ],
  ],
};

export const ROAD: Chapter = {
  id: "road",
  title: ["The Road", "La Route"],
  sections: [...SHEET, ...ROAD_FIGHTS, BOOKMARKS],
};
