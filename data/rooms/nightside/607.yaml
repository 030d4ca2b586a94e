name: Frostlarch Wood
description: >-
  Trunks crack in the cold with a noise like doors slamming. Nothing has rotted here, ever, and the floor is
  every needle that fell.
area: Nightside
map_symbol: "T"
color: "99"
exits:
  south: 629
  east: 605
  west: 608
objects:
  - id: frostlarch_tree
  - id: frostlarch_tree
  - id: frostlarch_tree
  - name: needles
    aliases: [floor]
    description: Dig down an arm's length and there is a surveyor's sandwich, perfectly good.
    hidden: true
