name: Spar Nine
description:
  - text: >-
      Wax cells cover the wing here like a honeycomb, furred with frost. Nothing falls from them, and the
      riggers are filling the empty ones for good.
    condition: {player_flag: ending, value: wings}
  - text: >-
      Wax cells cover the wing here like a honeycomb, and two in three are empty. Beads of it break off and
      start the long fall to the market.
area: The Wings
map_symbol: "!"
color: "75"
hazard: vacuum
exits:
  south: 1517
  east: 1512
objects:
  - name: cells
    aliases: [beads]
    description: A rigger has numbered the full ones, in pencil.
    hidden: true
mobs:
  - empty_cell
  - empty_cell
