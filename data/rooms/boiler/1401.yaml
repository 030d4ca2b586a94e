name: Foot of the Stairs
description: >-
  Four hundred steps end on a floor of steel chequer plate, warm through the boots. The thudding is in the
  handrail now.
area: The Boiler
map_symbol: "<"
color: "A6"
exits:
  south: 1404
  east: 1402
  up: 1129
objects:
  - name: handrail
    aliases: [plate]
    description: Forty beats a minute. People who work here find that their pulse comes round to it.
    hidden: true
