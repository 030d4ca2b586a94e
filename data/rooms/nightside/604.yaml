name: Sledge Track
description: >-
  Two ruts run north and south, glazed and blue. The sledges are car bonnets and have no brakes, so it is
  usual to sing.
area: Nightside
map_symbol: "+"
color: "99"
exits:
  north: 605
  south: 603
  west: 629
objects:
  - name: ruts
    description: At the bend they go straight on. A little further along they come back, fainter.
    hidden: true
