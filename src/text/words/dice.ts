import { addWords } from "../catalogue.ts";

addWords({
  "story.throw": ["{about}: {faces}", "{about} : {faces}"],
  "story.count": [
    "{successes} {successes|success|successes} on {dice}d{sides}, typed as a count",
    "{successes} {successes|réussite|réussites} sur {dice}d{sides}, nombre saisi",
  ],
  "story.answer": ["{about} → {answer}", "{about} → {answer}"],
  "dice.pool": ["{dice}d{sides}", "{dice}d{sides}"],
  "dice.explosion": ["exploding die", "dé explosif"],
  "dice.kept": ["kept: {faces}", "on garde : {faces}"],
  "dice.reroll": ["reroll of the {face}", "relance du {face}"],
  "dice.labelled": ["{About} ({label})", "{About} ({label})"],
  "dice.fudge": ["{About} (1 is −, 2 is blank, 3 is +)", "{About} (1 pour −, 2 pour vide, 3 pour +)"],
  "dice.tens": ["{About}, tens", "{About}, dizaines"],
  "dice.units": ["{About}, units", "{About}, unités"],
  "dice.read": ["which makes: {faces}", "ce qui donne : {faces}"],
  "dice.cancelled": [
    "{successes} {successes|success|successes}, less {failures} {failures|failure|failures}",
    "{successes} {successes|réussite|réussites}, moins {failures} {failures|échec|échecs}",
  ],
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
  "notation.face": ["a face of the die", "une face du dé"],

  "roller.sum": [
    "This tests the sum of the dice. To count the dice that pass, write cs{test}.",
    "C’est la somme des dés qui est comparée. Pour compter les dés qui réussissent, écrivez cs{test}.",
  ],
  "roller.explodes-on": [
    "A die explodes on a face {on}. To test the total, use brackets: (1d6!){on}.",
    "Un dé explose sur une face {on}. Pour comparer le total, mettez des parenthèses : (1d6!){on}.",
  ],
  "roller.total-explodes": [
    "The highest face explodes, and the comparison tests the total. For “is not”, write <>.",
    "La plus haute face explose, et la comparaison porte sur le total. Pour « différent de », écrivez <>.",
  ],
  "roller.compounds": [
    "With !, an explosion adds to its own die. For an extra die in the pool, write e in its place.",
    "Avec !, l’explosion s’ajoute à son dé. Pour un dé de plus dans la poignée, écrivez e à la place.",
  ],
  "roller.strict": [
    "< and > leave out the number itself. To include it, write <= or >=.",
    "< et > excluent le nombre lui-même. Pour l’inclure, écrivez <= ou >=.",
  ],
  "roller.critical": [
    "Here, cs counts successes: it does not mark critical hits.",
    "Ici, cs compte les réussites : il ne signale pas les critiques.",
  ],
  "roller.d66": [
    "A d66 is two d6, as tens and units. For 66 faces, write d(66).",
    "Un d66, ce sont deux d6 : dizaines et unités. Pour 66 faces, écrivez d(66).",
  ],
  "roller.digits": [
    "This is one die with that many faces. For a die to each digit, write it out: d8*10+d8.",
    "C’est un seul dé, avec ce nombre de faces. Pour un dé par chiffre, détaillez : d8*10+d8.",
  ],
  "roller.six-sided": ["Dice with no number of faces have six.", "Sans nombre de faces, les dés en ont six."],
  "roller.times": [
    "Here, x multiplies. For exploding dice, write !.",
    "Ici, x multiplie. Pour des dés explosifs, écrivez « ! ».",
  ],
  "roller.rounded": [
    "The result is rounded down, once, at the end. Use ceil() or round() to round otherwise.",
    "Le résultat est arrondi à l’entier inférieur, une fois, à la fin. Sinon, utilisez ceil() ou round().",
  ],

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
    "{text} would explode for ever: every face explodes.",
    "{text} exploserait sans fin : toutes les faces explosent.",
  ],
  "error.endless-reroll": [
    "{text} would be rerolled for ever: every face is rerolled. Use ro to reroll once.",
    "{text} serait relancé sans fin : toutes les faces sont relancées. Écrivez ro pour une seule relance.",
  ],
  "error.throws": [
    "{text} would take more than {max} throws, on average.",
    "{text} demanderait plus de {max} lancers en moyenne.",
  ],
  "error.extra-dice": [
    "In {text}, dice are kept or dropped, so only the highest faces may give extra dice.",
    "Dans {text}, des dés sont gardés ou écartés : seules les plus hautes faces peuvent en ajouter.",
  ],
  "error.failures-alone": [
    "“{text}” has failures but no successes. Try 5d10cs>=7f1.",
    "« {text} » compte des échecs, mais pas de réussites. Essayez 5d10cs>=7f1.",
  ],
  "error.fudge-explodes": [
    "In “{text}”, a Fudge die cannot explode.",
    "Dans « {text} », un dé Fudge ne peut pas exploser.",
  ],
  "error.rule-twice": [
    "In “{text}”, “{rule}” repeats a rule that these dice already have. For several faces, compare: r<=2.",
    "Dans « {text} », « {rule} » répète une règle de ces dés. Pour plusieurs faces, comparez : r<=2.",
  ],
  "error.no-such-face": ["In “{text}”, the die has no face {face}.", "Dans « {text} », le dé n’a pas de face {face}."],
  "error.label": [
    "In “{text}”, [{label}] is not a label such as [fire]. Sums go in round brackets.",
    "Dans « {text} », [{label}] n’est pas une étiquette comme [feu]. Les calculs vont entre parenthèses.",
  ],
  "error.dice-divisor": [
    "In “{text}”, put the division by dice inside floor(), ceil() or round().",
    "Dans « {text} », placez la division par des dés dans floor(), ceil() ou round().",
  ],
  "error.formula-name": [
    "In “{text}”, “{name}” is not a known name. The names are: {names}.",
    "Dans « {text} », le nom « {name} » est inconnu. Au choix : {names}.",
  ],
  "error.divisor": [
    "“{text}” divides by a name, which could be 0. Divide by a number.",
    "« {text} » divise par un nom, qui pourrait valoir 0. Divisez par un nombre.",
  ],
  "error.division-by-zero": ["“{text}” can divide by zero.", "« {text} » peut diviser par zéro."],
  "error.dice-in-dice": [
    "In “{text}”, a roll decides which dice are thrown. Make it two rolls.",
    "Dans « {text} », un jet décide des dés à lancer. Faites-en deux jets.",
  ],
  "error.keep": [
    "{selector} asks for more dice than the {count} left.",
    "{selector} demande plus de dés qu’il n’en reste ({count}).",
  ],
  "error.count": [
    "{About}: the count of successes is from {min} to {max}, and cannot be {successes}.",
    "{About} : le nombre de réussites va de {min} à {max}, et ne peut pas être {successes}.",
  ],
  "error.faces-needed": [
    "{About}: this roll needs each die's face, and not a count.",
    "{About} : il faut la face de chaque dé pour ce jet, et non un nombre de réussites.",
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
