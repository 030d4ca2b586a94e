name: Barley Strip
description: >-
  Barley stands in a long curve that follows the buried track of a conveyor. Mice have worn their own roads
  through it.
area: The Allotments
map_symbol: ","
color: "B9"
exits:
  south: 111
  east: 114
objects:
  - id: vegetable_patch
  - id: conveyor_roller
  - id: conveyor_brake
  - name: conveyor
    aliases: [track]
    description: One roller pokes out of the soil. Once an hour it turns, and the whole field shivers.
    hidden: true
