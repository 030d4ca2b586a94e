name: Wolf Drift
description: >-
  Snow has banked against a fence that keeps nothing from anything. Sled dogs were let go here, and have gone
  a long way.
area: Nightside
map_symbol: "x"
color: "99"
exits:
  north: 608
  south: 617
  east: 629
objects:
  - name: fence
    description: Scraps of harness hang on it. The pack still runs in pairs.
    hidden: true
mobs:
  - sled_wolf
  - sled_wolf
  - sled_wolf
  - sled_wolf
multi_combat: true
