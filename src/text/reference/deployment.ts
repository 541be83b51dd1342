import { UNSURE_RULES } from "../../stored/campaign/settings.ts";
import { withSettings } from "./infinity-tables.ts";
import type { Section } from "./section.ts";

const { infiltrationStep, infiltrationPenalty, superiorInfiltration, jumpScatter } = UNSURE_RULES;

export const DEPLOYMENT: readonly Section[] = [
  {
    id: "deployment",
    title: ["Deployment", "Le déploiement"],
    text: [
      [
        "Each force starts in a zone 30 cm deep along its own edge of the table, facing the other's. A scenario may state other edges and depths, or none.",
        "Chaque force commence dans une zone de 30 cm de profondeur le long de son bord de table, face à celle de l’adversaire. Un scénario peut fixer d’autres bords et d’autres profondeurs, ou aucun.",
      ],
      [
        "With Mechanised Deployment, troopers may start as far as the middle of the table, all within 20 cm of one of them.",
        "Avec le Déploiement mécanisé, les combattants peuvent commencer jusqu’au milieu de la table, tous à 20 cm au plus de l’un d’eux.",
      ],
      [
        "A Minelayer starts with one of its mines on the table, as a marker, within 20 cm. That counts as one use of them.",
        "Un Poseur de mines commence avec une de ses mines sur la table, sous un marqueur, à 20 cm au plus. Cela compte pour une utilisation.",
      ],
      [
        "The whole base must be in the zone. Troopers that have no place when the game begins are put in their zone.",
        "Tout le socle doit tenir dans la zone. Les combattants sans place au début de la partie sont posés dans leur zone.",
        "ruling",
      ],
    ],
  },
  {
    id: "infiltration",
    title: ["Infiltration", "L’Infiltration"],
    text: [
      [
        "An infiltrator deploys anywhere in its own half of the table. Beyond the middle, it must pass a PH roll that worsens with distance.",
        "Un infiltré se déploie où il veut dans sa moitié de table. Au-delà du milieu, il doit réussir un jet de PH, d’autant plus dur qu’il va loin.",
      ],
      [
        ...withSettings(
          `The first ${infiltrationStep} cm take a plain roll, and each further band as long adds −${-infiltrationPenalty}. A trooper that fails is revealed.`,
          `Les premiers ${infiltrationStep} cm demandent un jet simple, et chaque tranche égale de plus ajoute −${-infiltrationPenalty}. Un combattant qui échoue est révélé.`,
          "infiltrationStep",
          "infiltrationPenalty",
          "failedInfiltratorShows",
        ),
        "unsure",
      ],
      [
        ...withSettings(
          `Inferior Infiltration rolls anywhere outside its zone. Superior Infiltration rolls at +${superiorInfiltration}.`,
          `L’Infiltration inférieure demande un jet partout hors de sa zone. L’Infiltration supérieure donne +${superiorInfiltration} au jet.`,
          "inferiorAlwaysRolls",
          "superiorInfiltration",
        ),
        "unsure",
      ],
      [
        "Nobody infiltrates into the enemy's zone. A trooper that fails starts at the nearest free place in its own. On a map, the rolls are made as the game begins.",
        "Nul ne s’infiltre dans la zone adverse. Un combattant qui échoue commence à la place libre la plus proche dans la sienne. Sur une carte, les jets se font au début de la partie.",
        "ruling",
      ],
    ],
  },
  {
    id: "hidden-deployment",
    title: ["Hidden deployment", "Le déploiement caché"],
    text: [
      [
        "A trooper with TO Camouflage may deploy hidden. Its place is noted in secret; it has no marker on the table and gives no order until it appears.",
        "Un combattant doté du Camouflage TO peut se déployer caché. Sa place est notée en secret ; il n’a pas de marqueur sur la table et ne donne aucun ordre tant qu’il n’est pas apparu.",
      ],
      [
        "In its player's turn it appears as a marker, with an order that it alone may use. To take an ARO, it shows itself. Its player is asked after each enemy skill, seen or not, since asking less would tell where it is.",
        "Pendant le tour de son joueur, il apparaît sous un marqueur, avec un ordre qui ne sert qu’à lui. Pour un ORA, il se montre. Son joueur est consulté après chaque compétence adverse, vue ou non : le consulter moins trahirait sa place.",
        "ruling",
      ],
    ],
  },
  {
    id: "airborne",
    title: ["Airborne Deployment", "Le Déploiement aéroporté"],
    text: [
      [
        "An airborne trooper starts off the table and gives no order. It enters with an order of its own, as a long skill, and draws AROs where it lands.",
        "Un combattant aéroporté commence hors de la table et ne donne aucun ordre. Il entre avec son propre ordre, par une compétence longue, et provoque les ORA là où il se pose.",
      ],
      [
        "A Parachutist comes in by an edge chosen before the game, and Airborne Infiltration by any edge. A Combat Jump lands anywhere on a PH roll, and scatters if that fails.",
        "Un Parachutiste arrive par un bord choisi avant la partie, et l’Infiltration aérienne par n’importe quel bord. Un Saut de combat se pose n’importe où sur un jet de PH, et dévie en cas d’échec.",
      ],
      [
        ...withSettings(
          `A failed jump scatters ${jumpScatter} cm for each point of failure, in the direction of the die's last digit.`,
          `Un saut raté dévie de ${jumpScatter} cm par point d’échec, dans la direction du dernier chiffre du dé.`,
          "jumpScatter",
        ),
        "unsure",
      ],
      [
        "On a map, direction 1 is north and the others follow clockwise; a scatter stops short of the table's edge and of impassable ground. A Parachutist that has chosen no edge takes the one to its left. Any other airborne trooper may walk in by any edge.",
        "Sur une carte, la direction 1 est le nord et les autres suivent en sens horaire ; la dispersion s’arrête avant le bord de la table ou un terrain infranchissable. Un Parachutiste qui n’a choisi aucun bord prend celui de sa gauche. Tout autre aéroporté peut entrer par n’importe quel bord.",
        "ruling",
      ],
    ],
  },
];
