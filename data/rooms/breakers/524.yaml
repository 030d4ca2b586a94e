name: The Terminator
description: >-
  The shadow of the rim lies across the runway and never moves. Frost begins at its edge as neatly as a
  carpet.
area: Breakers' Field
map_symbol: "+"
color: "89"
exits:
  east: 519
  west: 601
objects:
  - name: shadow
    aliases: [frost]
    description: Someone has set a deckchair across the line, for a warm head and cold beer.
    hidden: true
