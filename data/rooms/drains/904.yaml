name: Dead End
description: >-
  The tunnel widens by a wall covered in graffiti. For a place that leads nowhere much, the floor is
  remarkably well trodden.
area: The Drains
environment: tunnel
map_symbol: "+"
color: "65"
exits:
  south:
    room: 925
    condition: {player_flag: found_unlisted_door}
    blocked_message: The wall to the south is blank, apart from a good deal of graffiti.
  east: 903
  west: 912
objects:
  - name: graffiti
    aliases: [wall]
    description: >-
      Hundreds of names, each struck through by its owner. One full stop is a button. You press it, and part
      of the south wall swings in.
    hidden: true
    on_look: {set_player_flags: {found_unlisted_door: true}}
