name: Tithe Barn
description: >-
  The Compact stores a tenth of every harvest here, against a bad Noon. In one corner a pile of sacks has
  never been touched.
area: The Allotments
map_symbol: "#"
color: "B4"
exits:
  east: 124
  west: 126
  down:
    room: 133
    condition: {player_flag: found_seed_vault}
    blocked_message: The floor is covered in sacks. One pile looks worth a closer look.
objects:
  - id: bank_booth
  - name: sacks
    aliases: [pile]
    description: >-
      They are full of sand, and stacked to hide a steel hatch. You drag enough of them aside to get down.
    hidden: true
    on_look: {set_player_flags: {found_seed_vault: true}}
