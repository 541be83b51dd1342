import { parseNotation } from "../../dice/parse-notation.ts";
import { solveNotation } from "../../odds/solve-notation.ts";
import type { Both, Chapter } from "./section.ts";

const EXAMPLES: readonly (readonly [notation: string, ...Both])[] = [
  ["2d6+6", "Two dice, plus 6", "Deux dés, plus 6"],
  ["2*(1d4+1)", "Brackets and multiplication", "Parenthèses et multiplication"],
  ["d%", "From 1 to 100", "De 1 à 100"],
  ["2D+6", "With no number of faces, six", "Sans nombre de faces : six"],
  ["d66", "Two d6, as tens and units", "Deux d6 : dizaines et unités"],
  ["4dF", "Fudge dice: −1, 0 or +1 each", "Dés Fudge : −1, 0 ou +1 chacun"],
  ["2d6x10", "x multiplies, as * does", "x multiplie, comme *"],
  ["1d6/2", "Divide, and round down at the end", "Diviser, et arrondir en dessous à la fin"],
  ["ceil(1d6/2)", "Round up (round: to the nearest)", "Arrondir au-dessus (round : au plus proche)"],
  [
    "4d6kh3",
    "Keep the highest three (k will do; kl: the lowest)",
    "Garder les trois plus hauts (k suffit ; kl : les plus bas)",
  ],
  ["3d6dl1", "Drop the lowest (d will do; dh: the highest)", "Écarter le plus bas (d suffit ; dh : le plus haut)"],
  ["2d6r1", "Reroll each 1 until it is gone", "Relancer chaque 1 jusqu’à ce qu’il disparaisse"],
  ["2d6ro<=2", "Reroll each 1 or 2, once", "Relancer chaque 1 ou 2, une seule fois"],
  ["1d6!", "On a 6, roll again and add (!! is the same)", "Sur un 6, relancer et ajouter (!! revient au même)"],
  ["1d6!>=5", "The same on a 5 or a 6", "De même sur un 5 ou un 6"],
  ["1d6!p", "Each new throw counts 1 less", "Chaque nouveau lancer compte 1 de moins"],
  ["4d6ekh3", "A 6 gives an extra die; keep three", "Un 6 donne un dé de plus ; en garder trois"],
  ["3d6min2", "Each die counts 2 at least (max: at most)", "Chaque dé vaut au moins 2 (max : au plus)"],
  ["max(1,1d6-3)", "At least 1 (min: at most)", "Au moins 1 (min : au plus)"],
  ["2d6>=8", "1 if the sum reaches 8, else 0", "1 si la somme atteint 8, sinon 0"],
  ["5d10cs>=7", "Count the dice that show 7 or more", "Compter les dés qui font 7 ou plus"],
  ["5d10cs>=7f1", "Each 1 cancels a success", "Chaque 1 annule une réussite"],
  ["2d6[fire]", "A label, shown in the journal", "Une étiquette, reprise dans le journal"],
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
        [
          "In whatever order you write them, dice are rerolled, then explode, then are kept or dropped, and last are counted. Where other dice rollers would read a spelling otherwise, a hint says how it is read here.",
          "Quel que soit l’ordre d’écriture, les dés sont relancés, puis explosent, puis sont gardés ou écartés, et enfin comptés. Si d’autres lanceurs de dés lisent une formule autrement, une remarque précise comment elle est lue ici.",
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
          "Les probabilités sont calculées, et non estimées : l’appli suit toutes les façons dont les dés peuvent tomber, en appliquant les mêmes règles qu’en partie.",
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
      id: "map",
      title: ["How the map measures", "Comment la carte mesure"],
      text: [
        [
          "The map measures what you would otherwise type, and you can change any answer that it gives. The Firefight measures from centre to centre, in metres. The Campaign measures from edge to edge, in centimetres, and 0.5 cm or less is base contact.",
          "La carte mesure ce que vous auriez dû saisir, et chacune de ses réponses peut être corrigée. La Fusillade mesure de centre à centre, en mètres. La Campagne mesure de bord à bord, en centimètres, et deux socles sont au contact à 0,5 cm ou moins.",
          "ruling",
        ],
        [
          "A wall or a closed door stops sight, bullets and movement, though blind fire goes through a door. A screen stops only sight. A window or a fence stops only movement. A low wall stops nothing, but gives cover, as a window does. What is open or destroyed stops nothing.",
          "Un mur ou une porte fermée arrête la vue, les balles et les déplacements, mais le tir au jugé traverse une porte. Un écran n’arrête que la vue. Une fenêtre ou un grillage n’arrête que les déplacements. Un muret n’arrête rien, mais offre un couvert, tout comme une fenêtre. Ce qui est ouvert ou détruit n’arrête rien.",
          "ruling",
        ],
        [
          "Sight is tried between seven points across each base, and one clear line is enough, both ways. A line that touches a wall is stopped. Models do not block sight. In the Campaign, a model watches the half circle that it faces, and a move is checked every 1.5 cm.",
          "La ligne de vue se vérifie entre sept points pris sur la largeur de chaque socle : une seule ligne dégagée suffit, dans les deux sens. Une ligne qui touche un mur est arrêtée. Les figurines ne masquent pas la vue. Dans la Campagne, une figurine surveille le demi-cercle devant elle, et un déplacement est examiné tous les 1,5 cm.",
          "ruling",
        ],
        [
          "Cover is the share of those seven points that is hidden from the shooter's best one. In the Firefight, 25% is a third and 55% is two thirds; a low wall or a window within 1.5 m hides two thirds of what is left. In the Campaign, two points hidden by something within 1.5 cm of the base give partial cover.",
          "Le couvert est la part de ces sept points que le tireur ne voit pas depuis son meilleur angle. Dans la Fusillade, 25 % valent un tiers et 55 % deux tiers ; un muret ou une fenêtre à 1,5 m au plus cache les deux tiers du reste. Dans la Campagne, deux points cachés par un obstacle à 1,5 cm au plus du socle donnent un couvert partiel.",
          "ruling",
        ],
        [
          "In the Firefight, a line of fire is 1 m wide and runs on to a wall or the map's edge. Aimed at another floor, it climbs or falls, and catches only those whom it passes within half a floor of their own; so does covering fire. A runner's cover is judged from the best-placed shooters. One in the open but behind a screen or in a forest is hidden as by bushes, and one behind a closed door as by a wall.",
          "Dans la Fusillade, l’axe de tir fait 1 m de large et file jusqu’à un mur ou au bord de la carte. Vers un autre étage, il monte ou descend, et n’atteint que ceux dont il passe à un demi-étage au plus ; de même pour le tir de couverture. Le couvert d’un coureur se juge depuis les tireurs les mieux placés. À découvert derrière un écran ou en forêt, il est caché comme par des fourrés ; derrière une porte fermée, comme par un mur.",
          "ruling",
        ],
        [
          "A charge lands on the floor that its thrower names, or else on that of the character aimed at. The supplement says nothing of walls. We let a wall, a shut door or a building's floor stop a charge whose first ring is 10 m or less, such as a grenade or a rocket; a larger one goes through. Low walls and windows stop none. The GM can add or remove anyone. Whoever runs from a charge moves on the map, as far as the walls allow, and is measured from there.",
          "Une charge tombe à l’étage que choisit le lanceur, sinon à celui du personnage visé. Le supplément ne dit rien des murs. Nous admettons qu’un mur, une porte fermée ou le plancher d’un bâtiment arrête une charge dont le premier cercle fait 10 m au plus, comme une grenade ou une roquette ; une charge plus forte passe au travers. Murets et fenêtres n’arrêtent rien. Le MJ peut ajouter ou retirer qui il veut. Celui qui fuit une charge se déplace sur la carte, aussi loin que les murs le permettent, et l’on mesure depuis sa nouvelle place.",
          "ruling",
        ],
        [
          "A wall stands on one floor, or on all. A line between two floors is straight, and passes over or under the walls of other floors. Two floors of one building do not see each other. Height counts in a distance: 3 m a floor in the Firefight, and the scenario's storey in the Campaign.",
          "Un mur occupe un seul étage, ou tous. Une ligne entre deux étages va tout droit, et passe au-dessus ou au-dessous des murs des autres étages. On ne se voit pas d’un étage à l’autre d’un même bâtiment. La hauteur compte dans les distances : 3 m par étage dans la Fusillade, et la hauteur d’étage du scénario dans la Campagne.",
          "ruling",
        ],
        [
          "A door or a window that is drawn on a wall takes the place of that part of it. No base stops on another, or on a wall: it goes to the nearest place with room. Nobody walks off an upper floor. A jump or a climb off one ends on the ground, or in the building across.",
          "Une porte ou une fenêtre tracée sur un mur en remplace cette partie. Aucun socle ne s’arrête sur un autre, ni sur un mur : il va à la place libre la plus proche. On ne quitte pas un étage en marchant dans le vide. Un saut ou une escalade qui en part finit au sol, ou dans le bâtiment d’en face.",
          "ruling",
        ],
        [
          "In the Campaign, the active model shoots from where its move ends, or from the last place where the two saw each other. A reacting model fires where it has the other most exposed, and there at the best range for its weapon. The move after a won dodge draws no ARO and sets off no mine.",
          "Dans la Campagne, la figurine active tire de là où finit son déplacement, ou du dernier endroit où les deux se voyaient. Celle qui réagit tire là où l’autre est la plus exposée, et à la meilleure portée pour son arme. Le déplacement qui suit une esquive réussie ne provoque pas d’ORA et ne déclenche aucune mine.",
          "ruling",
        ],
        [
          "A route follows the centre of the base, around walls and impassable ground. It is sought on a grid, so a very narrow gap may be missed. Its length is that of all its legs. A runner goes at half pace on hard ground, and has for each round the worst cover met in it. A machine gun is close in any round in which every runner comes within its 50 m. A route to a place behind a shut door stops at the door. The safest route is the best of a few that are tried, and is never riskier than the quickest.",
          "Un trajet suit le centre du socle, en contournant les murs et le terrain impraticable. Il est cherché sur une grille : un passage très étroit peut lui échapper. Sa longueur est celle de tous ses tronçons. Un coureur va deux fois moins vite en terrain difficile, et l’on retient pour chaque round son plus mauvais couvert. Une mitrailleuse est proche à chaque round où tous les coureurs passent à moins de 50 m d’elle. Un trajet vers un lieu que ferme une porte s’arrête à cette porte. Le trajet le plus sûr est le meilleur de quelques essais, jamais plus risqué que le plus rapide.",
          "ruling",
        ],
        [
          "The threat overlay gives the chance of being hit at least once at each place within an order's moves, if every enemy that earns an ARO there makes the attack likeliest to hit and the model does not answer. It leaves out the way there, mines, and whatever a marker hides.",
          "Le calque de menace donne le risque d’être touché au moins une fois en chaque point accessible en un ordre, si chaque ennemi qui a droit à une ORA porte l’attaque qui a le plus de chances de toucher et que la figurine ne riposte pas. Il ignore le chemin parcouru, les mines et ce que cachent les marqueurs.",
          "ruling",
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
