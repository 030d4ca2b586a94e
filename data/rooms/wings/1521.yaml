name: Gun Deck
description: >-
  The guns that kept meteors off the wing stand on a shelf of armour. They define a meteor as anything that
  was not here yesterday.
area: The Wings
map_symbol: x
color: "83"
hazard: vacuum
multi_combat: true
exits:
  east: 1522
  west: 1520
objects:
  - name: armour
    aliases: [shelf]
    description: A tally on the breech shows 4,118 rocks and a window cleaner.
    hidden: true
mobs:
  - meteor_gun
  - meteor_gun
