name: Sunken Convoy
description: >-
  Six lorries are set in the ground up to their mirrors. The last has been quarried as far as the load.
area: The Glass
map_symbol: "%"
color: "89"
pvp: true
exits:
  east: 1312
  west: 1310
objects:
  - drive_wreck
  - name: lorries
    description: The manifest is readable through the windscreen. Sun cream, eleven tonnes.
    hidden: true
