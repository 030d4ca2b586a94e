name: Purser's Office
description: >-
  The strongroom of a liner stands by itself in the open, the liner having been taken from round it. The bank
  saw no reason to move.
area: Breakers' Field
map_symbol: "B"
color: "89"
landmarks: [bank]
exits:
  south: 502
  east: 504
  west: 508
objects:
  - id: baggage_tunnel_out
  - id: bank_booth
  - name: strongroom
    description: >-
      Torch marks cover the door, in the styles of eight generations. The tellers go in by the back, which is
      plywood.
    hidden: true
