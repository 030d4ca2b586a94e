name: Fourth Terrace
description: >-
  The doors here have knockers and the windows have both curtains. A watchman walks up and down to keep it
  so.
area: The Terraces
map_symbol: "+"
color: "FC"
exits:
  north: 719
  south: 707
  east: 715
  west: 718
objects:
  - name: knockers
    aliases: [curtains]
    description: Every curtain has one corner greyer than the rest, at the height of an eye.
    hidden: true
mobs:
  - watchman
  - {id: watchman, wander_rooms: [713, 715, 719], wander_interval: 60}
