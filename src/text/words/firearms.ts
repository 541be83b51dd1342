import { addWords } from "../catalogue.ts";
import "./base-game.ts";

addWords({
  "who.shooter": ["the shooter", "le tireur"],
  "who.crosser": ["whoever crosses", "celui qui traverse"],
  "who.target": ["the target", "la cible"],
  "who.nth-bystander": ["bystander {n}", "le passant {n}"],
  "modifier.gm": ["GM's bonus", "bonus de MJ"],
  "modifier.condition": ["condition", "état"],
  "modifier.weapon": ["weapon", "arme"],
  "modifier.unmounted": ["not mounted", "arme non fixée"],
  "modifier.guidance": ["guidance", "guidage"],
  "modifier.shield": ["shield", "bouclier"],
  "modifier.armour": ["armour", "armure"],
  "modifier.plating": ["plating", "blindage"],

  "firearms.attack": ["{Who} attacks with {score}{modifiers:why}", "{Who}, jet d’attaque à {score}{modifiers:why}"],
  "firearms.awareness": [
    "{Who} tests awareness, Instinct {score}{modifiers:why}",
    "{Who}, jet de compréhension, Instinct {score}{modifiers:why}",
  ],
  "firearms.defence": ["{Who} defends with {score}{modifiers:why}", "{Who}, jet de défense à {score}{modifiers:why}"],
  "firearms.aware": ["{Who} sees it coming.", "{Who} voit venir le coup."],
  "firearms.unaware": ["{Who} has no time to react.", "{Who} n’a pas le temps de réagir."],
  "firearms.hit": [
    "A hit: {attack} {attack|success|successes} against {defence}.",
    "Touché : {attack} succès contre {defence}.",
  ],
  "firearms.miss": [
    "A miss: {attack} {attack|success|successes} against {defence}, and it takes a margin of {needed}.",
    "Raté : {attack} succès contre {defence}, et il faut une marge de {needed}.",
  ],
  "firearms.damage": [
    "{Who} takes {damage} damage: margin {margin}{modifiers:why}.",
    "{Who} subit {damage} {damage|dégât|dégâts} : marge {margin}{modifiers:why}.",
  ],
  "firearms.hit-by": [
    "A hit: {attack} against {defence}, a margin of {margin}.",
    "Touché : {attack} contre {defence}, soit une marge de {margin}.",
  ],
  "firearms.miss-by": [
    "A miss: {attack} against {defence}, a margin of {margin}, and it takes {needed}.",
    "Raté : {attack} contre {defence}, soit une marge de {margin}, et il faut {needed}.",
  ],
  "firearms.critical": ["A critical.", "Réussite critique."],
  "firearms.fumble": ["A fumble.", "Maladresse."],
  "firearms.damage-roll": ["damage", "dégâts"],
  "firearms.damage-by": [
    "{Who} takes {damage} damage{modifiers:why}.",
    "{Who} subit {damage} {damage|dégât|dégâts}{modifiers:why}.",
  ],
  "firearms.place": ["against the throw of {who}", "contre le lancer de {who}"],
  "firearms.on-hit-by": [
    "a hit takes a margin of {needed}, and deals {formula}{modifiers:why}",
    "il faut une marge de {needed} ; les dégâts valent {formula}{modifiers:why}",
  ],
  "firearms.base": ["Base game: {name}.", "Jeu de base : {name}."],
  "ask.amount": ["{About}: how much?", "{About} : combien ?"],
  "field.condition": ["the bonus of a condition", "le bonus d’état"],
  "firearms.pain": ["Pain: {pain}{modifiers:why}.", "Douleur : {pain}{modifiers:why}."],
  "firearms.pain-doubled": [
    "Pain: {pain}{modifiers:why}, doubled by plastic rounds.",
    "Douleur : {pain}{modifiers:why}, doublée par les balles plastique.",
  ],
  "firearms.tiny-hit": [
    "The shot goes exactly where it was meant to: the GM says what happens.",
    "Le tir fait mouche : au MJ de dire ce qui arrive.",
  ],
  "firearms.blast-test": ["{Who} against the blast, Destiny {score}", "{Who} face au souffle, Destin {score}"],
  "firearms.radiation-test": [
    "{Who} against radioactivity, Destiny {score}",
    "{Who} face à la radioactivité, Destin {score}",
  ],
  "firearms.blast-harm": [
    "{Who}, at {distance} m, takes {damage} damage and {pain} pain.",
    "{Who}, à {distance} m, subit {damage} {damage|dégât|dégâts} et {pain} {pain|point|points} de douleur.",
  ],
  "firearms.flash-stun": ["The flash stuns {who}.", "L’éclair sonne {who}."],
  "firearms.throw": ["{Who} throws with {score}{modifiers:why}", "{Who}, jet de lancer à {score}{modifiers:why}"],
  "firearms.lands": [
    "{count} against a difficulty of {difficulty}: it lands where it was aimed.",
    "{count} succès pour un SR de {difficulty} : l’explosif tombe où il faut.",
  ],
  "firearms.lands-wide": [
    "{count} against a difficulty of {difficulty}: the GM says where it lands.",
    "{count} succès pour un SR de {difficulty} : le MJ dit où tombe l’explosif.",
  ],
  "firearms.feet-test": [
    "{Who} has it at their feet, Instinct {score}{modifiers:why}",
    "{Who} a l’explosif à ses pieds, Instinct {score}{modifiers:why}",
  ],
  "firearms.reacts": ["{Who} may push it away or run.", "{Who} peut tenter de le repousser, ou s’enfuir."],
  "firearms.freezes": ["{Who} does not react in time.", "{Who} ne réagit pas à temps."],
  "firearms.courage-test": [
    "{Who} faces covering fire, Courage {score}{modifiers:why}",
    "{Who} affronte le tir de couverture, Courage {score}{modifiers:why}",
  ],
  "firearms.dares": ["{Who} dares to cross.", "{Who} ose traverser."],
  "firearms.pinned": ["{Who} does not dare to cross.", "{Who} n’ose pas traverser."],
  "firearms.stray-test": [
    "{Who} against stray bullets, Destiny {score}",
    "{Who} face aux balles perdues, Destin {score}",
  ],
  "firearms.stray-retest": [
    "{Who} rolls again behind cover, Destiny {score}",
    "{Who} relance grâce au couvert, Destin {score}",
  ],
  "firearms.stray-hit": [
    "{Who} takes {damage} damage from stray bullets.",
    "Balles perdues : {who} subit {damage} {damage|dégât|dégâts}.",
  ],
  "firearms.stray-miss": ["No stray bullet finds {who}.", "Aucune balle perdue ne touche {who}."],
  "ask.successes": ["{Test}: how many successes?", "{Test} : combien de succès ?"],
  "ask.test": ["{Test}: passed or failed?", "{Test} : réussi ou raté ?"],
  "ask.failures": ["{Test}: how many of {times} tests fail?", "{Test} : combien d’échecs sur {times} jets ?"],
  "ask.worst": ["Who rolled worst?", "Qui a fait le plus mauvais jet ?"],

  "firearms.odds": [
    "hit {hit:percent}; on average {damage} damage and {pain} pain",
    "{hit:percent} de chances de toucher ; en moyenne {damage} de dégâts et {pain} de douleur",
  ],
  "firearms.loadout": ["{Weapon}, {mode}, {ammo}", "{Weapon}, {mode}, {ammo}"],
  "firearms.cost": [
    "{cartridges} {cartridges|cartridge|cartridges}; {tests} Destiny {tests|test|tests} from stray bullets",
    "{cartridges} {cartridges|cartouche|cartouches} ; {tests} {tests|jet|jets} de Destin en cas de balles perdues",
  ],
  "firearms.on-hit": [
    "a hit takes a margin of {needed}, and deals that margin{modifiers:why}",
    "il faut {needed} succès de plus que la cible ; les dégâts valent cette marge{modifiers:why}",
  ],
  "firearms.range": [
    "{distance} m, for a useful range of {range} m",
    "{distance} m, pour une portée utile de {range} m",
  ],
  "firearms.stray-odds": [
    "{Who} is hit by stray bullets: {chance:percent}",
    "{Who} prend une balle perdue : {chance:percent}",
  ],
  "firearms.cross-odds": [
    "dares to cross the covering fire: {chance:percent}",
    "ose traverser le tir de couverture : {chance:percent}",
  ],
  "firearms.stand-in": [
    "The dice are Mitraille's stand-in for the missing base game.",
    "Les dés sont ceux du système de remplacement de Mitraille, faute du jeu de base.",
  ],
  "firearms.blast-odds": [
    "{tests} Destiny {tests|test|tests}; on average {damage} damage and {pain} pain",
    "{tests} {tests|jet|jets} de Destin ; en moyenne {damage} de dégâts et {pain} de douleur",
  ],
  "firearms.ring": ["{tests} within {radius} m", "{tests} jusqu’à {radius} m"],
  "firearms.rings": ["{Explosive}: {rings}", "{Explosive} : {rings}"],
  "firearms.radioactive": ["radioactivity: {rings}", "radioactivité : {rings}"],
  "firearms.result": ["Damage {damage}, pain {pain}.", "Dégâts {damage}, douleur {pain}."],
  "chart.damage": ["damage", "dégâts"],
  "chart.pain": ["pain", "douleur"],

  "field.skill": ["the skill", "la compétence"],
  "field.gm-bonus": ["the GM's bonus", "le bonus de MJ"],
  "field.distance": ["the distance", "la distance"],
  "field.instinct": ["Instinct", "l’Instinct"],
  "field.defence": ["the defence", "la défense"],
  "field.destiny": ["Destiny", "le Destin"],
  "field.courage": ["Courage", "le Courage"],
  "field.armour": ["armour", "l’armure"],
  "field.plating": ["plating", "le blindage"],
  "field.guidance": ["guidance", "le guidage"],
  "field.bystanders": ["the number of bystanders", "le nombre de passants"],
  "field.success-on": ["the lowest success", "le seuil de succès"],
  "field.usual-score": ["the usual score", "la valeur par défaut"],
  "field.grazed": ["the threshold for grazed", "le seuil « égratigné »"],
  "field.stunned": ["the threshold for stunned", "le seuil « sonné »"],
  "field.wounded": ["the threshold for wounded", "le seuil « blessé »"],
  "field.dying": ["the threshold for dying", "le seuil « mourant »"],
  "field.dead": ["the threshold for dead", "le seuil « mort »"],
  "field.pain-limit": ["the pain limit", "le seuil de douleur"],
  "error.mode-fit": [
    "{Weapon} has no mode {wanted}. It has: {taken}.",
    "{Weapon} : pas de mode {wanted}. Au choix : {taken}.",
  ],
  "error.accessory-fit": [
    "{Weapon} does not take {wanted}. It takes: {taken}.",
    "{Weapon} : {wanted} ne s’y monte pas. Au choix : {taken}.",
  ],
  "error.vehicle-fit": ["{Weapon} is not mounted on vehicles.", "{Weapon} : cette arme ne se monte pas sur véhicule."],
  "error.guidance-fit": ["{Weapon} is not guided.", "{Weapon} : cette arme n’est pas guidée."],
});
