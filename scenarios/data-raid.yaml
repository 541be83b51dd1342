format: 1
kind: scenario
game: campaign
title: { en: Last Call at Station Nine, fr: Dernier appel à la station Neuf }
briefing:
  en: |
    The Magpies walked in over the ridge, and would rather not walk out. They need the archive of Station Nine, then a shuttle, or else the nearest edge.

    The map shows the table, 120 × 120 cm. The server is downstairs in the station, and the relay upstairs. The Magpies may redeploy within 25 cm of the south edge, the Garrison within 25 cm of the north edge or inside the compound.

    The Magpies count as the defender, as the shuttle is theirs: once the beacon is operated they choose in secret where it lands, on their next turn. The call needs the relay intact, and a Garrison hacker can listen in on it.
  fr: |
    Les Pies sont venues à pied par la crête, et préféreraient repartir autrement. Il leur faut les archives de la station Neuf, puis une navette, ou à défaut le bord le plus proche.

    La carte montre la table, de 120 × 120 cm. Le serveur est au rez-de-chaussée de la station, le relais à l’étage. Les Pies peuvent se redéployer à 25 cm au plus du bord sud, la Garnison à 25 cm au plus du bord nord ou dans l’enceinte.

    Les Pies comptent comme défenseur, car la navette est la leur : une fois la balise actionnée, elles choisissent en secret où elle se posera à leur tour suivant. L’appel exige un relais intact, qu’un hacker de la Garnison peut mettre sur écoute.
players:
  a: { en: Magpies, fr: Pies }
  b: { en: Garrison, fr: Garnison }
defender: a
terrain: [forest, rocks, boulder, cliff, bunker]
turns: 5
objectives:
  - text: { en: Copy the archive, fr: Copier les archives }
    side: a
    points: 4
    use: Archives
  - text: { en: A copy leaves the table, fr: Une copie quitte la table }
    side: a
    points: 3
    escort: data
    to: away
  - text: { en: Call the shuttle from the beacon, fr: Appeler la navette depuis la balise }
    side: a
    points: 2
    use: Beacon
  - text: { en: No copy leaves the table, fr: Aucune copie ne quitte la table }
    side: b
    points: 2
    escort: data
    to: away
    denied: true
  - text: { en: Hold the compound at the end, fr: Tenir l’enceinte à la fin }
    side: b
    points: 1
    hold: Compound
  - text: { en: The server is intact at the end, fr: Le serveur est intact à la fin }
    side: b
    points: 1
    survive: Archives
  - text: { en: Hold the prototype at the end, fr: Détenir le prototype à la fin }
    points: 2
    escort: Prototype
    to: hands
rules:
  endsWithoutOrders: false

forces:
  a:
    - name: Sierra
      at: [62, 104]
      facing: 270
      bs: 12
      wip: 14
      arm: 2
      cost: 34
      weapons: [multi-rifle, em-grenades, pistol, knife]
      traits: [lieutenant, passive-software, grapple, cube]
    - name: Echo
      wip: 15
      bts: -3
      cost: 28
      weapons: [combi-rifle, pistol]
      traits: [hacker, mimetism, cube]
      at: [67, 103]
      facing: 270
    - name: Silex
      at: [41, 100.5]
      facing: 270
      ph: 12
      cost: 24
      weapons: [rifle, d-charges, ap-cc-weapon]
      traits: [engineer, minesweeper, mountain]
    - name: Lynx
      at: [33, 102]
      facing: 270
      bs: 13
      cost: 40
      marker: true
      weapons: [sniper-rifle, antipersonnel-mines, pistol]
      traits: [to-camouflage, infiltration, multiterrain]
    - name: Gecko
      at: [74, 103]
      facing: 270
      mov: 15-10
      bs: 12
      ph: 13
      cost: 36
      weapons: [spitfire, pistol, knife]
      traits: [climbing-plus, passive-software, odd]
    - name: Iris
      wip: 14
      cost: 20
      weapons: [rifle, pistol]
      traits: [doctor, forward-observer, grapple]
      at: [37, 102]
      facing: 270
  b:
    - name: Major
      bs: 12
      arm: 2
      cost: 26
      weapons: [combi-rifle, pistol]
      traits: [lieutenant, visor-2, cube]
      at: [54, 42]
      facing: 90
    - name: Radar
      wip: 14
      bts: -3
      cost: 22
      weapons: [combi-rifle, pistol]
      traits: [hacker]
      at: [68, 43]
      facing: 90
    - name: Golem
      at: [42, 40]
      facing: 90
      body: machine
      mov: 15-10
      cc: 16
      bs: 13
      ph: 16
      arm: 6
      bts: -6
      wounds: 3
      base: 55
      cost: 76
      weapons: [hmg, heavy-flamethrower]
      traits: [tag, ecm]
    - { name: Bravo, cost: 14, weapons: [rifle, panzerfaust, pistol], traits: [x-visor], at: [80, 70], facing: 90 }
    - { name: Taxi, cost: 10, inside: Jeep, driving: true }

pieces:
  - { kind: building, name: Station, topFloor: 1 }
  - { kind: building-wall, name: { en: North wall, fr: Mur nord }, building: Station, floor: 0 }
  - { kind: building-wall, name: { en: East wall, fr: Mur est }, building: Station, floor: 0 }
  - { kind: building-wall, name: { en: South wall, fr: Mur sud }, building: Station, floor: 0 }
  - { kind: building-wall, name: { en: West wall, fr: Mur ouest }, building: Station, floor: 0 }
  - { kind: door, name: { en: Station door, fr: Porte de la station }, building: Station }
  - { kind: data-server, name: Archives, side: b, building: Station, at: [53, 53], size: 4 }
  - { kind: relay, name: { en: Relay, fr: Relais }, building: Station, floor: 1, at: [66, 60], size: 4 }
  - { kind: large-object, name: Prototype, building: Station, at: [67, 66], size: 4 }
  - kind: civilian
    name: { en: Archivist, fr: Archiviste }
    at: [54, 59]
    facing: 90
    building: Station
    stance: { a: neutral, b: affiliated }
  - kind: camera
    name: { en: Door camera, fr: Caméra de la porte }
    side: b
    building: Station
    at: [65, 73.5]
    facing: 90
    size: 2
  - { kind: fence, name: { en: South fence, fr: Grillage sud } }
  - { kind: fence, name: { en: West fence, fr: Grillage ouest } }
  - { kind: perimeter-wall, count: 2 }
  - { kind: watchtower, name: { en: Watchtower, fr: Mirador }, at: [81, 39], size: 9 }
  - kind: smart-turret
    name: { en: Turret, fr: Tourelle }
    side: b
    building: Watchtower
    floor: 1
    at: [81, 39]
    facing: 135
    size: 4
  - { kind: minefield, side: b }
  - { kind: jeep, name: Jeep, side: b, at: [58, 24], facing: 90, size: 9 }
  - { kind: adav-transport, name: Pelican, side: b, at: [15, 14], size: 16 }
  - { kind: beacon, name: { en: Beacon, fr: Balise }, at: [96, 96], size: 3 }
  - { kind: rescue-shuttle, name: Albatros, side: a }

map:
  size: [120, 120]
  walls:
    # The station
    - { piece: North wall, floor: 0, line: [[48, 48], [72, 48]] }
    - { piece: East wall, floor: 0, line: [[72, 48], [72, 57]] }
    - { piece: East wall, floor: 0, kind: window, line: [[72, 57], [72, 63]] }
    - { piece: East wall, floor: 0, line: [[72, 63], [72, 72]] }
    - { piece: South wall, floor: 0, line: [[72, 72], [63, 72]] }
    - { piece: Station door, floor: 0, kind: door, line: [[63, 72], [57, 72]] }
    - { piece: South wall, floor: 0, line: [[57, 72], [48, 72]] }
    - { piece: West wall, floor: 0, line: [[48, 72], [48, 66]] }
    - { piece: West wall, floor: 0, kind: window, line: [[48, 66], [48, 61]] }
    - { piece: West wall, floor: 0, line: [[48, 61], [48, 48]] }
    - { floor: 1, line: [[55, 72], [48, 72], [48, 48], [72, 48], [72, 72], [65, 72]] }
    - { floor: 1, kind: window, line: [[65, 72], [55, 72]] }
    # The compound
    - { piece: South fence, floor: 0, kind: fence, line: [[33, 87], [87, 87]] }
    - { piece: West fence, floor: 0, kind: fence, line: [[33, 33], [33, 87]] }
    - { piece: Perimeter wall 1, floor: 0, line: [[33, 33], [51, 33]] }
    - { piece: Perimeter wall 1, floor: 0, line: [[65, 33], [87, 33]] }
    - { piece: Perimeter wall 2, floor: 0, line: [[87, 33], [87, 87]] }
    - { kind: low, line: [[75, 73], [84, 73]] }
    - { kind: low, line: [[38, 72], [38, 78], [46, 78]] }
    - { kind: low, line: [[52, 80], [60, 80]] }
    # Ruins in the woods, and cover outside
    - { line: [[28, 104], [28, 98], [45, 98], [45, 101]] }
    - { line: [[57, 103], [57, 100], [79, 100], [79, 106]] }
    - { kind: low, line: [[88, 98], [88, 88], [98, 88]] }
    - { kind: low, line: [[100, 50], [100, 62], [108, 66]] }
    - { kind: screen, line: [[88, 14], [104, 18], [110, 32]] }
  zones:
    - { kind: forest, outline: [[18, 97], [28, 91], [44, 92], [50, 100], [46, 111], [24, 112]] }
    - { kind: forest, outline: [[55, 97], [64, 93], [80, 95], [84, 105], [76, 113], [58, 111]] }
    - { kind: cliff, outline: [[0, 34], [6, 38], [8, 58], [5, 80], [0, 86]] }
    - { kind: rocks, outline: [[8, 62], [16, 60], [20, 72], [17, 88], [7, 84]] }
    - { kind: boulder, outline: [[10, 44], [16, 41], [20, 47], [17, 54], [11, 53]] }
    - { kind: bunker, outline: [[89, 89], [103, 89], [103, 103], [89, 103]] }
    - { kind: minefield, piece: Minefield, outline: [[23, 44], [32, 44], [32, 80], [23, 80]] }
    - { name: { en: Compound, fr: Enceinte }, outline: [[33, 33], [87, 33], [87, 87], [33, 87]] }
    - { kind: building, piece: Station, outline: [[48, 48], [72, 48], [72, 72], [48, 72]] }
