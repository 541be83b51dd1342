import { addWords } from "../catalogue.ts";

addWords({
  "force.summary": ["{player}'s army list", "liste d’armée de {player}"],
  "force.points": ["{count|point|points}", "{count|point|points}"],
  "force.swc": ["SWC", "CAP"],
  "force.swc-cost": ["SWC (below 0 if it gives some)", "CAP (négatif s’il en donne)"],
  "force.models": ["{count|trooper|troopers}", "{count|soldat|soldats}"],
  "force.group": ["group {group}", "groupe {group}"],
  "force.orders": ["group {group}: {orders}", "groupe {group} : {orders}"],
  "force.regular": ["{count} {count|regular order|regular orders}", "{count} {count|ordre régulier|ordres réguliers}"],
  "force.irregular": ["{count} irregular", "{count} {count|irrégulier|irréguliers}"],
  "force.impetuous": ["{count} impetuous", "{count} impétueux"],
  "force.led-by": ["lieutenant: {who}", "lieutenant : {who}"],
  "force.peek": ["army list, for {player} alone", "liste d’armée, pour {player} seulement"],
  "force.peek-lieutenant": ["lieutenant, for {player} alone", "lieutenant, pour {player} seulement"],
  "force.agreed": ["points for each force (0: no limit)", "points par force (0 : sans limite)"],
  "force.illegal": ["This force is not legal, but can play.", "Cette force n’est pas valide, mais peut jouer."],
  "force.no-lieutenant": ["It has no lieutenant.", "Elle n’a pas de lieutenant."],
  "force.lieutenants": ["It has {count} lieutenants, and needs just one.", "Elle a {count} lieutenants au lieu d’un."],
  "force.over-points": [
    "It costs {points} points, and {most} are agreed.",
    "Elle coûte {points} points, pour {most} convenus.",
  ],
  "force.over-swc": [
    "It spends {swc} SWC, and may spend {most}, at one for each {step} points.",
    "Elle dépense {swc} CAP et a droit à {most}, soit 1 par tranche de {step} points.",
  ],
  "force.by-hand": ["by hand: {names}", "à la main : {names}"],
  "force.by-hand-of": ["{Who}, to apply by hand: {names}", "{Who}, à appliquer à la main : {names}"],
  "force.in-part": ["{name} (played in part)", "{name} (en partie)"],
  "force.unplayed": ["rules to apply by hand", "règles à appliquer à la main"],
  "forces.add-unplayed": ["add a rule to apply by hand…", "ajouter une règle à appliquer à la main…"],
});
