name: Rusk's Smithy
description: >-
  A lean-to with a floor of black scale and a wall of hammers. Failed daggers have been driven into the
  doorpost, in order of improvement.
area: Central Market
map_symbol: "A"
color: "F8"
landmarks: [anvil, smithing]
exits:
  east: 23
  west: 18
objects:
  - id: anvil
  - name: daggers
    aliases: [doorpost]
    description: The lowest is more of a spoon. The highest is signed Rusk, and dated a week later.
    hidden: true
  - name: hammers
    description: Each hangs inside its own painted outline. One outline is of a sandwich.
    hidden: true
mobs:
  - smith_rusk
