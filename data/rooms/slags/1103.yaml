name: Hunters' Cross
description: >-
  Four tracks meet at a gibbet, which is used for draining boar. A box nailed to it holds bandages and a
  pencil for last messages.
area: The Slags
map_symbol: "+"
color: "F4"
exits:
  south: 1121
  east: 1104
  west: 1102
objects:
  - name: box
    aliases: [gibbet]
    description: Most of the messages are about who may not have the good knife.
    hidden: true
  - name: prints
    description: >-
      Among the boar tracks are three paws and a castor. They go south past the Lime Store, and on down
      towards the dam.
    hidden: true
    on_look: {set_player_flags: {dog_prints: true}}
spawns: [{id: cooked_boar_meat, quantity: 1, respawn_ticks: 300}]
