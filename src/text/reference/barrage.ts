import type { Detail } from "../../dice/fact.ts";
import { distributionOf } from "../../odds/enumerate.ts";
import {
  COVER_MODIFIERS,
  COVERS,
  type Exposure,
  GUN_RANGES,
  LIGHT_FIRE_ROUNDS,
  MACHINE_GUNS,
  underFire,
} from "../../rules/barrage/blind-fire.ts";
import { DENSITIES, DENSITY_TABLE } from "../../rules/barrage/density.ts";
import "../words/barrage.ts";
import { chance } from "./cells.ts";
import type { Chapter } from "./section.ts";

const EXPOSED = COVERS.filter((cover) => cover in COVER_MODIFIERS);
const COVER_NAMES = EXPOSED.map((cover) => ({ tag: `cover.${cover}` }));

/** The chance that one test hits, in each degree of cover. */
const risks = (fire: Omit<Exposure, "cover">): Detail[] =>
  EXPOSED.map((cover) =>
    chance(distributionOf((dice) => underFire({ ...fire, cover }, "")(dice, LIGHT_FIRE_ROUNDS)).atLeast(1)),
  );

export const BARRAGE: Chapter = {
  id: "barrage",
  title: ["Running under fire", "Courir sous la mitraille"],
  sections: [
    {
      id: "density",
      title: ["Density of fire", "La densité des tirs"],
      text: [
        [
          "This aid, adapted from FASA's Behind Enemy Lines, suits any role-playing game. It settles the unaimed fire that fills the air between two sides. Start from how many are firing, and how many rounds of 10 seconds each takes to empty a magazine.",
          "Cette aide de jeu, adaptée de Behind Enemy Lines (FASA), convient à tout jeu de rôle. Elle règle les tirs au jugé qu’échangent deux camps. Comptez d’abord les tireurs, puis le nombre de rounds de 10 secondes qu’il faut à chacun pour vider un chargeur.",
        ],
        [
          "Go up one bracket of shooters when over half of them fire automatic weapons, and down one when they are untrained. Work it out again as they fall or run out of ammunition.",
          "Montez d’une catégorie quand les armes automatiques équipent plus de la moitié des tireurs ; descendez d’une catégorie pour des combattants improvisés. La densité se revoit au fil des pertes et à mesure que les munitions s’épuisent.",
        ],
        [
          "The two shifts add up, and stop at the table's edge. A rate between two columns takes the nearer, or the faster on a tie; one beyond the table takes its last column on that side.",
          "Les deux décalages s’additionnent, sans sortir du tableau. Une cadence entre deux colonnes prend la plus proche, ou la plus rapide à égalité ; hors du tableau, elle prend la colonne du bord.",
          "ruling",
        ],
        [
          "Several groups count as one: all those still firing, at their mean number of magazines a round, and untrained if more than half of them are. After each test, magazines run down and losses are taken off. With no shooter left, there is no blind fire.",
          "Plusieurs groupes n’en font qu’un : on compte tous ceux qui tirent encore, à leur consommation moyenne de chargeurs par round, et ils sont peu entraînés si plus de la moitié le sont. Après chaque jet, on décompte les munitions et les pertes. Sans tireur, plus de tir au jugé.",
          "ruling",
        ],
      ],
      table: (pick) => [
        [pick("Shooters", "Tireurs"), ...DENSITY_TABLE.columns.map((rounds) => ({ tag: "cell.rounds", rounds }))],
        ...DENSITY_TABLE.rows.map(({ from, cells }, row) => {
          const next = DENSITY_TABLE.rows[row + 1];
          return [next ? `${from}–${next.from - 1}` : `${from}+`, ...cells.map((cell) => ({ tag: `density.${cell}` }))];
        }),
      ],
    },
    {
      id: "blind-fire",
      title: ["Blind fire and cover", "Tir au jugé et couvert"],
      text: [
        [
          "Roll 2d6 for each character. Light fire, a stray shot now and then, hits on 11 or more, and is rolled only once for every two rounds spent wholly in the open. Medium fire, steady but spaced out, hits on 11 or more every round, with −1 in one-third cover.",
          "On lance 2d6 par personnage. Un tir faible, fait de coups isolés, touche à 11 ou plus, et ne se joue qu’une fois pour deux rounds passés tout à fait à découvert. Un tir moyen, régulier sans être nourri, touche à 11 ou plus à chaque round, avec −1 pour qui est abrité au tiers.",
        ],
        [
          "Dense fire, kept up from prepared positions, hits on 9 or more every round, with −1 in one-third cover and −3 in two-thirds cover.",
          "Un tir dense, entretenu depuis des positions préparées, touche à 9 ou plus à chaque round, avec −1 pour qui est abrité au tiers et −3 aux deux tiers.",
        ],
        [
          "Under very dense fire, someone in the open takes one impact from 5, two from 8 and three from 10. Cover keeps it to one impact: from 8 at one third, and from 10 at two thirds.",
          "Sous un tir très dense, on prend à découvert un impact dès 5, deux dès 8 et trois dès 10. À couvert, on n’en prend jamais qu’un : dès 8 au tiers, dès 10 aux deux tiers.",
        ],
        [
          "One-third cover is crouching, kneeling, or standing partly behind a wall, a door or a window; hits land on the many parts left exposed. Two-thirds cover stops direct fire and leaves a third of the body showing, so hits tend to be high.",
          "On est abrité au tiers quand on se baisse, qu’on s’agenouille ou qu’un mur, une porte ou une fenêtre masque un peu du corps : les balles frappent ce qui dépasse. Aux deux tiers, l’abri arrête un tir direct et ne laisse voir qu’un tiers du corps, le plus souvent le haut.",
        ],
        [
          "Someone hidden by what bullets go through (bushes, tall grass, a fence, shutters, a thin door) is hit on 9 or more, as under dense fire. Behind what stops them except from close by (a thick door, a wall, a floor or a ceiling), it takes 11 or more, as under medium fire.",
          "Un personnage caché par ce que les balles traversent (fourrés, hautes herbes, palissade, volets, porte mince) est touché à 9 ou plus, comme sous un tir dense. Derrière ce qui ne cède que de près (porte épaisse, mur, plancher, plafond), il faut 11 ou plus, comme sous un tir moyen.",
        ],
        [
          "Those two numbers hold whatever the density, with no modifier for cover. Full cover is never hit. Two-thirds cover gives −3 under medium fire too, which then cannot hit. Very dense fire has no modifier, and its impacts do not add up. Any round not spent in the open under light fire restarts its count of two.",
          "Ces deux seuils valent pour toute densité, sans modificateur de couvert. Entièrement abrité, on n’est jamais touché. Le −3 des deux tiers vaut aussi sous un tir moyen, qui ne peut alors plus toucher. Le tir très dense n’a pas de modificateur, et ses paliers ne se cumulent pas. Tout round qui n’est pas passé à découvert sous un tir faible remet à zéro le compte des deux rounds.",
          "ruling",
        ],
      ],
      table: (pick) => [
        [pick("Hit by one test", "Touché sur un jet"), ...COVER_NAMES],
        ...DENSITIES.map((density) => [{ tag: `density.${density}` }, ...risks({ density })]),
      ],
    },
    {
      id: "machine-guns",
      title: ["Machine guns", "Les mitrailleuses"],
      text: [
        [
          "When machine guns sweep ground that smoke, darkness, plants or the lie of the land hide from their gunners, everyone there rolls another 2d6 each round, on top of aimed and blind fire. One-third cover gives −1, and two-thirds cover −3.",
          "Quand des mitrailleuses balaient un terrain que la fumée, la nuit, la végétation ou le relief dérobent à leurs servants, aux tirs directs et au tir au jugé s’ajoute un jet de 2d6 par personnage et par round. Ce jet est à −1 pour qui est abrité au tiers, à −3 aux deux tiers.",
        ],
        [
          "From 8, the runner takes 1d6−3 impacts, and at least one. If the runners are all within 50 m of a gun and are its main target, they take 1d6−2 impacts from 6.",
          "Dès 8, le coureur prend 1d6−3 impacts, et toujours au moins un. Si tous sont à moins de 50 m d’une mitrailleuse qui les prend pour cible principale, c’est 1d6−2 impacts dès 6.",
        ],
        [
          "There is one roll however many guns fire, made after the blind fire. Under 50 m, cover counts the same and a hit is still at least one impact. Concealment is no help.",
          "On ne fait qu’un jet, après celui du tir au jugé, quel que soit le nombre de mitrailleuses. À moins de 50 m, le couvert compte de même et l’on prend toujours au moins un impact. Être caché ne sert à rien.",
          "ruling",
        ],
      ],
      table: (pick) => [
        [pick("Hit by one test", "Touché sur un jet"), "Impacts", ...COVER_NAMES],
        ...GUN_RANGES.map((machineGun) => [
          { tag: `gun.${machineGun}` },
          `1d6−${MACHINE_GUNS[machineGun].less}`,
          ...risks({ density: undefined, machineGun }),
        ]),
      ],
    },
    {
      id: "crossing",
      title: ["Time, crossings and wounds", "Durée, traversée et blessures"],
      text: [
        [
          "While anyone runs under fire, the barrage has the last turn of each round, and playing it starts the next, even out of turn. It is also the turn of those who run or fire in it: their stuns wear off then, and they may still act out of turn.",
          "Tant que quelqu’un court sous le feu, la mitraille joue en dernier à chaque tour ; la jouer, même en avance, ouvre le tour suivant. C’est aussi le tour de ceux qui courent ou qui mitraillent : leur étourdissement se dissipe alors, et ils peuvent toujours agir hors de leur tour.",
          "ruling",
        ],
        [
          "Characters at the table can fire the barrage. They form one group for each weapon in hand, automatic if it fires bursts, and empty a magazine in 3 rounds unless the GM says otherwise. Those rounds come off their sheets, and whoever falls leaves the group. Heavy weapons take no part.",
          "Des personnages de la table peuvent mitrailler. Ils forment un groupe par arme en main, automatique si elle tire en rafale, et vident un chargeur en 3 rounds, sauf avis du MJ. Ces munitions sont retirées de leurs fiches, et qui tombe quitte le groupe. Les armes lourdes n’y prennent pas part.",
          "ruling",
        ],
        [
          "Without a map, a runner covers their pace each round, whatever their cover. They take that round's fire, and stop running once they are across.",
          "Sans carte, un coureur avance de son allure à chaque round, quel que soit son couvert. Il essuie le tir de ce round, et cesse de courir une fois la traversée finie.",
          "ruling",
        ],
        [
          "If your game's round is not 10 seconds, give its length. The app keeps a clock and rolls each time that 10 more seconds have gone by, so a round may bring no test, or several.",
          "Si le round de votre jeu ne dure pas 10 secondes, indiquez sa durée. Le temps se cumule, et un jet tombe toutes les 10 secondes révolues : un round peut donc n’en compter aucun, ou plusieurs.",
          "ruling",
        ],
        [
          "A crossing is planned as legs, each with its rounds and its cover. Its odds are exact, and follow the shooters as they fall and run dry. Each runner rolls alone, so the larger the squad, the less likely that all get through untouched.",
          "Une traversée se prépare par tronçons, chacun avec sa durée et son couvert. Les chances affichées sont exactes, et tiennent compte des pertes et des munitions des tireurs. Chaque coureur a ses propres jets : plus l’escouade est nombreuse, moins elle a de chances de passer indemne.",
        ],
        [
          "What an impact does is up to your game. For a character with a sheet, a setting turns each one, a machine gun's included, into the stray-bullet tests of the largest group's weapon, in its shortest burst if that group fires bursts. With no shooter left, they are those of a machine gun's short burst.",
          "L’effet d’un impact dépend de votre jeu. Pour un personnage doté d’une fiche, un réglage change chaque impact, même de mitrailleuse, en jets de balles perdues : ceux de l’arme du groupe le plus nombreux, dans sa rafale la plus courte s’il tire en rafale. S’il ne reste aucun tireur, ce sont ceux d’une rafale courte de mitrailleuse.",
          "ruling",
        ],
      ],
    },
  ],
};
