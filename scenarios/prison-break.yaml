format: 1
kind: scenario
game: campaign
title: { en: Lights Out in Block C, fr: Extinction des feux au bloc C }
briefing:
  en: |
    Two witnesses leave Block C at dawn, for a place that is on no map. The Locksmiths have four turns to get there first.

    The map shows the table, 80 × 60 cm, indoors: the storeroom and the cells north of the corridor, the laundry and the guardroom south of it. The Locksmiths may redeploy within 15 cm of the west edge, the Night Shift anywhere east of the gate.

    The console opens the cells and frees the prisoners. Blowing a cell open frees its prisoner too. The witnesses then run for their friends and the service door, and the stranger for the nearest way out. The breaker shuts down the turret and the camera.
  fr: |
    Deux témoins quittent le bloc C à l’aube, pour un lieu qui ne figure sur aucune carte. Les Serruriers ont quatre tours pour arriver avant.

    La carte montre la table, de 80 × 60 cm, en intérieur : la réserve et les cellules au nord du couloir, la buanderie et le poste de garde au sud. Les Serruriers peuvent se redéployer à 15 cm au plus du bord ouest, la Ronde de nuit n’importe où à l’est du portail.

    Le pupitre ouvre les cellules et libère les prisonniers. Faire sauter la porte d’une cellule libère aussi son occupant. Les témoins courent alors vers leurs alliés et la porte de service, l’inconnu vers la sortie la plus proche. Le disjoncteur éteint la tourelle et la caméra.
players:
  a: { en: Locksmiths, fr: Serruriers }
  b: { en: Night Shift, fr: Ronde de nuit }
defender: b
indoor: true
turns: 4
objectives:
  - text: { en: Operate the cell console, fr: Actionner le pupitre des cellules }
    side: a
    points: 4
    use: Cell console
  - text: { en: Ilka leaves the table, fr: Ilka quitte la table }
    side: a
    points: 2
    escort: Ilka
    to: away
  - text: { en: Tomas leaves the table, fr: Tomas quitte la table }
    side: a
    points: 2
    escort: Tomas
    to: away
  - text: { en: Ilka does not get away, fr: Ilka ne s’échappe pas }
    side: b
    points: 1
    escort: Ilka
    to: away
    denied: true
  - text: { en: Tomas does not get away, fr: Tomas ne s’échappe pas }
    side: b
    points: 1
    escort: Tomas
    to: away
    denied: true
  - text: { en: The stranger does not get away, fr: L’inconnu ne s’échappe pas }
    side: b
    points: 1
    escort: The stranger
    to: away
    denied: true
  - text: { en: Hold the ledger at the end, fr: Détenir le registre à la fin }
    points: 1
    escort: Ledger
    to: hands
  - text: { en: Strike down a prisoner or the cleaner, fr: Abattre un prisonnier ou l’agent d’entretien }
    points: -3
    destroy: [Ilka, Tomas, The stranger, Cleaner]
    count: 1
rules:
  endsWithoutOrders: false
  cameraDiscovers: 13

forces:
  a:
    - name: Tango
      bs: 12
      wip: 14
      cost: 26
      weapons: [combi-rifle, pistol, knife]
      traits: [lieutenant, cube]
      at: [8, 17]
    - { name: Pixel, wip: 14, bts: -3, cost: 24, weapons: [combi-rifle, pistol], traits: [hacker, cube], at: [4, 20] }
    - name: Nitro
      at: [12, 13]
      ph: 12
      cost: 22
      weapons: [light-shotgun, d-charges, pistol]
      traits: [engineer]
    - name: Mamba
      at: [12, 20]
      cc: 17
      ph: 13
      cost: 32
      marker: true
      weapons: [assault-pistol, monofilament-cc-weapon]
      traits: [camouflage, martial-arts]
    - name: Diesel
      at: [7, 11]
      cc: 15
      ph: 13
      cost: 14
      weapons: [chain-rifle, pistol, ap-cc-weapon]
      traits: [irregular, impetuous, courage]
    - name: Boxer
      at: [16, 15]
      bs: 13
      ph: 14
      arm: 4
      bts: -3
      wounds: 2
      cost: 48
      weapons: [spitfire, pistol]
      traits: [heavy-infantry]
    - { name: Jazz, bs: 12, cost: 14, weapons: [combi-rifle, pistol], at: [4, 14] }
  b:
    - name: Bastion
      at: [65, 42]
      facing: 180
      mov: 10-5
      bs: 13
      ph: 13
      arm: 4
      bts: -3
      wounds: 2
      cost: 40
      weapons: [boarding-shotgun, pistol, cc-weapon]
      traits: [lieutenant, heavy-infantry, cube]
    - name: Argus
      bs: 12
      cost: 22
      weapons: [combi-rifle, stun-pistol]
      traits: [visor-1, sixth-sense-1]
      at: [48, 38]
      facing: 270
    - { name: Latex, cost: 14, weapons: [adhesive-launcher, stun-pistol, knife], at: [55, 47], facing: 270 }
    - name: { en: Warder, fr: Maton }
      count: 2
      cost: 11
      weapons: [rifle, stun-pistol]
      stunLoaded: [rifle]
      at: [[53, 28], [66, 32]]
      facing: 180

pieces:
  - { kind: door, name: { en: Service door, fr: Porte de service }, open: true }
  - { kind: holo-gate, name: { en: Gate, fr: Portail } }
  - { kind: armoured-hatch, name: { en: Hatch, fr: Trappe }, locked: true }
  - { kind: reinforced-wall, name: { en: Back wall, fr: Mur du fond } }
  - { kind: console, name: { en: Cell console, fr: Pupitre des cellules }, at: [46, 54], size: 4 }
  - { kind: security-door, name: { en: Cell, fr: Cellule }, count: 3, locked: true, controller: Cell console }
  - { kind: prisoner, name: Ilka, side: a, locked: true, controller: Cell 1, at: [47, 18], facing: 90 }
  - kind: prisoner
    name: Tomas
    side: a
    faction: nomads
    locked: true
    controller: Cell 2
    at: [57, 18]
    facing: 90
  - kind: prisoner
    name: { en: The stranger, fr: L’inconnu }
    locked: true
    controller: Cell 3
    at: [67, 18]
    facing: 90
  - kind: labourer
    name: { en: Cleaner, fr: Agent d’entretien }
    at: [22, 49]
    facing: 270
  - { kind: device, name: { en: Breaker, fr: Disjoncteur }, at: [37, 55], size: 3 }
  - kind: fixed-camera
    name: { en: Gate camera, fr: Caméra du portail }
    side: b
    controller: Breaker
    at: [38.5, 27]
    facing: 180
    size: 2
  - kind: light-turret
    name: { en: Turret, fr: Tourelle }
    side: b
    controller: Breaker
    at: [75, 30]
    facing: 180
    size: 4
  - { kind: cabinet, name: { en: Locker, fr: Casier }, at: [76, 56], size: 4 }
  - { kind: small-object, name: { en: Ledger, fr: Registre }, inside: Locker }
  - { kind: crate, name: { en: Laundry crate, fr: Caisse de linge }, count: 2, at: [[10, 44], [29, 42]], size: 4 }

map:
  size: [80, 60]
  walls:
    # The outer walls
    - { line: [[0, 27], [0, 0], [80, 0], [80, 27]] }
    - { line: [[0, 33], [0, 60], [80, 60], [80, 33]] }
    - { piece: Service door, kind: door, line: [[0, 27], [0, 33]] }
    - { piece: Hatch, kind: door, line: [[80, 27], [80, 33]] }
    - { piece: Gate, kind: door, line: [[40, 25], [40, 35]] }
    # The storeroom, with a passage behind cell 1
    - { line: [[0, 25], [15, 25]] }
    - { line: [[21, 25], [45, 25]] }
    - { kind: low, line: [[25, 6], [25, 16], [33, 16]] }
    # The cells
    - { piece: Back wall, line: [[42, 12], [52, 12]] }
    - { piece: Cell 1, kind: door, line: [[45, 25], [49, 25]] }
    - { piece: Cell 2, kind: door, line: [[55, 25], [59, 25]] }
    - { piece: Cell 3, kind: door, line: [[65, 25], [69, 25]] }
    - { line: [[49, 25], [55, 25]] }
    - { line: [[59, 25], [65, 25]] }
    - { line: [[69, 25], [80, 25]] }
    - { line: [[42, 12], [42, 25]] }
    - { line: [[52, 0], [52, 25]] }
    - { line: [[62, 12], [62, 25]] }
    - { line: [[52, 12], [72, 12], [72, 25]] }
    # The laundry
    - { line: [[0, 35], [15, 35]] }
    - { line: [[21, 35], [27, 35]] }
    - { kind: window, line: [[27, 35], [33, 35]] }
    - { line: [[33, 35], [44, 35]] }
    - { line: [[40, 35], [40, 60]] }
    - { kind: screen, line: [[14, 53], [30, 53]] }
    # The guardroom
    - { kind: window, line: [[44, 35], [52, 35]] }
    - { line: [[52, 35], [57, 35]] }
    - { line: [[63, 35], [80, 35]] }
    - { kind: low, line: [[50, 44], [60, 44]] }
    - { kind: low, line: [[71, 26], [71, 30]] }
