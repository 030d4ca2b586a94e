name: Orchard
description: >-
  Old apple trees lean on crutches made of pipe. Pigs got in under the fence some generations ago and came
  out as boar.
area: The Allotments
map_symbol: ","
color: "71"
exits:
  east: 121
  west: 123
objects:
  - name: fence
    description: Bent upward from below, like the lid of a tin.
    hidden: true
  - name: crutches
    description: One has been swallowed by the branch it held, and now has to be watered.
    hidden: true
mobs:
  - boar
  - boar
  - boar
