name: Goat Common
description: >-
  Cropped turf, with a tethering post in the middle and no tether on it. Everything below shoulder height
  has been tasted.
area: The Allotments
map_symbol: ","
color: "70"
exits:
  south: 131
  east: 105
  west: 110
objects:
  - id: goat_collar
  - name: post
    description: A sign once hung here. The bottom half of it now reads only DO NOT FE.
    hidden: true
mobs:
  - goat
  - goat
  - goat
  - goat
