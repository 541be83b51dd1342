# House rules state only how they differ from Mitraille's. See docs/packs.md.
format: 1
kind: pack
name: Dust and Rust

# For Firefight games.
weapons:
  shotgun: { range: 30, damage: 3 }
  Nail gun:
    like: light-pistol
    range: 15
    pain: 1
    magazine: [40, 60]
explosives:
  Pipe bomb:
    like: dynamite-stick
    blast: { tests: 5, radius: 2.5 }
density:
  columns: [6, 3, 1]
  rows:
    - { from: 1, cells: [light, light, medium] }
    - { from: 5, cells: [light, medium, dense] }
    - { from: 20, cells: [medium, dense, very-dense] }
standIn: { dead: 7, painLimit: 5 }

# For Campaign games.
arms:
  hmg: { burst: 5 }
  Harpoon gun:
    reach: [[15, 3], [30, 0], [45, -6]]
    damage: 14
    modes:
      - { ammo: [AP], burst: 1 }
profiles:
  guerrilla: { bs: 12 }
  Scavenger:
    like: armed-civilian
    mov: [15, 10]
    weapons: [Harpoon gun, knife]
    traits: [mimetism]
terrain:
  Scrap heap: { going: difficult, visibility: low, cover: true }
rulings:
  plasmaWoundsTwice: true

# For Road games. See docs/books.md.
books:
  The Drowned Abbey:
    scores:
      DREAD: { roll: 1d6+6, fatal: full }
    stocks: { provisions: 4, candles: 3 }
    remedies:
      candles: { restores: [DREAD], by: -2 }
    fights:
      Duel: { firstBlood: true, escape: { after: 1 } }
