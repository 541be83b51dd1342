import { addWords } from "../catalogue.ts";

addWords({
  "who.hidden": ["hidden trooper {n}", "combattant caché {n}"],
  "kind.edge": ["edge", "bord"],
  "edge.north": ["north", "nord"],
  "edge.east": ["east", "est"],
  "edge.south": ["south", "sud"],
  "edge.west": ["west", "ouest"],
  "skill.enter": ["enter the table", "entrer sur la table"],
  "modifier.past-middle": ["beyond the middle", "au-delà du milieu"],

  "deployment.zones": ["deployment zones", "zones de déploiement"],
  "deployment.zone": ["{Player}: {depth} cm from the {edge} edge", "{Player} : {depth} cm depuis le bord {edge}"],
  "deployment.entry": ["edge of entry", "bord d’entrée"],
  "deployment.deploys": ["{Player}: the rest is deployed", "{Player} : le reste est déployé"],
  "deployment.no-room": ["{Who} finds no room in the zone.", "{Who} ne trouve pas de place dans la zone."],
  "deployment.infiltrates": ["{Who} infiltrates", "{Who} s’infiltre"],
  "deployment.slips-in": ["{Who} gets there unnoticed.", "{Who} y parvient sans se faire remarquer."],
  "deployment.turned-back": [
    "{Who} fails to infiltrate, and starts in its deployment zone.",
    "{Who} rate son infiltration, et commence dans sa zone de déploiement.",
  ],
  "deployment.appears": ["{Who} appears", "{Who} apparaît"],
  "deployment.was-there": ["{Who} is put on the table.", "On pose {who} sur la table."],
  "deployment.walks-in": ["{Who} comes in by the {edge} edge", "{Who} arrive par le bord {edge}"],
  "deployment.jumps": ["{Who} makes a combat jump", "{Who} fait un saut de combat"],
  "deployment.on-target": ["{Who} lands on the chosen spot.", "{Who} se pose à l’endroit choisi."],
  "deployment.scatters": [
    "{Who} scatters {distance} cm, in direction {direction} of the template.",
    "{Who} dévie de {distance} cm, dans la direction {direction} du gabarit.",
  ],

  "refusal.out-of-zone": [
    "{Who} must deploy within {depth} cm of its side’s edge.",
    "{Who} doit se déployer à {depth} cm au plus du bord de son camp.",
  ],
  "refusal.enemy-zone": [
    "{Who} cannot infiltrate into the enemy’s deployment zone.",
    "{Who} ne peut pas s’infiltrer dans la zone de déploiement adverse.",
  ],
  "refusal.past-middle": [
    "Mechanised Deployment takes {who} no further than the middle of the table.",
    "Le Déploiement mécanisé ne mène pas {who} au-delà du milieu de la table.",
  ],
  "refusal.out-of-convoy": [
    "{Who} would split the mechanised troops: all must be within {reach} cm of one of them.",
    "{Who} diviserait les troupes mécanisées : toutes doivent être à {reach} cm au plus de l’une d’elles.",
  ],
  "refusal.far-from-layer": [
    "{Who} must start within {reach} cm of its minelayer.",
    "{Who} doit commencer à {reach} cm au plus de son poseur de mines.",
  ],
  "refusal.place-settled": ["The place of {who} is already settled.", "La place de {who} est déjà fixée."],
  "refusal.not-hidden": ["{Who} is not in hidden deployment.", "{Who} n’est pas en déploiement caché."],
  "refusal.not-aloft": ["{Who} is not waiting to drop in.", "{Who} n’attend pas de déploiement aéroporté."],
  "refusal.other-edge": [
    "{Who} must come in by the edge chosen before the game.",
    "{Who} doit arriver par le bord choisi avant la partie.",
  ],
  "refusal.enter-first": [
    "{Who} must first enter the table, with its own order.",
    "{Who} doit d’abord entrer sur la table, avec son propre ordre.",
  ],

  "setting.infiltrationStep": ["infiltration: length of a band, cm", "infiltration : longueur d’une tranche, cm"],
  "setting.infiltrationPenalty": [
    "infiltration: modifier for each band after the first",
    "infiltration : modificateur par tranche après la première",
  ],
  "setting.inferiorAlwaysRolls": [
    "Inferior Infiltration rolls in its own half too",
    "l’Infiltration inférieure demande un jet même dans sa moitié",
  ],
  "setting.superiorInfiltration": ["modifier for Superior Infiltration", "modificateur de l’Infiltration supérieure"],
  "setting.failedInfiltratorShows": [
    "a failed infiltration reveals the trooper",
    "une infiltration ratée révèle le combattant",
  ],
  "setting.jumpScatter": [
    "combat jump: scatter for each point of failure, cm",
    "saut de combat : dispersion par point d’échec, cm",
  ],
});
