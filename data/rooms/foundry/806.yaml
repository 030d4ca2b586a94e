name: Plate and Edge
description:
  - text: >-
      An armourer and a bladesmith share one shop and, lately, a teapot. There is a clean stripe down the
      middle of the floor.
    condition: {player_flag: soft_outcome, value: told}
  - text: >-
      An armourer and a bladesmith share one shop and test their goods on each other's. A chalk line runs down
      the middle of the floor.
area: Foundry Row
map_symbol: "$"
color: "D6"
landmarks: [armourer]
exits:
  east: 807
  west: 805
objects:
  - name: line
    aliases: [chalk]
    description:
      - text: Scrubbed out, along with the score.
        condition: {player_flag: soft_outcome, value: told}
      - text: The score is kept at one end. Edge leads by two, but Plate has appealed.
    hidden: true
mobs:
  - plate
  - edge
  - apprentice_wick
