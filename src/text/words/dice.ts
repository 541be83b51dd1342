import { addWords } from "../catalogue.ts";

addWords({
  "story.throw": ["{about}: {faces}", "{about} : {faces}"],
  "story.answer": ["{about} → {answer}", "{about} → {answer}"],
  "dice.pool": ["{dice}d{sides}", "{dice}d{sides}"],
  "dice.explosion": ["exploding die", "dé explosif"],
  "dice.kept": ["kept: {faces}", "on garde : {faces}"],
  "dice.total": ["total: {total}", "total : {total}"],
  "dice.mean": ["mean {mean}, from {min} to {max}", "moyenne {mean}, de {min} à {max}"],
  "dice.mean-alone": ["mean {mean}", "moyenne {mean}"],
  "dice.holds": ["true {chance:percent} of the time", "vrai dans {chance:percent} des cas"],
  "chart.result": ["result", "résultat"],
  "answer.pass": ["passed", "réussi"],
  "answer.fail": ["failed", "raté"],
  "answer.who": ["{Who}", "{Who}"],
  "name.with-id": ["{name} ({id})", "{name} ({id})"],
  "modifier.cover": ["cover", "couvert"],
  "modifier.other": ["other", "divers"],

  "field.seed": ["the seed", "la graine"],
  "field.number": ["a number", "un nombre"],
  "field.dice": ["the number of dice", "le nombre de dés"],
  "field.sides": ["the number of faces", "le nombre de faces"],
  "field.attack-rounds": ["the number of rounds", "le nombre d’assauts"],
  "field.rounds": ["the number of rounds", "le nombre de rounds"],
  "field.damage": ["damage", "la valeur des dégâts"],
  "field.modifier": ["the modifier", "le modificateur"],
  "notation.operator": ["an operator such as + or -", "un opérateur comme + ou -"],
  "notation.open": ["an opening bracket", "une parenthèse ouvrante"],
  "notation.close": ["a closing bracket", "une parenthèse fermante"],
  "notation.value": ["a number or dice", "un nombre ou des dés"],
  "notation.sides": ["a number of faces", "un nombre de faces"],
  "notation.comparison": ["a comparison such as >=", "une comparaison comme >="],
  "notation.number": ["a number", "un nombre"],

  "error.number": [
    "{Field} must be a number from {min} to {max}, not “{value}”.",
    "{Field} doit être un nombre de {min} à {max}, et non « {value} ».",
  ],
  "error.whole": [
    "{Field} must be a whole number from {min} to {max}, not “{value}”.",
    "{Field} doit être un entier de {min} à {max}, et non « {value} ».",
  ],
  "error.unknown": [
    "Unknown {kind}: “{name}”. Did you mean {nearest}? The choices are: {ids}.",
    "{Kind} « {name} » : nom inconnu. Vouliez-vous dire {nearest} ? Au choix : {ids}.",
  ],
  "error.ammo-fit": [
    "{Weapon} does not fire {wanted}. It fires: {taken}.",
    "{Weapon} : cette arme n’accepte pas la munition « {wanted} ». Au choix : {taken}.",
  ],
  "error.missing": ["Missing: {name}.", "Il manque {name}."],
  "error.seed-and-dice": [
    "Give a seed or the table's dice, not both.",
    "Donnez une graine ou vos vrais dés, pas les deux.",
  ],
  "error.notation": [
    "In “{text}”, “{found}” stands where {expected} should be.",
    "Dans « {text} », il faudrait {expected} à la place de « {found} ».",
  ],
  "error.notation-end": [
    "“{text}” ends too soon: it needs {expected}.",
    "« {text} » s’arrête trop tôt : il manque {expected}.",
  ],
  "error.notation-empty": ["No dice were given. Try 2d6+6.", "Aucun dé n’est indiqué. Essayez 2d6+6."],
  "error.notation-length": [
    "Dice notation is limited to {max} characters.",
    "Une formule de dés est limitée à {max} caractères.",
  ],
  "error.notation-value": ["“{text}” can go past the limit of {max}.", "« {text} » peut dépasser la limite de {max}."],
  "error.notation-work": [
    "These dice are too many to solve exactly. Use fewer dice or fewer faces.",
    "Ces dés sont trop nombreux pour un calcul exact. Réduisez le nombre de dés ou de faces.",
  ],
  "error.spread": [
    "These dice go past the limit of {max} outcomes.",
    "Ces dés dépassent la limite de {max} résultats possibles.",
  ],
  "error.nesting": ["Brackets nest {max} deep at most.", "Les parenthèses s’imbriquent sur {max} niveaux au plus."],
  "error.endless-die": [
    "A one-faced die (d1!) would explode for ever.",
    "Un dé à une face (d1!) exploserait sans fin.",
  ],
  "error.formula-name": [
    "In “{text}”, “{name}” is not a known name. The names are: {names}.",
    "Dans « {text} », le nom « {name} » est inconnu. Au choix : {names}.",
  ],
  "error.divisor": [
    "“{text}” must divide by a plain number: a name or dice could be 0.",
    "« {text} » doit diviser par un simple nombre : un nom ou des dés pourraient valoir 0.",
  ],
  "error.division-by-zero": ["“{text}” divides by zero.", "« {text} » divise par zéro."],
  "error.dice-in-dice": [
    "In “{text}”, a roll decides which dice are thrown. Make it two rolls.",
    "Dans « {text} », un jet décide des dés à lancer. Faites-en deux jets.",
  ],
  "error.keep": [
    "{selector} asks for more dice than the {count} left.",
    "{selector} demande plus de dés qu’il n’en reste ({count}).",
  ],
  "error.face": [
    "A d{sides} cannot show {face}. The roll: {about}.",
    "Un d{sides} ne peut pas donner {face}. Jet concerné : {about}.",
  ],
  "error.too-few-faces": [
    "Too few dice: {count} more d{sides} needed. The roll: {about}.",
    "Pas assez de dés : il manque {count} d{sides}. Jet concerné : {about}.",
  ],
  "error.too-many-faces": [
    "Too many dice: {count} left over. The last roll: {about}.",
    "Trop de dés : {count} de plus qu’il n’en faut. Dernier jet : {about}.",
  ],
  "error.no-roll": ["Too many dice: nothing is rolled here.", "Trop de dés : il n’y a ici aucun jet à faire."],
  "error.answer": [
    "The answer must be from 0 to {max}, not {answer}. The question: {about}",
    "La réponse doit être un nombre de 0 à {max}, et non {answer}. Question posée : {about}",
  ],
  "error.too-few-answers": ["A result is missing: {about}", "Il manque un résultat : {about}"],
  "error.too-many-answers": [
    "Too many results: {count} left over.",
    "Trop de résultats : {count} de plus qu’il n’en faut.",
  ],
});
