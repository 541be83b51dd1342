format: 1
kind: scenario
game: campaign
title: {en: Last Call at Station Nine, fr: Dernier appel à la station Neuf}
briefing:
  en: |
    The Magpies walked in over the ridge, and will not walk out. They need the archive of Station Nine, then a shuttle.

    Table: 120 × 120 cm. The station, two floors high, stands in the centre: the server downstairs, the relay upstairs, the door and the camera on its south side. Ring it at 15 cm with the fence (south and west) and the perimeter wall (north and east), leaving a gap to the north for the jeep. The watchtower, with the turret on top, takes the ring’s north-east corner. Lay the minefield outside the west fence. Put two forests in the south, and rocks, a boulder and a rock face along the west edge. The beacon is on the bunker roof, 30 cm from the south and east edges.

    The Magpies deploy within 25 cm of the south edge, the Garrison within 25 cm of the north edge or inside the ring. The archivist stands by the server, and the transport ADAV waits in the north-west corner.

    The Magpies count as the defender, as the shuttle is theirs: once the beacon is operated they choose in secret where it lands, on their next turn. The call needs the relay intact, and a Garrison hacker can listen in on it.
  fr: |
    Les Pies sont venues à pied par la crête, et ne repartiront pas de même. Il leur faut les archives de la station Neuf, puis une navette.

    Table : 120 × 120 cm. La station, sur deux niveaux, occupe le centre : le serveur en bas, le relais en haut, la porte et la caméra au sud. Entourez-la à 15 cm du grillage (sud et ouest) et du mur d’enceinte (nord et est), en laissant au nord un passage pour la jeep. Le mirador, coiffé de la tourelle, tient l’angle nord-est de l’enceinte. Le champ de mines longe le grillage ouest, à l’extérieur. Placez deux forêts au sud, puis des rochers, un gros rocher et une paroi le long du bord ouest. La balise est sur le toit du bunker, à 30 cm des bords sud et est.

    Les Pies se déploient à 25 cm au plus du bord sud, la Garnison à 25 cm au plus du bord nord ou dans l’enceinte. L’archiviste est près du serveur, et l’ADAV de transport attend dans l’angle nord-ouest.

    Les Pies comptent comme défenseur, car la navette est la leur : une fois la balise actionnée, elles choisissent en secret où elle se posera à leur tour suivant. L’appel exige un relais intact, qu’un hacker de la Garnison peut mettre sur écoute.
players:
  a: {en: Magpies, fr: Pies}
  b: {en: Garrison, fr: Garnison}
defender: a
terrain: [forest, rocks, boulder, cliff, bunker]
turns: 4
objectives:
  - {side: a, points: 2, text: {en: Copy the archive, fr: Copier les archives}}
  - {side: a, points: 5, text: {en: A copy leaves on the shuttle, fr: Une copie part avec la navette}}
  - {side: a, points: 1, text: {en: Three Magpies leave on the shuttle, fr: Trois Pies partent avec la navette}}
  - {side: b, points: 4, text: {en: No copy leaves the table, fr: Aucune copie ne quitte la table}}
  - {side: b, points: 2, text: {en: Overhear the call, fr: Intercepter l’appel}}
  - {side: b, points: 2, text: {en: The server is intact at the end, fr: Le serveur est intact à la fin}}
  - {points: 2, text: {en: Fly the prototype out, fr: Évacuer le prototype par les airs}}

forces:
  a:
    - name: Sierra
      bs: 12
      wip: 14
      arm: 2
      cost: 34
      weapons: [multi-rifle, em-grenades, pistol, knife]
      traits: [lieutenant, passive-software, grapple, cube]
    - {name: Echo, wip: 15, bts: -3, cost: 28, weapons: [combi-rifle, pistol], traits: [hacker, mimetism, cube]}
    - name: Silex
      ph: 12
      cost: 24
      weapons: [rifle, d-charges, ap-cc-weapon]
      traits: [engineer, minesweeper, mountain]
    - name: Lynx
      bs: 13
      cost: 40
      marker: true
      weapons: [sniper-rifle, antipersonnel-mines, pistol]
      traits: [to-camouflage, infiltration, multiterrain]
    - name: Gecko
      mov: 15-10
      bs: 12
      ph: 13
      cost: 36
      weapons: [spitfire, pistol, knife]
      traits: [climbing-plus, passive-software, odd]
    - {name: Iris, wip: 14, cost: 20, weapons: [rifle, pistol], traits: [doctor, forward-observer, grapple]}
  b:
    - {name: Major, bs: 12, arm: 2, cost: 26, weapons: [combi-rifle, pistol], traits: [lieutenant, visor-2, cube]}
    - {name: Radar, wip: 14, bts: -3, cost: 22, weapons: [combi-rifle, pistol], traits: [hacker]}
    - name: Golem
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
    - {name: Bravo, cost: 14, weapons: [rifle, panzerfaust, pistol], traits: [x-visor]}
    - {name: Taxi, cost: 10, inside: Jeep, driving: true}

pieces:
  - {kind: building, name: Station}
  - {kind: building-wall, name: {en: North wall, fr: Mur nord}, building: Station, floor: 0}
  - {kind: building-wall, name: {en: East wall, fr: Mur est}, building: Station, floor: 0}
  - {kind: building-wall, name: {en: South wall, fr: Mur sud}, building: Station, floor: 0}
  - {kind: building-wall, name: {en: West wall, fr: Mur ouest}, building: Station, floor: 0}
  - {kind: door, name: {en: Station door, fr: Porte de la station}, building: Station}
  - {kind: data-server, name: Archives, side: b, building: Station}
  - {kind: relay, name: {en: Relay, fr: Relais}, building: Station, floor: 1}
  - {kind: large-object, name: Prototype, building: Station}
  - kind: civilian
    name: {en: Archivist, fr: Archiviste}
    building: Station
    stance: {a: neutral, b: affiliated}
  - {kind: camera, name: {en: Door camera, fr: Caméra de la porte}, side: b, building: Station}
  - {kind: fence, name: {en: South fence, fr: Grillage sud}}
  - {kind: fence, name: {en: West fence, fr: Grillage ouest}}
  - {kind: perimeter-wall, count: 2}
  - {kind: watchtower, name: {en: Watchtower, fr: Mirador}}
  - {kind: smart-turret, name: {en: Turret, fr: Tourelle}, side: b, building: Watchtower, floor: 1}
  - {kind: minefield, side: b}
  - {kind: jeep, name: Jeep, side: b}
  - {kind: adav-transport, name: Pelican, side: b}
  - {kind: beacon, name: {en: Beacon, fr: Balise}, terrain: bunker}
  - {kind: rescue-shuttle, name: Albatros, side: a}
