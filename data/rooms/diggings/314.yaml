name: Nickel Face
description: >-
  The wall is bare metal, crossed with a pattern like frost. This is the core of a planet that did not work
  out.
area: The Diggings
map_symbol: "*"
color: "6D"
exits:
  east: 322
  west: 315
objects:
  - id: nickel_rock
  - id: nickel_rock
  - id: nickel_rock
  - name: pattern
    aliases: [wall]
    description: >-
      Crystals a hand long. They grow only in iron that cools by one degree in a million years, which the
      smiths say is about right.
    hidden: true
