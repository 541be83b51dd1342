format: 1
kind: scenario
game: campaign
title: { en: Fever in the Delta, fr: Fièvre sur le delta }
briefing:
  en: |
    The field clinic stopped answering on Tuesday. The Cordon wants its doctor back, the Scavengers want her samples, and her patients are hungry.

    The map shows the table, 120 × 90 cm: three islets in the mangrove, with the clinic on the middle one and the alien turret on its roof. The Cordon may redeploy anywhere on the west islet, the Scavengers on the east one.

    The infected hunt the nearest model at the end of every turn, and the turret fires on everyone until the generator is operated. The doctor stays put until the clinic door is opened, then takes the Cordon’s orders. Mist is rolled as the game starts.
  fr: |
    Le dispensaire ne répond plus depuis mardi. Le Cordon veut retrouver sa doctoresse, les Charognards veulent ses échantillons, et ses patients ont faim.

    La carte montre la table, de 120 × 90 cm : trois îlots dans la mangrove, le dispensaire sur celui du milieu et la tourelle alien sur son toit. Le Cordon peut se redéployer sur tout l’îlot ouest, les Charognards sur l’îlot est.

    Les infectés chassent la figurine la plus proche à la fin de chaque tour, et la tourelle tire sur tout le monde tant que le générateur n’est pas actionné. La doctoresse ne bouge pas tant que la porte du dispensaire est fermée, puis suit les ordres du Cordon. La brume se tire au début de la partie.
players:
  a: Cordon
  b: { en: Scavengers, fr: Charognards }
defender: b
terrain: [mangrove, canal, deep-water, dense-forest]
turns: 4
objectives:
  - text: { en: The doctor is aboard the ADAV, fr: La doctoresse est à bord de l’ADAV }
    side: a
    points: 4
    escort: Dr Okoro
    aboard: Colibri
  - text: { en: Put down three of the infected, fr: Abattre trois infectés }
    points: 1
    destroy: [Patient, Prowler]
    count: 3
  - text: { en: The samples are aboard the launch, fr: Les échantillons sont à bord de la vedette }
    side: b
    points: 4
    escort: Samples
    aboard: Launch
  - text: { en: Hold the middle islet at the end, fr: Tenir l’îlot du milieu à la fin }
    side: b
    points: 2
    hold: Middle islet
  - text: { en: Hold the case notes at the end, fr: Détenir le dossier médical à la fin }
    points: 2
    escort: Case notes
    to: hands
  - text: { en: Strike down the doctor or the ferryman, fr: Abattre la doctoresse ou le passeur }
    points: -2
    destroy: [Dr Okoro, Ferryman]
    count: 1
rules:
  endsWithoutOrders: false
  mistOn: 8

forces:
  a:
    - name: Ibis
      at: [22, 42]
      bs: 12
      wip: 14
      bts: -6
      cost: 30
      weapons: [combi-rifle, pistol, knife]
      traits: [lieutenant, viral-immunity, cube]
    - name: Quinine
      wip: 14
      bts: -3
      cost: 20
      weapons: [combi-rifle, stun-pistol]
      traits: [doctor, cube]
      at: [18, 44]
    - name: Moustik
      at: [18, 48]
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
      at: [22, 38]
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
      at: [18, 37]
      body: machine
      mov: 15-10
      bs: 10
      arm: 0
      bts: -3
      cost: 8
      weapons: [light-shotgun]
      traits: [remote, synchronised]
      controller: Brasero
    - {
        name: Marabou,
        bs: 12,
        cost: 26,
        weapons: [multi-sniper-rifle, pistol],
        traits: [visor-2, aquatic],
        at: [22, 46],
      }
  b:
    - name: Caiman
      at: [99, 42]
      facing: 180
      cc: 16
      ph: 13
      arm: 2
      cost: 28
      faction: ariadna
      weapons: [ap-rifle, pistol, shock-cc-weapon]
      traits: [lieutenant, aquatic, no-wound-incapacitation]
    - name: Piranha
      at: [98, 37]
      facing: 180
      bs: 12
      cost: 30
      faction: ariadna
      marker: true
      weapons: [ojotnik, antipersonnel-mines, knife]
      traits: [camouflage, jungle, aquatic]
    - name: Bongo
      cost: 20
      weapons: [rifle, light-grenade-launcher, knife]
      traits: [booty, aquatic]
      at: [103, 39]
      facing: 180
    - name: Volt
      wip: 14
      cost: 22
      weapons: [rifle, d-charges, pistol]
      traits: [engineer, hacker]
      at: [103, 45]
      facing: 180
    - name: Mojo
      at: [98, 47]
      facing: 180
      ph: 13
      cost: 16
      weapons: [chain-rifle, grenades, exp-cc-weapon]
      traits: [irregular, impetuous, sixth-sense-2, aquatic]

pieces:
  - { kind: building, name: { en: Clinic, fr: Dispensaire }, topFloor: 1 }
  - { kind: building-wall, name: { en: Clinic wall, fr: Mur du dispensaire }, count: 4, building: Clinic }
  - { kind: door, name: { en: Clinic door, fr: Porte du dispensaire }, building: Clinic }
  - { kind: device, name: { en: Generator, fr: Générateur }, building: Clinic, at: [54, 38], size: 3 }
  - kind: alien-turret
    name: { en: Alien turret, fr: Tourelle alien }
    building: Clinic
    floor: 1
    controller: Generator
    at: [60, 42]
    facing: 90
    size: 4
  - { kind: cabinet, name: { en: Cold store, fr: Chambre froide }, building: Clinic, at: [66, 38], size: 4 }
  - { kind: crate, name: { en: Samples, fr: Échantillons }, inside: Cold store }
  - { kind: small-object, name: { en: Case notes, fr: Dossier médical }, building: Clinic, at: [66, 46], size: 1.5 }
  - kind: civilian
    name: Dr Okoro
    side: a
    building: Clinic
    stance: { a: affiliated }
    locked: true
    controller: Clinic door
    at: [55, 45]
    facing: 90
  - { kind: armed-civilian, name: { en: Ferryman, fr: Passeur }, faction: haqqislam, at: [40, 78], facing: 270 }
  - { kind: guerrilla, name: { en: Poacher, fr: Braconnier }, stance: { b: neutral }, at: [80, 78], facing: 270 }
  - { kind: subject-28, name: Patient, count: 2, at: [[36, 42], [84, 42]], facing: 90 }
  - { kind: subject-28, name: { en: Prowler, fr: Rôdeur }, count: 2, at: [[53, 19], [67, 17]], facing: 90 }
  - { kind: adav, name: Colibri, side: a, at: [10, 42], size: 11 }
  - { kind: river-shuttle, name: { en: Launch, fr: Vedette }, side: b, at: [104, 63], facing: 180, size: 10 }

map:
  size: [120, 90]
  walls:
    # The clinic
    - { piece: Clinic wall 1, floor: 0, line: [[51, 35], [69, 35]] }
    - { piece: Clinic wall 2, floor: 0, line: [[69, 35], [69, 41]] }
    - { piece: Clinic wall 2, floor: 0, kind: window, line: [[69, 41], [69, 45]] }
    - { piece: Clinic wall 2, floor: 0, line: [[69, 45], [69, 49]] }
    - { piece: Clinic wall 3, floor: 0, line: [[69, 49], [63, 49]] }
    - { piece: Clinic door, floor: 0, kind: door, line: [[63, 49], [57, 49]] }
    - { piece: Clinic wall 3, floor: 0, line: [[57, 49], [51, 49]] }
    - { piece: Clinic wall 4, floor: 0, line: [[51, 49], [51, 44]] }
    - { piece: Clinic wall 4, floor: 0, kind: window, line: [[51, 44], [51, 40]] }
    - { piece: Clinic wall 4, floor: 0, line: [[51, 40], [51, 35]] }
    # A ruin on each outer islet
    - { line: [[22, 34], [25, 34], [25, 50], [22, 50]] }
    - { line: [[98, 34], [95, 34], [95, 50], [98, 50]] }
    # Dykes and reeds
    - { kind: low, line: [[31, 53], [44, 53]] }
    - { kind: low, line: [[76, 53], [89, 53]] }
    - { kind: low, line: [[30, 27], [39, 31]] }
    - { kind: low, line: [[90, 27], [81, 31]] }
    - { kind: screen, line: [[33, 74], [46, 74]] }
    - { kind: screen, line: [[74, 74], [87, 74]] }
  zones:
    - { kind: mangrove, outline: [[0, 0], [120, 0], [120, 90], [0, 90]] }
    - { kind: open, outline: [[3.5, 37], [10, 30], [22, 30], [28.5, 37], [28.5, 47], [22, 54], [10, 54], [3.5, 47]] }
    - name: { en: Middle islet, fr: Îlot du milieu }
      kind: open
      outline: [[47.5, 37], [54, 30], [66, 30], [72.5, 37], [72.5, 47], [66, 54], [54, 54], [47.5, 47]]
    - {
        kind: open,
        outline: [[91.5, 37], [98, 30], [110, 30], [116.5, 37], [116.5, 47], [110, 54], [98, 54], [91.5, 47]],
      }
    - { kind: canal, outline: [[0, 56], [120, 56], [120, 71], [0, 71]] }
    - { kind: deep-water, outline: [[49, 63], [54, 58], [66, 58], [71, 63], [66, 69], [54, 69]] }
    - { kind: dense-forest, outline: [[43, 17], [51, 8], [69, 7], [78, 16], [72, 27], [49, 27]] }
    - { kind: building, piece: Clinic, outline: [[51, 35], [69, 35], [69, 49], [51, 49]] }
