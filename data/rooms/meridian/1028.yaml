name: Signal Room
description: >-
  Windows on all sides look down on the tracks. A console fills the middle of the floor, and the signaller's
  slippers are under it.
area: Meridian Station
map_symbol: H
color: "27"
landmarks: [signal room]
exits:
  east: 1031
  down: 1026
objects:
  - terminal_advanced
  - name: slippers
    description: They belong to the post. Each signaller is chosen to fit.
    hidden: true
mobs:
  - signaller_pell
