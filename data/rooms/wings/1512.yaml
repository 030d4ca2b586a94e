name: Port Leading Edge
description: >-
  A catwalk runs out along the front of the wing, with night on one hand and a white glare on the other. Torn
  foil stands up in sheets.
area: The Wings
map_symbol: "!"
color: "75"
hazard: vacuum
exits:
  east: 1511
  west: 1513
objects:
  - name: sheets
    aliases: [glare]
    description: They would flap, if there were anything to flap in.
    hidden: true
mobs:
  - torn_foil
  - torn_foil
