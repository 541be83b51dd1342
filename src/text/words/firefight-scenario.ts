import { addWords } from "../catalogue.ts";
import "./scenario.ts";

addWords({
  "skirmish.passers-by": ["Passers-by", "Passants"],
  "skirmish.same-sides": ["each side needs a name of its own.", "chaque camp doit porter un nom qui lui est propre."],
  "skirmish.empty-side": ["nobody stands on side “{side}”.", "personne n’est debout dans le camp « {side} »."],
  "skirmish.endless": [
    "this fight might never end. Give it a limit, as in “rounds: 8”.",
    "ce combat pourrait ne jamais finir. Donnez-lui une limite, comme « rounds: 8 ».",
  ],
  "skirmish.escort-to": [
    "in a firefight, characters are escorted to a zone or an edge.",
    "dans une fusillade, on escorte des personnages vers une zone ou un bord.",
  ],
  "skirmish.too-few": [
    "the side has only {count} {count|character|characters}.",
    "le camp n’a que {count} {count|personnage|personnages}.",
  ],
  "skirmish.stuck": [
    "“{name}” could never get there: whoever is escorted needs a side, a or b, and a place on the map.",
    "« {name} » ne pourrait jamais y arriver : une personne escortée doit avoir un camp, a ou b, et une place sur la carte.",
  ],
  "skirmish.heading": ["{title}: a Firefight scenario", "{title} : un scénario de Fusillade"],
  "skirmish.rounds": ["{count} {count|round|rounds}", "{count} {count|tour|tours}"],
  "skirmish.map": ["a map of {width} m by {height} m", "une carte de {width} m sur {height} m"],
  "skirmish.side": ["{side}: {count} {count|character|characters}", "{side} : {count} {count|personnage|personnages}"],
  "skirmish.unarmed": ["unarmed", "sans arme"],
});
