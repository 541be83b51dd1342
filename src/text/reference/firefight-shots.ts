import { AIM_IDS, AIMS, MODE_IDS, MODES } from "../../rules/firearms/armoury.ts";
import { bonus, NONE, WEAPON_LIST } from "./cells.ts";
import type { Section } from "./section.ts";

const BURSTS = MODE_IDS.filter((mode) => MODES[mode].burst);

export const SHOTS: readonly Section[] = [
  {
    id: "shot",
    title: ["A shot", "Le tir"],
    text: [
      [
        "A shot goes like any other attack: the attack roll, the target's awareness test, its defence roll, then damage.",
        "Un tir se résout comme n’importe quelle attaque : jet d’attaque, test de compréhension de la cible, jet de défense, puis dégâts.",
      ],
      [
        "The GM's bonus rewards the telling. A player has the three to five seconds around the shot to describe: where they stand, how they hold themselves, what they aim at and how they fire.",
        "Le bonus de MJ récompense la description. Celle-ci ne se limite pas au coup de feu : le joueur dispose des trois à cinq secondes qui entourent le tir pour dire où il se poste, quelle allure il a, ce qu’il vise et comment il s’y prend.",
      ],
      [
        "Distance is part of that bonus too, and needs no measuring: point blank earns a good bonus and a long shot a poor one. A weapon's useful range is only a guide to where hitting becomes very hard.",
        "La distance entre elle aussi dans cette note, sans qu’il faille rien mesurer : bonne à bout portant, mauvaise de loin. La portée utile n’est qu’un repère, celui où toucher devient très difficile.",
      ],
      [
        "Bullets leave little time to duck, so nearly every firearm lowers the target's Instinct for the awareness test. Being behind cover cancels that penalty.",
        "Une balle ne laisse guère le temps de se baisser : presque toutes les armes à feu font baisser l’Instinct de la cible pour son test de compréhension. Ce malus disparaît derrière un couvert.",
      ],
      [
        "Any degree of cover will do, but it leaves a silencer's penalty. Someone in full cover cannot be shot at. Concealment matters only under blind fire.",
        "Tout degré de couvert suffit, mais le malus du silencieux demeure. On ne peut pas tirer sur quelqu’un d’entièrement abrité. Être caché ne compte que sous le tir au jugé.",
        "ruling",
      ],
      [
        "The shooter rolls War with every combat modifier. A target who passes the awareness test defends with Gymnastics; one who fails has no success. The margin is attack less defence, and a hit takes at least 1.",
        "Le tireur fait un jet de Guerre avec tous ses modificateurs de combat. Si la cible réussit son test de compréhension, elle se défend avec Gymnastique ; sinon, elle n’a aucun succès. La marge est l’écart entre l’attaque et la défense : il faut au moins 1 pour toucher.",
        "ruling",
      ],
      [
        "Damage is the margin, plus what the weapon, mode, ammunition and called shot add, less armour and plating, and never below 0. Pain equals the damage, plus any pain bonus.",
        "Les dégâts valent la marge, plus les bonus de l’arme, du mode de tir, des munitions et de la partie visée, moins l’armure et le blindage, sans descendre sous 0. La douleur est égale aux dégâts, plus les éventuels bonus de douleur.",
        "ruling",
      ],
    ],
  },
  {
    id: "modes",
    title: ["Fire modes", "Les modes de tir"],
    text: [
      [
        "Each weapon has its own modes, listed in the armoury. Machine guns and autocannons fire only in bursts. Every burst sends stray bullets, and the longest also give covering fire.",
        "Chaque arme a ses modes de tir, indiqués dans l’arsenal. La mitrailleuse et l’autocanon ne tirent qu’en rafale. Toute rafale fait des balles perdues, et les plus longues servent aussi de tir de couverture.",
      ],
      [
        "The aimed shot belongs to the sniper rifle, and needs the turn before to have been spent aiming.",
        "Le tir de précision, réservé au fusil du même nom, demande d’avoir consacré le tour d’avant à viser.",
      ],
      [
        "The aim is lost on attacking, throwing, reloading or letting one's next turn go by.",
        "On perd sa visée dès que l’on attaque, lance un explosif, recharge ou laisse passer son tour suivant.",
        "ruling",
      ],
    ],
    table: (pick) => [
      [{ tag: "kind.mode" }, "Combat", pick("Damage", "Dégâts"), pick("Cartridges", "Cartouches")],
      ...MODE_IDS.map((id) => [
        { tag: `mode.${id}` },
        bonus(MODES[id].combat),
        bonus(MODES[id].damage),
        MODES[id].cartridges,
      ]),
    ],
  },
  {
    id: "called-shots",
    title: ["Called shots", "Viser une partie du corps"],
    text: [
      [
        "Naming a spot is a gamble. It takes a wider margin, and anything less is a clean miss, even with more successes than the target.",
        "Annoncer l’endroit que l’on vise, c’est parier : il faut une marge plus large, faute de quoi le tir est manqué, même avec plus de succès que la cible.",
      ],
      [
        "A limb is an arm or a leg; a vital part is the head, heart or liver. When something tiny is hit, such as an eye, a buckle or a trigger, the shooter gets just what they wanted, be it a death or a pair of fallen trousers, and the GM tells it.",
        "Bras et jambes sont des parties non vitales ; la tête, le cœur et le foie, des parties vitales. Qui atteint une chose très petite (un œil, une boucle, une détente) obtient précisément l’effet voulu, de la mort subite au pantalon sur les chevilles, et le MJ le raconte.",
      ],
      [
        "For something tiny, the app deals ordinary damage and leaves the rest to the GM.",
        "Pour une chose très petite, l’appli inflige les dégâts ordinaires et laisse le reste au MJ.",
        "ruling",
      ],
    ],
    table: (pick) => [
      [{ tag: "kind.aim" }, pick("Margin", "Marge"), pick("Damage", "Dégâts"), pick("Pain", "Douleur")],
      ...AIM_IDS.map((id) => [{ tag: `aim.${id}` }, AIMS[id].margin, bonus(AIMS[id].damage), bonus(AIMS[id].pain)]),
    ],
  },
  {
    id: "stray-bullets",
    title: ["Stray bullets", "Les balles perdues"],
    text: [
      [
        "A miss sends stray bullets, and so does any burst. Everyone in the line of fire tests Destiny once for each point of damage of the weapon in that mode, and takes 1 damage for each failure. Behind cover, failures are rolled again.",
        "Un tir raté fait des balles perdues, tout comme n’importe quelle rafale. Quiconque se trouve dans l’axe fait autant de jets de Destin que l’arme a de points de dégât dans ce mode, et prend 1 dégât par échec. Derrière un couvert, les échecs se relancent.",
      ],
      [
        "When only one bullet was fired, it can find only the person whose Destiny roll was worst.",
        "Une balle unique ne peut atteindre qu’une personne : celle dont le jet de Destin est le plus mauvais.",
      ],
      [
        "For a single bullet, everyone tests once. The worst failure is the one farthest above Destiny; of equal ones, that of whoever stands closest to the gun. It costs 1 damage, and that person alone rolls the remaining tests. None of this applies to rapid fire, whose two bullets threaten the whole line.",
        "Pour une balle unique, chacun fait un seul jet. Le pire échec est celui qui dépasse le plus le Destin ou, à égalité, celui de la personne la plus proche du tireur. Il coûte 1 dégât, et cette personne fait seule les jets restants. Le tir rapide compte deux balles : tout le monde est donc exposé.",
        "ruling",
      ],
      [
        "The target never takes stray bullets. Ammunition and armour make no difference, cover of any degree gives one more roll for each failure, and each point of damage is also a point of pain.",
        "La cible elle-même ne prend pas de balle perdue. Ni les munitions ni l’armure ne comptent ; un couvert, quel qu’en soit le degré, donne une seule relance par échec ; chaque dégât cause aussi un point de douleur.",
        "ruling",
      ],
    ],
    table: (pick) => [
      [pick("Destiny tests", "Jets de Destin"), ...BURSTS.map((mode) => ({ tag: `mode.${mode}` }))],
      ...WEAPON_LIST.filter(({ modes }) => modes.some((mode) => MODES[mode].burst)).map(({ name, modes, damage }) => [
        name,
        ...BURSTS.map((mode) => (modes.includes(mode) ? damage + MODES[mode].damage : NONE)),
      ]),
    ],
  },
  {
    id: "covering-fire",
    title: ["Covering fire", "Le tir de couverture"],
    text: [
      [
        "A long burst or full auto bars its line of fire for the turn: crossing it takes a passed Courage test. The most fearsome weapons make that test harder.",
        "Une rafale longue ou automatique interdit son axe pour le tour : on ne le franchit qu’en réussissant un test de Courage, avec un malus face aux armes les plus terrifiantes.",
      ],
      [
        "It lasts until the shooter's next turn, or until they fall, attack again, aim or throw. It needs no target. Whoever dares to cross is not hit for it.",
        "Il dure jusqu’au prochain tour du tireur, à moins que celui-ci ne tombe, n’attaque de nouveau, ne vise ou ne lance un explosif. Il peut se faire sans cible. Celui qui ose traverser n’est pas touché pour autant.",
        "ruling",
      ],
    ],
    table: () => [
      [{ tag: "kind.weapon" }, { tag: "entry.courage" }],
      ...WEAPON_LIST.filter(({ modes }) => modes.some((mode) => MODES[mode].covers)).map(({ name, courage }) => [
        name,
        bonus(courage),
      ]),
    ],
  },
  {
    id: "hand-to-hand",
    title: ["Hand to hand", "Le corps à corps"],
    text: [
      [
        "Close combat follows the steps of a shot, with Gymnastics in place of War.",
        "Le corps à corps suit les mêmes étapes que le tir, Gymnastique remplaçant Guerre.",
      ],
      [
        "A blunt or edged object keeps its effect, and any other weapon adds nothing. No cartridge is spent, nothing goes astray, and cover is no protection.",
        "Un objet contondant ou tranchant garde son effet ; les autres armes n’apportent rien. Il n’y a ni cartouche dépensée ni balle perdue, et le couvert ne protège pas.",
        "ruling",
      ],
    ],
  },
  {
    id: "volley",
    title: ["A group's volley", "La salve d’un groupe"],
    text: [
      [
        "A volley is one ordinary attack for each shooter still standing. They take the targets in turn, skipping those who have fallen or are in full cover, and stop when none is left. Their stray bullets spare one another.",
        "Dans une salve, chaque tireur valide fait une attaque ordinaire. Les tireurs se répartissent les cibles dans l’ordre, en sautant celles qui sont tombées ou entièrement abritées, et le feu cesse quand il n’en reste plus. Ils ne prennent pas les balles perdues de leur propre salve.",
        "ruling",
      ],
      [
        "One who cannot use the chosen mode uses the first that they can, and one who cannot fire at all reloads instead. Heavy weapons are fired one by one, since each blast needs its own distances.",
        "Qui ne peut pas tirer dans le mode choisi prend le premier mode possible ; qui ne peut pas tirer du tout recharge. Les armes lourdes se tirent une par une, car chaque explosion a ses propres distances.",
        "ruling",
      ],
      [
        "The odds of a volley take each shot on its own, as if no target fell before the last.",
        "Les chances affichées pour une salve prennent chaque tir isolément, comme si aucune cible ne tombait avant le dernier.",
      ],
    ],
  },
];
