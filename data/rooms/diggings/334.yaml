name: The Geode
description: You are inside a hollow stone, lined all round with crystals. One lamp becomes ten thousand.
area: The Diggings
map_symbol: "?"
color: "C9"
exits:
  north: 328
objects:
  - id: gem_rock
  - id: gem_rock
  - id: gem_rock
  - name: crystals
    description: >-
      A single set of initials, very small, and the words TELL NOBODY. Forty other people have added AGREED.
    hidden: true
