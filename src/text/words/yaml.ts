import { addWords } from "../catalogue.ts";

addWords({
  "yaml.at": ["Line {line}: {cause}", "Ligne {line} : {cause}"],
  "yaml.broken": [
    "the YAML is broken. Check the indentation, brackets and quotes; a text that holds “: ” needs quotes.",
    "le YAML est invalide. Vérifiez l’indentation, les crochets et les guillemets ; un texte qui contient un deux-points se met entre guillemets droits.",
  ],
  "yaml.tab": ["YAML is indented with spaces, not tabs.", "le YAML s’indente avec des espaces, sans tabulation."],
  "yaml.documents": ["a second document starts here.", "un second document commence ici."],
  "yaml.twice": ["“{key}” is given twice.", "« {key} » figure deux fois."],
  "yaml.reserved": ["the key “{key}” is not allowed.", "la clé « {key} » est interdite."],
  "yaml.alias": ["no anchor “&{name}” is complete before it.", "aucune ancre « &{name} » n’est définie plus haut."],
  "yaml.bomb": [
    "it nests too deep, or is too large once its aliases are expanded.",
    "l’imbrication est trop profonde, ou le contenu trop gros une fois les alias développés.",
  ],
  "yaml.key": ["unknown key “{key}”. Did you mean {nearest}?", "clé « {key} » inconnue. Vouliez-vous dire {nearest} ?"],
  "yaml.missing": ["“{key}” is missing.", "il manque « {key} »."],
  "yaml.map": ["“{key}” must hold keys and their values.", "« {key} » doit contenir des clés et leurs valeurs."],
  "yaml.single": ["“{key}” must be a single value.", "« {key} » doit être une valeur simple."],
  "yaml.flag": [
    "“{key}” must be true or false, not “{value}”.",
    "« {key} » doit valoir true ou false, et non « {value} ».",
  ],
  "yaml.whole": [
    "“{key}” must be a whole number from {min} to {max}, not “{value}”.",
    "« {key} » doit être un entier de {min} à {max}, et non « {value} ».",
  ],
  "yaml.number": [
    "“{key}” must be a number from {min} to {max}, not “{value}”.",
    "« {key} » doit être un nombre de {min} à {max}, et non « {value} ».",
  ],
  "yaml.long": ["“{key}” is limited to {max} characters.", "« {key} » est limité à {max} caractères."],
  "yaml.many": ["“{key}” is limited to {max} items.", "« {key} » est limité à {max} éléments."],
  "yaml.choice": [
    "“{key}” cannot be “{value}”. The choices are: {ids}.",
    "« {key} » ne peut pas valoir « {value} ». Au choix : {ids}.",
  ],
  "yaml.either": ["give “{one}” or “{other}”, not both.", "indiquez « {one} » ou « {other} », pas les deux."],
  "yaml.not-with": ["“{key}” does not go with “{goal}”.", "« {key} » ne va pas avec « {goal} »."],
});
