name: Topiary Walk
description: >-
  Yew hedges have been clipped into the members of the board. The gardeners have run out of hedge and are
  looking for something else uneven.
area: The House
map_symbol: x
color: "83"
exits:
  east: 1602
  west: 1614
objects:
  - name: hedges
    aliases: [yew]
    description: The Finance Director has a nest in him.
    hidden: true
mobs:
  - house_gardener
  - house_gardener
