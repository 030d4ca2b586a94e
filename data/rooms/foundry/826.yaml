name: Cinder Lane
description: >-
  Back doors and ash bins line a lane paved with clinker. Apprentices come out here to blow on their burns.
area: Foundry Row
map_symbol: "+"
color: "AD"
exits:
  north: 825
  south: 807
objects:
  - tool_stall
  - name: bins
    description: Each has a cat on it, spaced by rank. The hottest bin has the oldest cat.
    hidden: true
  - name: ashes
    description: >-
      Behind the bins is a neat little hearth. The tongs have been put down on the left of it, next to the
      crust of a jam sandwich.
    hidden: true
    on_look: {set_player_flags: {soft_ashes: true}}
