name: Ropeway Pylon
description: >-
  Buckets hang from a stopped cable high overhead. People with slings live in them, and have a fine view of
  the path.
area: The Slags
map_symbol: x
color: "83"
exits:
  east: 1110
  west: 1108
objects:
  - ropeway_cable
  - name: buckets
    aliases: [cable]
    description: One has curtains. One has a smaller bucket, for the obvious reason.
    hidden: true
mobs:
  - slinger
  - slinger
