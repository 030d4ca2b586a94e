name: The Chandlery
description: Pry bars and cutting gear hang in half a fuel tank. Smoking is permitted, now.
area: Breakers' Field
map_symbol: "$"
color: "89"
landmarks: [chandlery]
exits:
  south: 501
  west: 503
objects:
  - name: tank
    aliases: [gear]
    description: The other half is on the far side of the Field, where it landed.
    hidden: true
mobs:
  - chandler
