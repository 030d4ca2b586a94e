name: Sour Ditch
description: A stream the colour of mustard fizzes along a cut. The mist over it takes the nap off cloth.
area: The Slags
map_symbol: "!"
color: "BE"
hazard: acid
exits:
  south: 1124
  west: 1121
objects:
  - name: stream
    aliases: [cut]
    description: A fish ladder was provided, under the regulations.
    hidden: true
mobs:
  - caked_lime
  - caked_lime
