name: Pale Pool
description: >-
  Somebody's pet was flushed here a long time ago, and met somebody else's. Pairs of eyes lie on the water.
area: The Drains
environment: tunnel
map_symbol: x
color: "65"
exits:
  south: 920
  east: 918
  west: 906
objects:
  - name: water
    aliases: [eyes]
    description: A tiny collar lies on the bank. The tag says NIBBLES.
    hidden: true
mobs:
  - pale_caiman
  - pale_caiman
