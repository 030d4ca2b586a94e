name: The Great Interceptor
description: >-
  All the drains of Icarus end in this vault, and none of them gets out. A sluice gate stands off its hinges
  in the shallows.
area: The Drains
environment: tunnel
map_symbol: X
color: "C4"
multi_combat: true
exits:
  east: 931
objects:
  - sluice_gate
  - name: vault
    aliases: [drains]
    description: >-
      A high-water mark runs round the roof. It is labelled, in the Steward's neat stencil, MARKET FLOODS AT
      THIS POINT.
    hidden: true
mobs:
  - mother_clog
