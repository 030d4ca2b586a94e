name: Expansion Loop
description: >-
  The main goes up, over and down again for reasons of its own. A chain hangs from the top of the arch.
area: The Cistern
map_symbol: "^"
color: "75"
exits:
  south: 231
  west: 229
objects:
  - id: flush_handle
  - name: chain
    description: It came off a lavatory, a very large one. The handle says PULL.
    hidden: true
