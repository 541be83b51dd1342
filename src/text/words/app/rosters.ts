import { addWords } from "../../catalogue.ts";

addWords({
  "rosters.from": ["from a roster", "depuis un effectif"],
  "rosters.kept": ["your rosters", "vos effectifs"],
  "rosters.none": [
    "No roster yet. Those that you keep here can join any game.",
    "Aucun effectif pour l’instant. Ceux que vous gardez ici servent dans toutes vos parties.",
  ],
  "rosters.import": ["import a roster", "importer un effectif"],
  "rosters.formats": [
    "A CSV, TSV or xlsx file with a row of headings, cells copied from a spreadsheet, stat blocks, a BattleScribe catalogue or roster, or an army list whose profiles you have imported.",
    "Un fichier CSV, TSV ou xlsx avec une ligne d’en-têtes, des cases copiées depuis un tableur, des profils en texte, un catalogue ou une liste BattleScribe, ou une liste d’armée dont vous avez importé les profils.",
  ],
  "rosters.file": ["choose a file", "choisir un fichier"],
  "rosters.paste": ["or paste here", "ou collez ici"],
  "rosters.pasted": ["pasted roster", "effectif collé"],
  "rosters.example-campaign": ["campaign example", "exemple de campagne"],
  "rosters.example-firefight": ["firefight example", "exemple de fusillade"],
  "rosters.sample-campaign": [
    'Name,MOV,CC,BS,PH,WIP,ARM,BTS,W,Weapons,Skills\nMedic,10-10,13,11,10,14,1,0,1,"rifle, knife",Doctor',
    'Nom,MOV,CC,TR,PH,VOL,BLI,PB,B,Armes,Compétences\nToubib,10-10,13,11,10,14,1,0,1,"fusil, couteau",Médecin',
  ],
  "rosters.sample-firefight": [
    "Name,War,Gymnastics,Instinct,Destiny,Courage,Armour,Weapon\nSmuggler,3,4,4,2,3,0,shotgun",
    "Nom,Guerre,Gymnastique,Instinct,Destin,Courage,Armure,Arme\nPasseur,3,4,4,2,3,0,fusil à pompe",
  ],
  "rosters.unknown": ["{count} unknown {count|name|names}", "{count} {count|nom inconnu|noms inconnus}"],
  "rosters.remembered": [
    "Your answers are remembered for later imports.",
    "Vos réponses sont retenues pour les prochains imports.",
  ],
  "rosters.read-as": ["read “{name}” as", "lire « {name} » comme"],
  "rosters.as-written": ["nothing known: keep it as written", "rien de connu : le garder tel quel"],
  "rosters.nearest": ["do you mean {nearest}?", "vouliez-vous dire {nearest} ?"],
  "rosters.keep": ["keep this roster", "garder cet effectif"],
  "rosters.warnings": ["{count} {count|thing|things} to check", "{count} {count|point|points} à vérifier"],
  "rosters.deleted": ["“{name}” is deleted.", "« {name} » est supprimé."],
  "rosters.roster": ["roster", "effectif"],
  "rosters.another": ["import another", "en importer un autre"],
  "rosters.other-game": [
    "This is a {roster}: it cannot join this game.",
    "C’est un {roster} : il ne peut pas rejoindre cette partie.",
  ],
  "rosters.side": ["side", "camp"],
  "rosters.search-campaign": ["search by name, weapon or skill", "chercher un nom, une arme ou une compétence"],
  "rosters.search-firefight": ["search by name or weapon", "chercher un nom ou une arme"],
  "rosters.found": ["{count} {count|match|matches}", "{count} {count|résultat|résultats}"],
  "rosters.how-many": ["number of {name}", "nombre de {name}"],
  "rosters.points": ["{count} {count|point|points}", "{count} {count|point|points}"],
  "rosters.swc": ["SWC {swc}", "CAP {swc}"],
  "rosters.everyone": ["everyone listed", "toute la liste"],
  "rosters.enlist": ["add {count}", "en ajouter {count}"],
  "rosters.unused-campaign": [
    "Not in this game's rules, so kept in the notes: {names}",
    "Ce que les règles de cette partie ne connaissent pas reste en note : {names}",
  ],
  "rosters.unused-firefight": [
    "Not in this game's rules, so left behind: {names}",
    "Ce que les règles de cette partie ne connaissent pas est laissé de côté : {names}",
  ],
});
