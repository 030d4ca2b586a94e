name: Inspection Pit
description: >-
  A tiled trench runs under the last road of the shed. Whatever has dropped off a tram in two centuries is
  down here in the oil.
area: Meridian Station
map_symbol: "%"
color: "89"
exits:
  west: 1019
objects:
  - dead_motor
  - hull_section
  - name: oil
    aliases: [trench]
    description: Mostly bolts. The fitters count them each year and are impressed that the tram goes at all.
    hidden: true
