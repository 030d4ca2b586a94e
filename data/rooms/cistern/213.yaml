name: The Race
description: >-
  The stream runs fast and cold along a tiled channel. Anglers stand at a polite distance from each other,
  not speaking.
area: The Cistern
map_symbol: "~"
color: "33"
exits:
  north: 212
  west: 214
objects:
  - id: mooring_rope_back
  - id: trout_spot
  - name: channel
    aliases: [tiles]
    description: Lost flies have collected on a grating, all tied from hen feathers and fuse wire.
    hidden: true
mobs:
  - angler
  - angler
