name: Tinkers' Lane
description: >-
  Washing hangs between stacked crew cabins, and the lane below smells of hot metal from the east. Something
  squeaks to the south. Outgrown clothes are left on a bench for whoever thaws out next.
area: Central Market
map_symbol: "+"
color: "B4"
exits:
  north: 1
  south: 24
  east: 18
  west: 22
objects:
  - name: bench
    description: >-
      Carved along the back: WE ALL CAME WITH NOTHING. Below, in another hand: SOME OF US KEPT IT.
    hidden: true
  - name: washing
    description: Nine sets of the same grey overalls, in nine sizes, all labelled GUEST.
    hidden: true
spawns:
  - {id: padded_jacket, quantity: 1, respawn_ticks: 20}
  - {id: work_cap, quantity: 1, respawn_ticks: 20}
