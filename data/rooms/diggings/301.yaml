name: Pit Bottom
description: >-
  The ladder ends in a whitewashed chamber where four roads used to meet. A board of brass tags shows who is
  below.
area: The Diggings
map_symbol: "<"
color: "89"
landmarks: [diggings]
exits:
  north: 305
  south: 303
  west: 302
  up: 11
objects:
  - name: board
    aliases: [tags]
    description: >-
      Take a tag going in and hang it up coming out. Number 90 is the size of a dinner plate and has been
      out for 212 years.
    hidden: true
