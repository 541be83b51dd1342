format: 1
kind: scenario
game: campaign
title: {en: Fever in the Delta, fr: Fièvre sur le delta}
briefing:
  en: |
    The field clinic stopped answering on Tuesday. The Cordon wants its doctor back, the Scavengers want her samples, and her patients are hungry.

    Table: 120 × 90 cm, all mangrove but for three islets of level ground, 25 cm across, in a row from west to east. A canal 15 cm wide runs the length of the table just south of them, with a pool of deep water at its middle. The clinic is on the central islet, with the doctor, the cold store and the generator inside, and the alien turret on its roof. Put a dense forest north of it with two of the infected; the other two start 15 cm east and west of the clinic. The ferryman and the poacher wait on the south bank, 40 cm from the west and east edges.

    The Cordon deploys on the west islet with the ADAV, the Scavengers on the east one with the launch in the canal beside them.

    The infected hunt the nearest model at the end of every turn, and the turret fires on everyone until the generator is operated. When a Cordon trooper touches the doctor, put her on their side. Mist is rolled as the game starts.
  fr: |
    Le dispensaire ne répond plus depuis mardi. Le Cordon veut retrouver sa doctoresse, les Charognards veulent ses échantillons, et ses patients ont faim.

    Table : 120 × 90 cm, toute en mangrove sauf trois îlots de terrain plat, de 25 cm de large, alignés d’ouest en est. Un canal de 15 cm traverse la table juste au sud des îlots, avec une fosse d’eau profonde en son milieu. Le dispensaire occupe l’îlot central : la doctoresse, la chambre froide et le générateur à l’intérieur, la tourelle alien sur le toit. Placez au nord une forêt dense avec deux infectés ; les deux autres commencent à 15 cm à l’est et à l’ouest du dispensaire. Le passeur et le braconnier attendent sur la rive sud, à 40 cm des bords ouest et est.

    Le Cordon se déploie sur l’îlot ouest avec l’ADAV, les Charognards sur l’îlot est, leur vedette à côté dans le canal.

    Les infectés chassent la figurine la plus proche à la fin de chaque tour, et la tourelle tire sur tout le monde tant que le générateur n’est pas actionné. Quand un soldat du Cordon touche la doctoresse, faites-la passer dans son camp. La brume se tire au début de la partie.
players:
  a: Cordon
  b: {en: Scavengers, fr: Charognards}
defender: b
terrain: [mangrove, canal, deep-water, dense-forest]
turns: 4
objectives:
  - {side: a, points: 4, text: {en: The doctor leaves on the ADAV, fr: La doctoresse part avec l’ADAV}}
  - {side: a, points: 2, text: {en: None of the infected is left standing, fr: Plus aucun infecté n’est debout}}
  - {side: b, points: 4, text: {en: The samples are aboard the launch, fr: Les échantillons sont à bord de la vedette}}
  - {side: b, points: 2, text: {en: Recover a Cube from the infected, fr: Récupérer le Cube d’un infecté}}
  - {points: 2, text: {en: Hold the case notes at the end, fr: Détenir le dossier médical à la fin}}
  - {points: -2, text: {en: Kill the doctor or the ferryman, fr: Tuer la doctoresse ou le passeur}}
rules:
  mistOn: 8

forces:
  a:
    - name: Ibis
      bs: 12
      wip: 14
      bts: -6
      cost: 30
      weapons: [combi-rifle, pistol, knife]
      traits: [lieutenant, viral-immunity, cube]
    - {name: Quinine, wip: 14, bts: -3, cost: 20, weapons: [combi-rifle, stun-pistol], traits: [doctor, cube]}
    - name: Moustik
      body: machine
      mov: 15-10
      bs: "-"
      arm: 0
      bts: -3
      cost: 4
      weapons: []
      traits: [remote, servant, mimetism]
      controller: Quinine
    - name: Brasero
      mov: 10-5
      bs: 12
      ph: 14
      arm: 4
      bts: -6
      wounds: 2
      cost: 44
      weapons: [heavy-flamethrower, combi-rifle, da-cc-weapon]
      traits: [heavy-infantry, auto-medikit, shock-immunity]
    - name: Fido
      body: machine
      mov: 15-10
      bs: 10
      arm: 0
      bts: -3
      cost: 8
      weapons: [light-shotgun]
      traits: [remote, synchronised]
      controller: Brasero
    - {name: Marabou, bs: 12, cost: 26, weapons: [multi-sniper-rifle, pistol], traits: [visor-2, aquatic]}
  b:
    - name: Caiman
      cc: 16
      ph: 13
      arm: 2
      cost: 28
      faction: ariadna
      weapons: [ap-rifle, pistol, shock-cc-weapon]
      traits: [lieutenant, aquatic, no-wound-incapacitation]
    - name: Piranha
      bs: 12
      cost: 30
      faction: ariadna
      marker: true
      weapons: [ojotnik, antipersonnel-mines, knife]
      traits: [camouflage, jungle, aquatic]
    - {name: Bongo, cost: 20, weapons: [rifle, light-grenade-launcher, knife], traits: [booty, aquatic]}
    - {name: Volt, wip: 14, cost: 22, weapons: [rifle, d-charges, pistol], traits: [engineer, hacker]}
    - name: Mojo
      ph: 13
      cost: 16
      weapons: [chain-rifle, grenades, exp-cc-weapon]
      traits: [irregular, impetuous, sixth-sense-2, aquatic]

pieces:
  - {kind: building, name: {en: Clinic, fr: Dispensaire}}
  - {kind: building-wall, name: {en: Clinic wall, fr: Mur du dispensaire}, count: 4, building: Clinic}
  - {kind: door, name: {en: Clinic door, fr: Porte du dispensaire}, building: Clinic}
  - {kind: device, name: {en: Generator, fr: Générateur}, building: Clinic}
  - {kind: alien-turret, name: {en: Alien turret, fr: Tourelle alien}, building: Clinic, floor: 1, controller: Generator}
  - {kind: cabinet, name: {en: Cold store, fr: Chambre froide}, building: Clinic}
  - {kind: crate, name: {en: Samples, fr: Échantillons}, inside: Cold store}
  - {kind: small-object, name: {en: Case notes, fr: Dossier médical}, building: Clinic}
  - {kind: civilian, name: Dr Okoro, building: Clinic, stance: {a: affiliated}}
  - {kind: armed-civilian, name: {en: Ferryman, fr: Passeur}, terrain: mangrove, faction: haqqislam}
  - {kind: guerrilla, name: {en: Poacher, fr: Braconnier}, terrain: mangrove, stance: {b: neutral}}
  - {kind: subject-28, name: Patient, count: 2, terrain: mangrove}
  - {kind: subject-28, name: {en: Prowler, fr: Rôdeur}, count: 2, terrain: dense-forest}
  - {kind: adav, name: Colibri, side: a}
  - {kind: river-shuttle, name: {en: Launch, fr: Vedette}, side: b}
