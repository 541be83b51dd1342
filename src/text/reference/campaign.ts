import { GENERIC_RULES } from "../../stored/campaign/settings.ts";
import { CAMPAIGN_EQUIPMENT } from "./campaign-equipment.ts";
import { CAMPAIGN_KIT } from "./campaign-kit.ts";
import { CAMPAIGN_MACHINES } from "./campaign-machines.ts";
import { profileTable, terrainTable } from "./campaign-tables.ts";
import { DEPLOYMENT } from "./deployment.ts";
import { settingsTable, withSettings } from "./infinity-tables.ts";
import type { Chapter, Section } from "./section.ts";

const { mistOn, storeyHeight, ceiling, retreatAt } = GENERIC_RULES;

const TABLE: readonly Section[] = [
  {
    id: "scenario-rules",
    title: ["Generic rules and scenarios", "Règles génériques et scénarios"],
    text: [
      [
        "These rules hold in every scenario that does not say otherwise, and come before the core rules. A scenario can change the settings below; for anything else, override the app's refusal or edit the piece.",
        "Ces règles valent tant que le scénario ne dit pas le contraire, et priment sur les règles de base. Un scénario peut changer les réglages ci-dessous ; pour le reste, passez outre au refus de l’appli ou modifiez la fiche.",
      ],
    ],
    table: settingsTable(GENERIC_RULES),
  },
  {
    id: "end-of-game",
    title: ["The end of the game", "Fin de partie"],
    text: [
      [
        "A player is out of orders when all their models are unconscious, dead or glued, and no marker on the table hides another. The game then ends, unless that player wants to play on.",
        "Un joueur est à court d’ordres quand il ne lui reste que des figurines inconscientes, mortes ou engluées, et qu’aucun marqueur n’en cache une autre. La partie prend alors fin, à moins qu’il ne veuille continuer.",
      ],
      [
        `The app checks after each order, and asks that player once. A model yet to arrive keeps its side in the game. Losing over ${retreatAt}% of a force starts a retreat, and does not end the game.`,
        `L’appli vérifie après chaque ordre, et ne pose la question qu’une fois. Une figurine qui n’est pas encore arrivée maintient son camp en jeu. Au-delà de ${retreatAt} % de pertes, un camp bat en retraite, sans que la partie s’arrête.`,
        "ruling",
      ],
    ],
  },
  {
    id: "terrain",
    title: ["Terrain", "Les types de terrain"],
    text: [
      [
        "Streets and plains are level ground. A ring of trees marks a forest, and a carpet base under it a dense one; both give cover to the models inside. A boulder's vertical faces cannot be climbed, except with Climbing Plus, which ignores the penalty. That skill is no help on a bunker's grassy roof.",
        "Rues et plaines sont du terrain plat. Un cercle d’arbres délimite une forêt, dense s’il repose sur un socle de moquette ; l’une et l’autre mettent à couvert ceux qui s’y trouvent. Les parois verticales d’un gros rocher ne s’escaladent pas, sauf avec Escalader Plus, qui en ignore les malus. Cette compétence ne sert à rien sur le toit herbeux d’un bunker.",
      ],
      [
        `A canal's banks need no jump: only its water is difficult. River craft go freely on a mangrove's waters. With a mangrove, roll as the game starts: on ${mistOn} or less, mist worsens visibility by one step everywhere.`,
        `On circule sur les bords d’un canal sans avoir à sauter : seule l’eau est difficile. Dans la mangrove, les transports fluviaux naviguent sans gêne. Faites-y un jet en début de partie : sur ${mistOn} ou moins, la brume fait perdre un cran de visibilité à toute la table.`,
      ],
      [
        "That roll is one d20. In the mist, normal visibility is low, and low is zero.",
        "Ce jet se fait sur un d20. Dans la brume, la visibilité normale devient réduite, et la visibilité réduite, nulle.",
        "ruling",
      ],
      [
        "A model or a piece of equipment that ends up where it may not go is destroyed, such as a remote in very difficult water.",
        "Une figurine ou un équipement qui se retrouve dans un milieu qui lui est interdit est détruit : c’est le sort d’un DCD en terrain aquatique très difficile.",
      ],
      [
        "The rules mention such water but list none, so we add deep water: very difficult, aquatic, and closed to remotes.",
        "Les règles évoquent un tel terrain sans le décrire. Nous ajoutons donc l’eau profonde : très difficile, aquatique et interdite aux DCD.",
        "ruling",
      ],
    ],
    table: terrainTable,
  },
  {
    id: "special-actions",
    title: ["Special actions", "Les actions spéciales"],
    text: [
      [
        "Opening a door and picking up a small object are movement skills. Operating a device and lifting a large object are short skills. None of them is an ARO. Dropping something is free, even in an ARO, and leaves room for another action.",
        "Ouvrir une porte et ramasser un petit objet sont des compétences de mouvement ; actionner un dispositif et ramasser un gros objet, des compétences courtes. Aucune n’est permise en ORA. Lâcher est gratuit, même en ORA, et n’empêche pas de faire autre chose.",
      ],
      [
        "Opening a door, getting out of a vehicle and lifting take effect once declared, so the same order can go through, walk on or load.",
        "Ouvrir une porte, descendre d’un véhicule ou soulever un objet prend effet dès la déclaration : le même ordre permet de passer, de repartir ou de charger.",
        "ruling",
      ],
      [
        "A model carries any number of small objects, unhindered. A TAG is too clumsy to carry any, but its pilot can step out, gather them and climb back in.",
        "On porte sans gêne autant de petits objets qu’on veut. Un TAG est trop malhabile pour cela, mais son pilote peut descendre les ramasser, puis remonter.",
      ],
      [
        "Nobody carries more than one large object. The bearer is limited to short movement skills with no roll, its only ARO is a dodge at −3, and its MOV is halved if its PH is under 13. A TAG carries one and acts as usual.",
        "Nul ne porte plus d’un gros objet. Le porteur se limite aux compétences courtes de mouvement sans jet, n’a d’autre ORA qu’une esquive à −3, et perd la moitié de son MOV s’il a moins de 13 en PH. Un TAG, lui, agit comme si de rien n’était.",
      ],
      [
        "The halved MOV is not rounded, and a TAG keeps all its AROs. A crate is a large object. A model that goes down drops what it carries.",
        "Ce demi-MOV ne s’arrondit pas, et un TAG conserve tous ses ORA. Une caisse est un gros objet. Une figurine mise hors de combat lâche ce qu’elle porte.",
        "ruling",
      ],
      [
        "A pilot gets out or in with a short movement skill. Outside, it is a separate model, and the empty TAG is immobile. If the roster has no profile for it, it borrows the armed civilian's.",
        "Le pilote sort ou remonte par une compétence courte de mouvement. Dehors, c’est une figurine à part entière, au profil de civil combattant si l’effectif ne lui en donne pas d’autre, et le TAG vide reste immobile.",
        "ruling",
      ],
      [
        "A locked door does not open by hand: break it, or operate the console that it is linked to. A console or a device unlocks and opens or shuts its doors and cabinets, frees its prisoners, and disables whatever else it controls.",
        "Une porte sous clé ne s’ouvre pas à la main : il faut la détruire ou actionner le pupitre auquel elle est reliée. Un pupitre ou un dispositif déverrouille ses portes et ses armoires, les ouvre ou les ferme, libère ses prisonniers et met hors service tout ce qu’il commande d’autre.",
        "ruling",
      ],
    ],
  },
  {
    id: "scenery",
    title: ["Scenery", "Les éléments de décor"],
    text: [
      [
        "Only AP, DA, EXP, Monofilament and close-combat weapons harm scenery, and AP halves its ARM only when the attack is DA or EXP too. An armoured hatch yields to nothing but AP+EXP. Reinforced walls belong to military or guarded sites, and security doors to cells.",
        "Seuls l’AP, le DA, l’EXP, le monofilament et les armes CC entament le décor, et l’AP ne divise son BLI par deux que combiné au DA ou à l’EXP. Une trappe blindée ne cède qu’à l’AP+EXP. Les murs renforcés sont ceux des sites militaires ou protégés ; les portes de sécurité, celles des cellules.",
      ],
      [
        "A fence has no profile. Cutting it removes one section.",
        "Un grillage n’a pas de profil. Le découper en retire une section.",
      ],
      [
        "Anyone can cut it with a long skill; an AP or monofilament close-combat weapon makes that a short one.",
        "N’importe qui le découpe par une compétence longue ; avec une arme CC AP ou monofilament, une courte suffit.",
        "ruling",
      ],
      [
        "A holographic gate is sensitive to E/M. A hacker opens or shuts it by hacking, and an engineer in contact, in person or through a Servant.",
        "Le portail holographique est sensible à l’E/M. Un hacker l’ouvre ou le ferme par piratage ; un ingénieur, au contact, en personne ou par son Serviteur.",
      ],
      [
        "The engineer rolls plain WIP, since tools care nothing for BTS. A gate disabled by E/M stands open until it is repaired.",
        "L’ingénieur fait un simple jet de VOL : la PB ne gêne pas ses outils. Mis hors service par l’E/M, le portail reste ouvert jusqu’à sa réparation.",
        "ruling",
      ],
      [
        "Scenery, fixtures and vehicles are never unconscious: 0 STR destroys them, as does one failed save or critical from Monofilament. What has no BTS is immune to attacks saved on it. The limits on weapons and on AP protect scenery alone.",
        "Décors, éléments fixes et véhicules ne tombent pas inconscients : ils sont détruits à 0 STR, ou dès un échec ou un critique face au monofilament. Ce qui n’a pas de PB est insensible aux attaques qui demandent un jet de PB. Les restrictions sur les armes et sur l’AP ne protègent que le décor.",
        "ruling",
      ],
    ],
    table: profileTable(
      "perimeter-wall",
      "building-wall",
      "reinforced-wall",
      "watchtower",
      "door",
      "security-door",
      "holo-gate",
      "crate",
      "armoured-hatch",
    ),
  },
  {
    id: "buildings",
    title: ["Buildings", "Les bâtiments"],
    text: [
      [
        "Where there are no stairs, a model whose base lines up with the opening changes floor with a short movement skill.",
        "Faute d’escalier, une figurine dont le socle est dans l’axe de l’ouverture change d’étage par une compétence courte de mouvement.",
      ],
      [
        "Unless its sheet or the scenario says otherwise, a building's top floor is floor 3, roof included, and a watchtower's is floor 1.",
        "Sauf indication de sa fiche ou du scénario, le dernier niveau d’un bâtiment est le troisième, toit compris, et celui d’un mirador est le premier.",
        "ruling",
      ],
      [
        "A floor that loses 2 of its 4 walls comes down with all those above it. Each model there takes an AP+DA hit at damage 15, and equipment is destroyed.",
        "Un étage qui perd 2 de ses 4 murs s’écroule et entraîne ceux du dessus. Chaque figurine y subit une touche AP+DA de dommage 15, et les équipements sont détruits.",
      ],
      [
        ...withSettings(
          `Models end at ground level, with no fall on top of that hit; a Servant counts as equipment. Those on a destroyed watchtower do fall. For falls, a floor is ${storeyHeight} cm high.`,
          `Les figurines se retrouvent au sol, sans chute en plus de cette touche ; un Serviteur compte comme un équipement. Celles d’un mirador détruit tombent, en revanche. Pour les chutes, un étage mesure ${storeyHeight} cm.`,
          "storeyHeight",
        ),
        "ruling",
      ],
    ],
  },
];

const INDOORS: Section = {
  id: "indoors",
  title: ["Indoor scenarios", "Les scénarios en intérieur"],
  text: [
    [
      "TAGs and motorcycles are barred. Unless the scenario gives them a use, Airborne Deployment, Mechanised Deployment, Infiltration and Forward Observer do not exist, and so neither do guided shots.",
      "TAG et motos sont interdits. Sauf si le scénario leur prévoit un usage, Déploiement aéroporté, Déploiement mécanisé, Infiltration et Observateur d’artillerie n’existent pas, ni donc le tir guidé.",
    ],
    [
      `The ceiling is at ${ceiling} cm, and whatever stands above it is ignored. Nothing that tall can be climbed or crossed, so palisades, crates and one-storey buildings can serve as partitions. There is no parabolic fire.`,
      `Le plafond est à ${ceiling} cm, et l’on ignore tout ce qui dépasse. Rien de cette hauteur ne s’escalade ni ne se franchit : palissades, caisses et bâtiments de plain-pied peuvent donc servir de cloisons. Aucun tir parabolique n’est possible.`,
    ],
    [
      "A direct template that meets a wall before half its length backfires: the shooter takes one hit from its own weapon. The table's edges are walls, unless the scenario says otherwise.",
      "Un gabarit direct qu’un mur arrête avant la mi-longueur provoque un retour de flamme : le tireur subit une touche de sa propre arme. Sauf mention contraire, les bords de table comptent comme des murs.",
    ],
    [
      "Walls and shut doors stop a zone of control: two models must be within 20 cm and joined by a path inside that radius. A closed room is thus cut off until a door opens. Hackers keep their full 20 cm for hacking.",
      "Murs et portes closes arrêtent la ZdC : il faut être à 20 cm au plus, et reliés par un chemin qui tienne dans ce rayon. Une salle fermée est donc isolée tant qu’on n’en ouvre pas une porte. Pour pirater, les hackers gardent leurs 20 cm entiers.",
    ],
    [
      "Backfire is measured along the template's centre line. The path may be of any length, so long as it stays inside the circle. Nobody reaches an upper floor, even by grapple, and airborne troops deploy with the rest.",
      "Le retour de flamme se mesure dans l’axe du gabarit. Peu importe la longueur du chemin, pourvu qu’il reste dans le cercle. On ne monte à aucun étage, même au grappin, et les troupes aéroportées se déploient avec les autres.",
      "ruling",
    ],
  ],
};

export const CAMPAIGN: Chapter = {
  id: "campaign",
  title: ["The Campaign", "La Campagne"],
  sections: [...TABLE, ...DEPLOYMENT, ...CAMPAIGN_MACHINES, ...CAMPAIGN_KIT, ...CAMPAIGN_EQUIPMENT, INDOORS],
};
