name: The Waiting List
description: >-
  Frosted drawers run away under the hill, farther than the lamps do. Each has a card with a name and the
  words WE WILL CALL YOU.
area: The House
map_symbol: "+"
color: "75"
exits:
  east: 1630
  up: 1615
objects:
  - terminal_waiting_list
  - name: drawers
    aliases: [cards]
    description: One near the door is open, and still dripping.
    hidden: true
