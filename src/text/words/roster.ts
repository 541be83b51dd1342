import { addWords } from "../catalogue.ts";

addWords({
  "heading.name": ["name", "nom"],
  "heading.mov": ["MOV", "MOV"],
  "heading.cc": ["CC", "CC"],
  "heading.bs": ["BS", "TR"],
  "heading.ph": ["PH", "PH"],
  "heading.wip": ["WIP", "VOL"],
  "heading.arm": ["ARM", "BLI"],
  "heading.bts": ["BTS", "PB"],
  "heading.wounds": ["W", "B"],
  "heading.cost": ["cost", "coût"],
  "heading.swc": ["SWC", "CAP"],
  "heading.group": ["group", "groupe"],
  "heading.weapons": ["weapons", "armes"],
  "heading.skills": ["skills", "compétences"],
  "heading.notes": ["notes", "notes"],
  "heading.war": ["War", "Guerre"],
  "heading.gymnastics": ["Gymnastics", "Gymnastique"],
  "heading.instinct": ["Instinct", "Instinct"],
  "heading.destiny": ["Destiny", "Destin"],
  "heading.courage": ["Courage", "Courage"],
  "heading.armour": ["armour", "armure"],
  "heading.plating": ["plating", "blindage"],

  "muster.of-campaign": [
    "campaign roster, {count} {count|trooper|troopers}",
    "effectif de campagne, {count} {count|soldat|soldats}",
  ],
  "muster.of-firefight": [
    "firefight roster, {count} {count|character|characters}",
    "effectif de fusillade, {count} {count|personnage|personnages}",
  ],
  "muster.at-row": ["{First}: {cause}", "{First} : {cause}"],
  "muster.at-cell": ["{First}, {rest}: {cause}", "{First}, {rest} : {cause}"],
  "muster.sheet": ["sheet “{sheet}”", "feuille « {sheet} »"],
  "muster.row": ["row {row}", "ligne {row}"],
  "muster.entry": ["entry “{entry}”", "entrée « {entry} »"],
  "muster.column": ["column “{column}”", "colonne « {column} »"],

  "muster.no-headings": [
    "It has no row of headings, such as “Name, MOV, CC, BS…” or “Name, War, Gymnastics…”. The traits of your own base game need its pack.",
    "Il manque une ligne d’en-têtes, comme « Nom, MOV, CC, TR… » ou « Nom, Guerre, Gymnastique… ». Les traits de votre propre jeu de base demandent son pack.",
  ],
  "muster.nobody": ["There is nobody under the headings.", "Il n’y a personne sous les en-têtes."],
  "muster.rows": ["It has more than {most} rows.", "Ce fichier compte plus de {most} lignes."],
  "muster.workbook": [
    "This workbook is damaged. Save it again, or as CSV.",
    "Ce classeur est abîmé. Enregistrez-le de nouveau, ou en CSV.",
  ],
  "muster.other-format": [
    "Save this spreadsheet as xlsx or CSV, with no password.",
    "Enregistrez ce classeur en xlsx ou en CSV, sans mot de passe.",
  ],
  "muster.other-sheet": [
    "Sheet “{sheet}” holds no roster, and is left out.",
    "La feuille « {sheet} » ne contient pas d’effectif : elle est ignorée.",
  ],
  "muster.hidden-sheet": [
    "Sheet “{sheet}” is hidden, and is left out. Unhide it to import it.",
    "La feuille « {sheet} » est masquée : elle est ignorée. Affichez-la pour l’importer.",
  ],
  "muster.extent": [
    "A sheet stretches to {corner}, and the workbook covers more than {most} cells. Delete what lies outside the roster.",
    "Une feuille s’étend jusqu’à {corner}, et le classeur couvre plus de {most} cases. Supprimez ce qui dépasse de l’effectif.",
  ],
  "muster.formula": [
    "its formula gives the error {text}. Correct it, or type the value.",
    "sa formule donne l’erreur {text}. Corrigez-la, ou saisissez la valeur.",
  ],
  "muster.two-games": [
    "campaign troopers and firefight characters need a roster each.",
    "les soldats de campagne et les personnages de fusillade demandent deux effectifs distincts.",
  ],
  "muster.quote": [
    "a quotation mark is not closed where its cell ends.",
    "un guillemet n’est pas refermé à la fin de sa case.",
  ],
  "muster.separator": [
    "separate the cells of every row in the same way, with commas, semicolons or tabs.",
    "séparez les cases de la même façon à chaque ligne, par des virgules, des points-virgules ou des tabulations.",
  ],
  "muster.no-names": ["no column is headed “Name”.", "aucune colonne ne s’intitule « Nom »."],
  "muster.no-title": ["this stat block needs a name on the line above.", "il manque un nom au-dessus de ce profil."],
  "muster.sentence": [
    "“{text}” is taken as the name of the stat block below.",
    "« {text} » sert de nom au profil qui suit.",
  ],
  "muster.no-column": ["the column “{Column}” is missing.", "il manque la colonne « {Column} »."],
  "muster.twice": ["the column “{other}” already gives this.", "la colonne « {other} » donne déjà cette valeur."],
  "muster.unknown-column": ["this column is unknown, and is left out.", "cette colonne est inconnue, donc ignorée."],
  "muster.unfit": [
    "These columns fit no trait of the base game, {base}, and count for nothing: {columns}.",
    "Ces colonnes ne sont pas des traits du jeu de base, {base}, et restent sans effet : {columns}.",
  ],
  "muster.skipped": [
    "“{text}” is not a profile, and is left out.",
    "cette ligne est ignorée, car « {text} » n’est pas un profil.",
  ],
  "muster.above": [
    "it is above the headings, and is left out.",
    "cette ligne précède les en-têtes et est donc ignorée.",
  ],
  "muster.long-row": [
    "{found} cells for {wanted} headings. Put a list that has commas between quotation marks.",
    "{found} cases pour {wanted} en-têtes. Mettez entre guillemets les listes qui contiennent des virgules.",
  ],
  "muster.short-row": [
    "the row stops after {found} {found|cell|cells} of {wanted}.",
    "la ligne s’arrête après {found} {found|case|cases} sur {wanted}.",
  ],
  "muster.values": [
    "{found} {found|value|values} for {wanted} headings.",
    "{found} {found|valeur|valeurs} pour {wanted} en-têtes.",
  ],
  "muster.needed": ["this cell must be filled in.", "cette case doit être remplie."],
  "muster.empty": ["this cell is empty, and is read as a dash.", "cette case vide est lue comme un tiret."],
  "muster.long": ["it is longer than {most} characters.", "ce texte dépasse {most} caractères."],
  "muster.cut": ["the notes are cut to {most} characters.", "les notes sont coupées à {most} caractères."],
  "muster.whole": [
    "“{text}” is not a whole number from {min} to {max}.",
    "« {text} » n’est pas un entier de {min} à {max}.",
  ],
  "muster.mov": [
    "“{text}” is not two distances, such as 10-5 in centimetres or 4-2 in inches.",
    "il faut deux distances, comme 10-5 en centimètres ou 4-2 en pouces, et non « {text} ».",
  ],
  "muster.date": [
    "a spreadsheet has turned MOV into a date, “{text}”. It is read as {mov}: check it.",
    "un tableur a changé le MOV en date, « {text} ». Il est lu comme {mov} : vérifiez-le.",
  ],
  "muster.swc": [
    "“{text}” is not a cost in halves, such as 0.5 or 2, of at most {max}.",
    "« {text} » n’est pas un coût en demi-points, comme 0,5 ou 2, d’au plus {max}.",
  ],
  "muster.unknown-type": [
    "“{text}” is none of LI, MI, HI, SK, WB, REM and TAG, and is left out.",
    "« {text} » est ignoré : les types sont IL, IM, ILO, EC, WB, DCD et TAG.",
  ],
  "muster.left-out": ["{Cause} This entry is left out.", "{Cause} Cette entrée est laissée de côté."],
  "muster.no-profiles": [
    "This looks like an army list, which has no scores. Import its troopers’ profiles first, from a table, stat blocks or a BattleScribe catalogue (on the command line: --profiles FILE).",
    "Ceci ressemble à une liste d’armée, sans caractéristiques. Importez d’abord les profils de ses soldats, depuis un tableau, du texte ou un catalogue BattleScribe (en ligne de commande : --profils FICHIER).",
  ],
  "muster.not-profiles": [
    "It holds firefight characters, not the profiles of troopers.",
    "Ce fichier contient des personnages de fusillade, et non des profils de soldats.",
  ],
  "muster.no-profile": [
    "no profile has been imported for “{text}”. Import one under the name that starts this line.",
    "aucun profil importé ne correspond à « {text} ». Importez-en un sous le nom qui ouvre cette ligne.",
  ],
  "muster.no-profile-near": [
    "no profile has been imported for “{text}”. The nearest is “{nearest}”.",
    "aucun profil importé ne correspond à « {text} ». Le plus proche est « {nearest} ».",
  ],
  "muster.no-load-out": [
    "no imported load-out has the weapons and the cost of “{text}”. It is built on “{name}”: check its weapons.",
    "aucun profil importé n’a les armes et le coût de « {text} ». Il est tiré de « {name} » : vérifiez ses armes.",
  ],
  "muster.xml": [
    "This BattleScribe file is damaged or cut short, at line {row}. Save or download it again.",
    "Ce fichier BattleScribe est abîmé ou tronqué, à la ligne {row}. Enregistrez-le ou téléchargez-le de nouveau.",
  ],
  "muster.zip": [
    "This zipped BattleScribe file is damaged. Save or download it again.",
    "Ce fichier BattleScribe compressé est abîmé. Enregistrez-le ou téléchargez-le de nouveau.",
  ],
  "muster.tangled": [
    "The entries of this BattleScribe file loop, or combine in too many ways. Import a roster made from it instead.",
    "Les entrées de ce fichier BattleScribe bouclent, ou se combinent de trop de façons. Importez plutôt une liste qui en est tirée.",
  ],
  "muster.no-infinity": [
    "This BattleScribe file holds no Infinity profile, with MOV, CC, BS and the rest.",
    "Ce fichier BattleScribe ne contient aucun profil d’Infinity, avec MOV, CC, TR et le reste.",
  ],
  "muster.no-system": [
    "The types of troop (HI, REM, TAG) are in the game system’s .gst file. Zip it with this catalogue, and import the zip file.",
    "Les types de troupe (ILO, DCD, TAG) sont dans le fichier .gst du système de jeu. Réunissez-le avec ce catalogue dans un fichier zip, et importez celui-ci.",
  ],
  "muster.unscored": [
    "“{name}” has no scores in this file, and is left out.",
    "L’entrée « {name} » n’a pas de caractéristiques dans ce fichier : elle est ignorée.",
  ],
  "muster.shared-kit": [
    "“{name}” has several profiles and one list of weapons and skills. The main profile takes the whole list: share it out by hand.",
    "L’entrée « {name} » a plusieurs profils pour une seule liste d’armes et de compétences. Le profil principal reçoit tout : faites la répartition à la main.",
  ],
  "muster.garbled": [
    "the accents of “{name}” look damaged. Save the file as UTF-8.",
    "les accents de « {name} » semblent abîmés. Enregistrez le fichier en UTF-8.",
  ],
  "muster.remark": [
    "in “{name}”, what is between brackets has no effect on play.",
    "dans « {name} », la parenthèse est sans effet sur le jeu.",
  ],
  "muster.unknown-weapons": [
    "the weapon “{name}” is unknown. It is kept as written.",
    "l’arme « {name} » est inconnue. Elle est gardée telle quelle.",
  ],
  "muster.unknown-skills": [
    "the skill “{name}” is unknown. It is kept as written.",
    "la compétence « {name} » est inconnue. Elle est gardée telle quelle.",
  ],
});
