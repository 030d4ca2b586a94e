name: The Waiting Room
description: >-
  A door in the hillside opens on racks of frosted drawers, going back further than a lamp does. A machine by
  the entrance offers numbered tickets.
area: Nightside
map_symbol: "?"
color: "99"
exits:
  north: 623
  east: 625
objects:
  - name: drawers
    aliases: [racks]
    description: >-
      Each has a name and a small green light. One near the door is open and empty, and is about your size.
    hidden: true
  - name: machine
    aliases: [tickets]
    description: The display says NOW SERVING 8,994. Soft music is playing.
    hidden: true
