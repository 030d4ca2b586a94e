name: Great Furnace
description: >-
  The shell of a fusion reactor, lined with brick and fed with a shovel. It reaches about one ten-thousandth
  of its design temperature, which is plenty.
area: Foundry Row
map_symbol: F
color: "CA"
landmarks: [furnace]
exits:
  south: 809
  east: 804
  west: 802
objects:
  - furnace
  - hot_plate
  - name: shell
    aliases: [reactor]
    description: The magnets are still in place. Smiths with iron fillings work the far side.
    hidden: true
  - name: shovel
    description: Worn down to the size of a spoon, and on its ninth handle.
    hidden: true
