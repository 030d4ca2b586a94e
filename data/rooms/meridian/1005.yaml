name: Station Buffet
description: >-
  An urn the size of a boiler steams behind a zinc counter. There is a sandwich under a glass dome, with a
  small plaque.
area: Meridian Station
map_symbol: "$"
color: "D6"
landmarks: [buffet]
exits:
  east: 1004
objects:
  - range
  - name: sandwich
    aliases: [plaque, dome]
    description: EGG AND CRESS. PRESENT AT THE OUTAGE.
    hidden: true
mobs:
  - buffet_attendant
