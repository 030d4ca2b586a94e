name: Etched Hollow
description: >-
  The rock here has been eaten into lace. Things like wet sacks move about in the holes, and thrive.
area: The Slags
map_symbol: x
color: "BE"
hazard: acid
exits:
  west: 1124
objects:
  - name: lace
    aliases: [holes]
    description: Ladies in the Terraces pay well for a piece, and wonder later about the mantelpiece.
    hidden: true
mobs:
  - acid_sack
  - acid_sack
  - acid_sack
