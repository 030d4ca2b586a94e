name: Pay Office
description: >-
  The bank has the old wages hatch, three steps from the furnaces. A groove has been worn in the counter by
  bars going in and ore coming out.
area: Foundry Row
map_symbol: B
color: "E2"
landmarks: [bank, foundry]
exits:
  south: 808
  east: 803
  west: 801
objects:
  - bank_booth
  - name: hatch
    aliases: [counter]
    description: >-
      A rack of time cards hangs beside it. Everybody on the Tuesday shift is still clocked in, and the
      overtime is a local legend.
    hidden: true
