name: Ash Tunnel
description: >-
  A low tunnel is drifted with white flakes. There has never been any coal here, and the fitters would like to
  know what is being burned.
area: The Boiler
map_symbol: x
color: "83"
exits:
  north: 1409
  east: 1416
objects:
  - name: flakes
    aliases: [ash]
    description: One has print on it. Minutes of the Safety Committee.
    hidden: true
mobs:
  - bald_rat
  - bald_rat
