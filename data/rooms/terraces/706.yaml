name: Schoolroom
description: >-
  Thirty desks face a dead screen, on which the teacher writes in chalk. An orbit is painted on the floor
  for the children to walk.
area: The Terraces
map_symbol: "#"
color: "FA"
exits:
  east: 735
  west: 705
objects:
  - name: orbit
    aliases: [floor]
    description: >-
      A long thin oval. The children run the part near the sun, screaming, which is thought to be accurate.
    hidden: true
  - name: desks
    description: >-
      Carved inside one lid: DAEDALUS IS NOT A GHOST HE HELPED ME WITH FRACTIONS.
    hidden: true
