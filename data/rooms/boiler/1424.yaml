name: Corium Foot
description: >-
  Something melted through the floor above and set here in wrinkles, like the foot of a large animal. There is
  good metal in it.
area: The Boiler
map_symbol: "*"
color: "E2"
hazard: radiation
exits:
  east: 1425
objects:
  - tungsten_rock
  - platinum_rock
  - iridium_rock
  - name: wrinkles
    aliases: [foot]
    description: A fitter once had his picture taken beside it. The picture shows a white square.
    hidden: true
