import { addWords } from "../../catalogue.ts";

addWords({
  "paper.adventure": ["adventure sheet", "feuille d’aventure"],
  "paper.initial": ["initial", "départ"],
  "paper.current": ["now", "à présent"],
  "paper.changes": ["changes", "évolution"],
  "paper.characters": ["character sheets", "feuilles des personnages"],
  "paper.points": ["points left, of {points}", "points restants, sur {points}"],
  "paper.force": ["force", "force"],
  "paper.veiled": [
    "Markers are left out, and out of the totals.",
    "Les marqueurs ne figurent ni dans la liste ni dans les totaux.",
  ],
  "paper.odds": ["odds by range", "chances selon la portée"],
  "paper.no-gun": ["No weapon here fires at a distance.", "Aucune de ces armes ne tire à distance."],
  "paper.band-method": [
    "One order, with the whole burst, at a trooper who does not react (ARM {arm}, BTS {bts}, W {wounds}). Each die must roll the figure or less. “Affected” counts any harm, a wound or a state.",
    "Un ordre, toute la rafale, sur un soldat qui ne réagit pas (BLI {arm}, PB {bts}, B {wounds}). Chaque dé doit faire au plus le jet indiqué. « Affecté » compte tout effet, blessure ou état.",
  ],
  "paper.mode": ["{ammo} · burst {burst} · damage {damage}", "{ammo} · rafale {burst} · dommages {damage}"],
  "paper.range": ["range", "portée"],
  "paper.band": ["{from} to {upTo} cm", "de {from} à {upTo} cm"],
  "paper.open": ["in the open", "à découvert"],
  "paper.covered": ["in cover", "à couvert"],
  "paper.needs": ["roll", "jet"],
  "paper.hurt": ["affected", "affecté"],
  "paper.falls": ["down", "à terre"],
  "paper.shot-method": [
    "The chance to hit, then the average damage: unhurt, at a usual character in the open, with no GM's bonus. Distance is part of that bonus, and the useful range is a guide to it.",
    "Les chances de toucher, puis les dégâts moyens : tireur indemne, personnage ordinaire à découvert, sans bonus de MJ. La distance entre dans ce bonus, et la portée utile sert de repère.",
  ],
  "paper.useful": ["useful range: {range} m", "portée utile : {range} m"],
  "paper.span": ["{from} to {upTo} m", "de {from} à {upTo} m"],
});
