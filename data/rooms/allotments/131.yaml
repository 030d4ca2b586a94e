name: Duck Sluice
description: A gate of welded trays lets Cistern water into the ditches. Ducks queue above it for the ride.
area: The Allotments
map_symbol: "~"
color: "26"
exits:
  north: 109
  south: 210
  east: 132
objects:
  - name: gate
    aliases: [trays]
    description: The height is set by a peg. The holes are labelled DROUGHT, USUAL and NEIGHBOUR.
    hidden: true
mobs:
  - duck
  - duck
  - duck
