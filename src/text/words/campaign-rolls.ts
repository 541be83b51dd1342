import { addWords } from "../catalogue.ts";

// The skills and ammunition that change a roll or a wound.

addWords({
  "setting.blindTurns": ["players' turns for which Flash blinds", "tours de joueur d’aveuglement par un Flash"],
  "setting.pulseRoll": ["an electric pulse counts as a roll of", "une impulsion électrique vaut un jet de"],
  "setting.pulseTurns": [
    "players' turns for which a pulse immobilises",
    "tours de joueur d’immobilisation par une impulsion",
  ],
  "flag.foxhole": ["in a foxhole", "dans un trou de combat"],
  "forces.blinded": ["Turns of blindness left", "Tours d’aveuglement restants"],
  "forces.pulsed": ["Turns left under a pulse", "Tours d’impulsion restants"],
  "forces.beyond": ["Wounds past the last", "Blessures au-delà de la dernière"],
  "forces.used": ["Uses spent", "Utilisations dépensées"],
  "forces.uses-left": ["{Weapon}: uses left", "{Weapon} : utilisations restantes"],
  "status.blinded": ["blinded for {turns} {turns|turn|turns}", "aveuglé[e] pour {turns} {turns|tour|tours}"],
  "status.pulsed": ["immobilised for {turns} {turns|turn|turns}", "immobilisé[e] pour {turns} {turns|tour|tours}"],
  "status.symbiont-lost": ["symbiont out of action", "symbiote hors d’usage"],
  "status.uses": ["{weapon}: {left} of {uses} left", "{weapon} : reste {left} sur {uses}"],
  "refusal.blinded": [
    "{Who} is blinded, and has no line of fire.",
    "{Who} n’y voit plus rien, et n’a aucune ligne de vue.",
  ],
  "refusal.used-up": ["{Who} has no use of that weapon left.", "{Who} a épuisé cette arme."],
  "skill.berserk": ["berserk attack", "attaque berserk"],
  "skill.dig-in": ["dig a foxhole", "creuser un trou de combat"],
});
