import { addWords } from "../catalogue.ts";

addWords({
  "foes.none": [
    "No foe was found. One looks like this: RAIDER SKILL 8 STAMINA 14.",
    "Aucun adversaire n’a été trouvé. En voici un : PILLARD HABILETÉ : 8 ENDURANCE : 14.",
  ],
  "foes.half": ["Line {line}: a foe needs both of its numbers.", "Ligne {line} : il faut deux nombres par adversaire."],
  "foes.range": [
    "Line {line}: {heading} must be a whole number from {min} to {max}, not {typed}.",
    "Ligne {line} : {heading} doit être un entier de {min} à {max}, et non {typed}.",
  ],
  "foes.mixed": [
    "People and vehicles cannot be in one fight. Paste them apart.",
    "Personnes et véhicules ne se combattent pas ensemble. Collez-les séparément.",
  ],
  "foes.many": ["A fight has {max} foes at most.", "Un combat compte {max} adversaires au plus."],
  "foes.long": ["Paste {max} characters at most.", "Collez {max} caractères au plus."],

  "titan.heading": ["TitanCompanion save: {name} ({title})", "Sauvegarde de TitanCompanion : {name} ({title})"],
  "titan.foreign": [
    "This is not a save of TitanCompanion: it has no “gamebook=” line.",
    "Ce n’est pas une sauvegarde de TitanCompanion : il n’y a pas de ligne « gamebook= ».",
  ],
  "titan.missing": ["The save has no “{key}”.", "Il manque « {key} » à la sauvegarde."],
  "titan.number": [
    "Line {line}: “{key}” must be a whole number up to {max}, not “{typed}”.",
    "Ligne {line} : « {key} » doit être un entier jusqu’à {max}, et non « {typed} ».",
  ],
  "titan.long": [
    "An item or a note is limited to {max} characters.",
    "Un objet ou une note est limité à {max} caractères.",
  ],
  "titan.many": [
    "A save may hold {max} items and notes at most.",
    "Une sauvegarde compte {max} objets et notes au plus.",
  ],
  "titan.raised": [
    "“{key}” was {initial}, under the present score. It is now {current}.",
    "« {key} » valait {initial}, moins que le total actuel. Il passe à {current}.",
  ],
  "titan.luck": [
    "Check your initial LUCK: TitanCompanion saves the initial SKILL in its place.",
    "Vérifiez votre CHANCE de départ : TitanCompanion enregistre l’HABILETÉ de départ à sa place.",
  ],
  "titan.fear": [
    "{score} was saved at its maximum, as TitanCompanion does for a new hero. It is now 0.",
    "{score} était à son maximum, comme TitanCompanion l’enregistre pour un nouveau héros. Ce total passe à 0.",
  ],
  "titan.strays": [
    "{count} {count|line|lines} with no key went into the notes.",
    "{count} {count|ligne sans clé est passée|lignes sans clé sont passées} dans les notes.",
  ],
  "titan.left": [
    "Not on the sheet, and kept only as notes: {keys}.",
    "Absents de la feuille, et gardés seulement en notes : {keys}.",
  ],
});
