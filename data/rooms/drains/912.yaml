name: Scrubber Dock
description: >-
  Cleaning machines return to these alcoves to be emptied. Nobody has emptied them, and they have become
  short-tempered.
area: The Drains
environment: tunnel
map_symbol: x
color: "65"
exits:
  north: 911
  east: 904
objects:
  - name: alcoves
    description: Each has a name on a strip of tape. Sudsy's has claw marks.
    hidden: true
mobs:
  - scrubber
  - scrubber
