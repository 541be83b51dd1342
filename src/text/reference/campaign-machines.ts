import { TEMPLATE_SIZES } from "../../rules/infinity/weapons.ts";
import { GENERIC_RULES } from "../../stored/campaign/settings.ts";
import { profileTable } from "./campaign-tables.ts";
import { withSettings } from "./infinity-tables.ts";
import type { Section } from "./section.ts";

const { cameraDiscovers } = GENERIC_RULES;
const TRIGGER = TEMPLATE_SIZES.circular / 2;

const VEHICLES: readonly Section[] = [
  {
    id: "vehicles",
    title: ["Vehicles", "Les véhicules"],
    text: [
      [
        "Getting in or out is a short movement skill, and can be an ARO. A jeep and an ADAV seat 4, and a river shuttle 5. In the last two, a seat holds two crates.",
        "Monter ou descendre est une compétence courte de mouvement, permise en ORA. La jeep et l’ADAV ont 4 places, la navette fluviale 5. Dans l’ADAV et la navette, une place vaut deux caisses.",
      ],
      [
        "Crates take the same room in a jeep, and loading one is a short movement skill. Any weapon can harm a vehicle, and AP halves its ARM. E/M immobilises a sensitive one until an engineer repairs it.",
        "Les caisses prennent la même place dans une jeep, et en charger une est une compétence courte de mouvement. Toute arme peut endommager un véhicule, et l’AP divise son BLI par deux. S’il y est sensible, l’E/M l’immobilise jusqu’à ce qu’un ingénieur le répare.",
        "ruling",
      ],
    ],
    table: profileTable("jeep", "adav", "rescue-shuttle", "river-shuttle"),
  },
  {
    id: "jeep",
    title: ["The jeep", "La jeep"],
    text: [
      [
        "It takes only models on small bases, and moves on its driver's orders. Equipment, such as a Servant or a CrazyKoala, cannot drive. The driver cannot both drive and shoot in one order, and keeps its link to a Synchronised model that stays in range.",
        "Réservée aux figurines sur petit socle, elle roule avec les ordres de son conducteur. Un équipement, Serviteur ou koala, ne prend pas le volant. Le conducteur doit choisir, à chaque ordre, entre rouler et tirer ; il garde la liaison avec un Synchronisé resté à portée.",
      ],
      [
        "Passengers can be attacked. They have cover and cannot dodge, and what the cover stops hits the jeep.",
        "On peut attaquer les passagers. Ils sont à couvert mais ne peuvent pas esquiver, et ce que le couvert arrête, c’est la jeep qui l’encaisse.",
      ],
      [
        "The jeep takes one hit for each die that misses only through the −3, and one for each save that passes only through the +3. A small base is 25 mm at most, and no remote or Synchronised model drives.",
        "La jeep subit une touche par dé raté du seul fait du −3, et une par sauvegarde réussie grâce au seul +3. Un petit socle fait 25 mm au plus, et ni un DCD ni un Synchronisé ne conduit.",
        "ruling",
      ],
      [
        "If it is destroyed, each passenger dodges with its own ARM as a penalty, −6 for ARM 6, or takes a hit at damage 8.",
        "Si elle est détruite, chaque passager tente une esquive diminuée de son propre BLI, soit −6 pour 6 de BLI, sous peine d’une touche de dommage 8.",
      ],
      [
        "That dodge, from a jeep or a river shuttle, is a PH roll with no other modifier. An unconscious or immobilised passenger simply takes the hit.",
        "Cette esquive, en jeep comme en navette fluviale, est un jet de PH sans autre modificateur. Un passager inconscient ou immobilisé subit la touche d’office.",
        "ruling",
      ],
    ],
  },
  {
    id: "adav",
    title: ["The ADAV", "L’ADAV"],
    text: [
      [
        "It comes with a pilot. The transport version takes nobody, but any number of crates. A hacker can immobilise it. If it is destroyed, so is everyone and everything aboard.",
        "Il a son propre pilote. La version de transport n’embarque personne, mais emporte des caisses sans limite. Un hacker peut l’immobiliser. S’il est détruit, passagers et cargaison disparaissent avec lui.",
      ],
      [
        "Starting the engines takes a whole order. Taking off takes another, in a later turn; it rises straight up, and may draw AROs.",
        "Démarrer les moteurs prend un ordre complet. Décoller en prend un autre, à un tour ultérieur ; l’appareil s’élève à la verticale et s’expose aux ORA.",
      ],
      [
        "If it survives them and is not immobilised, it leaves the table with all that it holds.",
        "S’il y survit sans être immobilisé, il quitte la table avec tout ce qu’il transporte.",
        "ruling",
      ],
    ],
  },
  {
    id: "rescue-shuttle",
    title: ["The rescue shuttle", "La navette de secours"],
    text: [
      [
        "Once the distress beacon is on, the defender picks a landing place in secret, and must tell the attacker only if the call was overheard. The shuttle comes straight down as the defender's next turn begins, and goes straight up as it ends.",
        "Sitôt la balise de détresse activée, le défenseur choisit en secret le point d’atterrissage, qu’il ne révèle que si l’appel a été écouté. La navette se pose à la verticale au début de son prochain tour, et repart de même à la fin.",
      ],
      [
        "The attacker always has AROs as it leaves, but as it lands only after overhearing the call. Hacking strips it of its ODD, and can do nothing more.",
        "L’attaquant a toujours ses ORA au départ ; à l’arrivée, seulement s’il a écouté l’appel. La pirater la prive de son DDO, et rien de plus.",
      ],
      [
        "A hacker listens in by hacking a working relay before the call. If none has, the app asks whether it was overheard some other way. On a table that has relays, the beacon needs one of them working.",
        "Pour écouter, un hacker pirate un relais en état de marche avant l’appel. À défaut, l’appli demande si l’appel a été surpris autrement. Si la table compte des relais, la balise a besoin que l’un d’eux fonctionne.",
        "ruling",
      ],
      [
        "The shuttle stays for that one turn. It has room for everyone, and those aboard are lost if it is destroyed.",
        "La navette ne reste que ce tour-là. Il y a de la place pour tous, mais sa destruction ne laisse aucun survivant.",
        "ruling",
      ],
    ],
  },
  {
    id: "river-shuttle",
    title: ["The river shuttle", "La navette fluviale"],
    text: [
      [
        "River or sea, it has its own pilot and moves on water alone. If it is destroyed, each passenger dodges or takes a hit at damage 8, and whatever cannot be in that water is lost.",
        "Fluviale ou maritime, elle a son pilote et ne quitte pas l’eau. Si elle est détruite, chaque passager esquive ou subit une touche de dommage 8, et tout ce qui n’a pas le droit d’aller dans cette eau est perdu.",
      ],
    ],
  },
];

const FIXTURES: readonly Section[] = [
  {
    id: "fixtures",
    title: ["Relays, consoles, servers and cabinets", "Relais, pupitres, serveurs et armoires"],
    text: [
      [
        "A relay is sensitive to E/M. A hacker can activate a console by the usual rules.",
        "Le relais est sensible à l’E/M. Un hacker peut activer un pupitre selon les règles habituelles.",
      ],
      [
        "A disabled relay is silent until repaired. Anyone in contact operates a console with no roll; from afar, a hacker rolls against its BTS. Any weapon can harm a fixture.",
        "Hors service, un relais n’émet plus jusqu’à sa réparation. Au contact, n’importe qui actionne un pupitre sans jet ; à distance, il faut le pirater, avec sa PB en malus. Toute arme peut endommager un élément fixe.",
        "ruling",
      ],
      [
        "A server's data can be copied again and again. A hacker defends a server within its zone of control, and an engineer one that it touches. Anti-hacker protocols damage it, and so can destroy it from afar.",
        "Les données d’un serveur se copient à volonté. Un hacker peut le défendre s’il l’a dans sa zone de contrôle ; un ingénieur, s’il est à son contact. Un protocole anti-hacker l’endommage, ce qui permet de le détruire à distance.",
      ],
      [
        "Copying is a short skill: a hack, or a WIP roll for anyone else in contact. Each success with protocols takes 1 STR.",
        "Copier est une compétence courte : un piratage ou, pour les autres, un jet de VOL au contact. Chaque protocole réussi retire 1 STR.",
        "ruling",
      ],
      [
        "A cabinet is forced by an engineer on WIP, or by anyone on PH−3. It also springs open on losing its first STR; losing the second destroys it and its contents.",
        "Une armoire se force sur un jet de VOL pour un ingénieur, de PH−3 pour quiconque. Elle s’ouvre aussi en perdant son premier point de STR ; au second, elle est détruite, contenu compris.",
      ],
    ],
    table: profileTable("relay", "console", "data-server", "cabinet"),
  },
  {
    id: "cameras",
    title: ["Cameras", "Les caméras"],
    text: [
      [
        "A camera's only AROs are Discover and, unless it is fixed, changing facing. A hacker who immobilises it chooses the picture that it sends.",
        "En ORA, une caméra ne peut que détecter ou, si elle n’est pas fixe, affronter. Le hacker qui l’immobilise décide de l’image qu’elle transmet.",
      ],
      [
        ...withSettings(
          `Having no WIP or PH, it discovers on ${cameraDiscovers} and turns with no roll. Fed a false picture, it has no ARO.`,
          `Sans VOL ni PH, elle détecte sur ${cameraDiscovers} et pivote sans jet. Si son image est truquée, elle n’a plus d’ORA.`,
          "cameraDiscovers",
        ),
        "ruling",
      ],
    ],
    table: profileTable("camera"),
  },
  {
    id: "turrets",
    title: ["Turrets", "Les tourelles"],
    text: [
      [
        "A turret reacts to all who are not of its side, and so to everyone if it has none. The reactive player picks its ARO.",
        "Une tourelle n’épargne que son propre camp ; non affiliée, elle n’épargne personne. C’est le joueur réactif qui choisit son ORA.",
      ],
      [
        "A hacker can immobilise it or possess it like a TAG, but only immobilise the alien turret, like a remote. A hacked turret tries a reset at the end of every active turn.",
        "Un hacker peut l’immobiliser ou la posséder comme un TAG ; la tourelle alien, elle, ne peut qu’être immobilisée, comme un DCD. Une tourelle piratée tente un reset à la fin de chaque tour actif.",
      ],
      [
        "The reset is on its own WIP, and costs no order. Turrets and cameras count as remotes against E/M.",
        "Ce reset se fait sur sa propre VOL et ne coûte pas d’ordre. Face à l’E/M, tourelles et caméras comptent comme des DCD.",
        "ruling",
      ],
    ],
    table: profileTable("light-turret", "smart-turret", "heavy-turret", "alien-turret"),
  },
  {
    id: "minefields",
    title: ["Minefields", "Les champs de mines"],
    text: [
      [
        "A minefield cannot be destroyed. It explodes whenever a model passes under a circular template centred anywhere in it: an AP+Shock hit at damage 13, which can be dodged. As with mines, an engineer can disable it and a minesweeper take it over.",
        "Un champ de mines est indestructible. Il explose dès qu’une figurine passe sous un gabarit circulaire centré en un point du champ : une touche AP+Shock de dommage 13, qu’on peut esquiver. Comme pour une mine, un ingénieur peut le désactiver et un nettoyeur de mines en prendre le contrôle.",
      ],
      [
        "Cautious movement beside it is safe. Cautious movement through it is safe on a plain PH roll.",
        "En mouvement prudent, on le longe sans risque, et on le traverse sans le déclencher sur un simple jet de PH.",
      ],
      [
        ...withSettings(
          `It never runs out, and spares the side that owns it. Any other model that moves within ${TRIGGER} cm sets it off, but only once in an order. It is dodged like a mine. Disabling it or taking it over is a short skill and a WIP roll, within 20 cm.`,
          `Inépuisable, il explose une fois par ordre pour chaque figurine qui se déplace à ${TRIGGER} cm ou moins, et épargne le camp qui le contrôle. Il s’esquive comme une mine. Le désactiver ou s’en emparer demande une compétence courte et un jet de VOL, à 20 cm au plus.`,
          "mineDodge",
          "minesweeperRolls",
        ),
        "ruling",
      ],
    ],
  },
];

export const CAMPAIGN_MACHINES: readonly Section[] = [...VEHICLES, ...FIXTURES];
