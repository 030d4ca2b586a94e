name: Ballroom Roof
description: >-
  A ventilation trunk crosses the dome of the ballroom. Through the gratings you can see the tables, laid for
  dinner.
area: Breakers' Field
map_symbol: "^"
color: "B3"
exits:
  east: 528
  west: 530
objects:
  - id: air_trunk
  - name: tables
    aliases: [gratings]
    description: The cutlery is magnetic, and has all crept round to face the Boiler.
    hidden: true
