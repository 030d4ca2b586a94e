name: Linen Room
description: >-
  Slatted shelves go up to the ceiling, warm from a pipe. It is the only room in the House where nothing is
  watching, and the staff come here to stand still.
area: The House
map_symbol: "#"
color: "FF"
exits:
  east: 1621
objects:
  - charging_post
  - name: shelves
    aliases: [pipe]
    description: >-
      Behind the pillowcases, something has been keeping a very small diary. Every entry is TIRED.
    hidden: true
