import { parseNotation } from "../../dice/parse-notation.ts";
import { solveNotation } from "../../odds/solve-notation.ts";
import type { Both, Chapter } from "./section.ts";

const EXAMPLES: readonly (readonly [notation: string, ...Both])[] = [
  ["2d6+6", "Two dice, plus 6", "Deux dés, plus 6"],
  ["2*(1d4+1)", "Brackets and multiplication", "Parenthèses et multiplication"],
  ["d%", "From 1 to 100", "De 1 à 100"],
  ["4d6kh3", "Keep the highest three (kl: the lowest)", "Garder les trois meilleurs (kl : les plus bas)"],
  ["3d6dl1", "Drop the lowest (dh: the highest)", "Écarter le plus bas (dh : le meilleur)"],
  ["1d6!", "On a 6, roll again and add", "Sur un 6, relancer et ajouter"],
  ["max(1,1d6-3)", "At least 1 (min: at most)", "Au moins 1 (min : au plus)"],
  ["2d6>=8", "1 if the sum reaches 8, else 0", "1 si la somme atteint 8, sinon 0"],
  ["5d10cs>=7", "Count the dice that show 7 or more", "Compter les dés qui font 7 ou plus"],
];

export const GENERAL: Chapter = {
  id: "general",
  title: ["In every game", "Dans tous les jeux"],
  sections: [
    {
      id: "notation",
      title: ["Dice notation", "Formules de dés"],
      text: [
        [
          "Wherever dice are asked for, type how many, a d, and their number of faces. A plain number will do too. Capitals and spaces make no difference.",
          "Partout où l’on vous demande des dés, écrivez leur nombre, un d, puis leur nombre de faces. Un simple nombre convient aussi. Majuscules et espaces sont sans importance.",
        ],
      ],
      table: (pick) => [
        [pick("Notation", "Formule"), pick("Meaning", "Signification"), pick("Mean", "Moyenne")],
        ...EXAMPLES.map(([notation, ...meaning]) => [
          notation,
          pick(...meaning),
          solveNotation(parseNotation(notation)).mean,
        ]),
      ],
    },
    {
      id: "odds",
      title: ["How odds are worked out", "D’où viennent les probabilités"],
      text: [
        [
          "Odds are calculated, not sampled: the app follows every way that the dice can fall, through the same rules that it plays by.",
          "Les probabilités sont calculées, et non estimées : l’appli suit toutes les façons dont les dés peuvent tomber, avec les règles mêmes qui servent à jouer.",
        ],
        [
          "They are rounded for display only. Nothing reads 0% unless it is impossible, or 100% unless it is certain.",
          "Elles ne sont arrondies qu’à l’affichage. Seul l’impossible s’affiche à 0 %, et seul le certain à 100 %.",
        ],
      ],
    },
    {
      id: "real-dice",
      title: ["Your dice or the app's", "Vos dés ou ceux de l’appli"],
      text: [
        [
          "With real dice, the app names each roll and you tap the faces, one die at a time. You can take back a wrong face, or let the app roll the rest. The journal says whose dice they were.",
          "Avec de vrais dés, l’appli annonce chaque jet et vous touchez les faces obtenues, dé par dé. Vous pouvez reprendre une face saisie par erreur, ou laisser l’appli lancer le reste. Le journal précise qui a lancé.",
        ],
        [
          "Nothing changes until the last die is in. If you leave halfway, the roll waits for you with the faces that it has.",
          "Rien ne change avant le dernier dé. Si vous partez au milieu d’un jet, vous le retrouverez où vous l’aviez laissé.",
        ],
      ],
    },
    {
      id: "overrides",
      title: ["The table has the last word", "La table a le dernier mot"],
      text: [
        [
          "Any value can be edited. When a rule forbids something, the app says why and lets you do it anyway. Edits and overrides both show in the journal.",
          "Toute valeur peut être corrigée. Quand une règle interdit une action, l’appli dit pourquoi et vous laisse passer outre. Le journal garde la trace de l’un comme de l’autre.",
        ],
      ],
    },
    {
      id: "undo",
      title: ["Undo and redo", "Annuler et rétablir"],
      text: [
        [
          "Each step is saved as it happens, and can be undone, even after a reload. Redoing brings it back with the same dice, until you take another step.",
          "Chaque étape est enregistrée aussitôt et peut être annulée, même après un rechargement. Tant que vous n’avez rien joué d’autre, vous pouvez la rétablir, avec les mêmes dés.",
        ],
        [
          "An undone step stays in the journal, struck through, as does one given up after the app had rolled for it. A second try is always seen as one.",
          "Une étape annulée reste dans le journal, barrée, tout comme une action abandonnée après que l’appli a lancé ses dés. Un deuxième essai se voit donc toujours.",
        ],
      ],
    },
  ],
};
