name: Bramble Waste
description: >-
  Nobody has claimed these plots since the brambles did. Tunnels run through the thorns at about the height
  of a dog.
area: The Allotments
map_symbol: "x"
color: "64"
exits:
  north: 128
  south: 130
objects:
  - id: runaway_goat
  - name: brambles
    aliases: [thorns]
    description: >-
      Deep inside is a shed, and in its window a mug, and a hand-lettered card saying BACK IN 5 MINS.
    hidden: true
mobs:
  - bramble_dog
  - bramble_dog
  - bramble_dog
