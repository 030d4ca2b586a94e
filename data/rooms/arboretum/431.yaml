name: Peach Wall
description: >-
  A curved brick wall holds the warmth for a few beds of good soil. The directors had their fruit from here
  and never saw a tin.
area: The Arboretum
map_symbol: ","
color: "1C"
landmarks: [peachwall]
exits:
  south: 414
  west: 418
objects:
  - id: hothouse_patch
  - id: vegetable_patch
  - name: wall
    aliases: [bricks]
    description: The only bricks on Icarus. They were flown out from Earth, at the price of a hospital.
    hidden: true
