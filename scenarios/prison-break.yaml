format: 1
kind: scenario
game: campaign
title: {en: Lights Out in Block C, fr: Extinction des feux au bloc C}
briefing:
  en: |
    Two witnesses leave Block C at dawn, for a place that is on no map. The Locksmiths have three turns to get there first.

    Table: 80 × 60 cm, indoors. A corridor 10 cm wide runs from the service door (west edge) to the hatch (east edge), with the holographic gate across its middle. The three cells line its north side, just east of the gate; the reinforced wall is the back of cell 1. South of it lie the laundry (west of the gate, with the crates and the breaker) and the guardroom (east of it, with the console and the locker). The camera hangs over the gate, facing west. The turret stands before the hatch.

    The Locksmiths deploy within 15 cm of the west edge, the Night Shift anywhere east of the gate. One prisoner goes in each cell.

    The console opens the cells and frees the prisoners. If a cell is blown open instead, untick “locked” on its prisoner. The witnesses then run for the west edge, and the stranger for the nearest. The breaker shuts down the turret and the camera.
  fr: |
    Deux témoins quittent le bloc C à l’aube, pour un lieu qui ne figure sur aucune carte. Les Serruriers ont trois tours pour arriver avant.

    Table : 80 × 60 cm, en intérieur. Un couloir de 10 cm de large va de la porte de service (bord ouest) à la trappe (bord est), coupé en son milieu par le portail holographique. Les trois cellules le bordent au nord, juste à l’est du portail ; le mur renforcé ferme le fond de la cellule 1. Au sud se trouvent la buanderie (à l’ouest du portail, avec les caisses et le disjoncteur) et le poste de garde (à l’est, avec le pupitre et le casier). La caméra domine le portail, tournée vers l’ouest. La tourelle est devant la trappe.

    Les Serruriers se déploient à 15 cm au plus du bord ouest, la Ronde de nuit n’importe où à l’est du portail. Placez un prisonnier par cellule.

    Le pupitre ouvre les cellules et libère les prisonniers. Si une cellule est ouverte de force, décochez « sous clé » sur son prisonnier. Les témoins courent alors vers le bord ouest, et l’inconnu vers le plus proche. Le disjoncteur éteint la tourelle et la caméra.
players:
  a: {en: Locksmiths, fr: Serruriers}
  b: {en: Night Shift, fr: Ronde de nuit}
defender: b
indoor: true
turns: 3
objectives:
  - {side: a, points: 2, text: {en: Operate the cell console, fr: Actionner le pupitre des cellules}}
  - {side: a, points: 3, text: {en: Ilka leaves the table, fr: Ilka quitte la table}}
  - {side: a, points: 3, text: {en: Tomas leaves the table, fr: Tomas quitte la table}}
  - {side: b, points: 3, text: {en: Ilka is still held at the end, fr: Ilka est encore détenue à la fin}}
  - {side: b, points: 3, text: {en: Tomas is still held at the end, fr: Tomas est encore détenu à la fin}}
  - {side: b, points: 2, text: {en: The stranger does not get away, fr: L’inconnu ne s’échappe pas}}
  - {points: 2, text: {en: Hold the ledger at the end, fr: Détenir le registre à la fin}}
  - {points: -3, text: {en: Kill a prisoner or the cleaner, fr: Tuer un prisonnier ou l’agent d’entretien}}
rules:
  cameraDiscovers: 13

forces:
  a:
    - {name: Tango, bs: 12, wip: 14, cost: 26, weapons: [combi-rifle, pistol, knife], traits: [lieutenant, cube]}
    - {name: Pixel, wip: 14, bts: -3, cost: 24, weapons: [combi-rifle, pistol], traits: [hacker, cube]}
    - name: Nitro
      ph: 12
      cost: 22
      weapons: [light-shotgun, d-charges, pistol]
      traits: [engineer]
    - name: Mamba
      cc: 17
      ph: 13
      cost: 32
      marker: true
      weapons: [assault-pistol, monofilament-cc-weapon]
      traits: [camouflage, martial-arts]
    - name: Diesel
      cc: 15
      ph: 13
      cost: 14
      weapons: [chain-rifle, pistol, ap-cc-weapon]
      traits: [irregular, impetuous, courage]
  b:
    - name: Bastion
      mov: 10-5
      bs: 13
      ph: 13
      arm: 4
      bts: -3
      wounds: 2
      cost: 40
      weapons: [boarding-shotgun, pistol, cc-weapon]
      traits: [lieutenant, heavy-infantry, cube]
    - {name: Argus, bs: 12, cost: 22, weapons: [combi-rifle, stun-pistol], traits: [visor-1, sixth-sense-1]}
    - {name: Latex, cost: 14, weapons: [adhesive-launcher, stun-pistol, knife]}
    - {name: {en: Warder, fr: Maton}, count: 2, cost: 11, weapons: [rifle, stun-pistol], stunLoaded: [rifle]}

pieces:
  - {kind: door, name: {en: Service door, fr: Porte de service}}
  - {kind: holo-gate, name: {en: Gate, fr: Portail}}
  - {kind: armoured-hatch, name: {en: Hatch, fr: Trappe}, locked: true}
  - {kind: reinforced-wall, name: {en: Back wall, fr: Mur du fond}}
  - {kind: console, name: {en: Cell console, fr: Pupitre des cellules}}
  - {kind: security-door, name: {en: Cell, fr: Cellule}, count: 3, locked: true, controller: Cell console}
  - {kind: prisoner, name: Ilka, side: a, locked: true, controller: Cell console}
  - {kind: prisoner, name: Tomas, side: a, faction: nomads, locked: true, controller: Cell console}
  - {kind: prisoner, name: {en: The stranger, fr: L’inconnu}, locked: true, controller: Cell console}
  - kind: labourer
    name: {en: Cleaner, fr: Agent d’entretien}
    notes: {en: Starts in the laundry., fr: Commence dans la buanderie.}
  - {kind: device, name: {en: Breaker, fr: Disjoncteur}}
  - {kind: fixed-camera, name: {en: Gate camera, fr: Caméra du portail}, side: b, controller: Breaker}
  - {kind: light-turret, name: {en: Turret, fr: Tourelle}, side: b, controller: Breaker}
  - {kind: cabinet, name: {en: Locker, fr: Casier}}
  - {kind: small-object, name: {en: Ledger, fr: Registre}, inside: Locker}
  - {kind: crate, name: {en: Laundry crate, fr: Caisse de linge}, count: 2}
