name: Lantern Bank
description: >-
  Small lights move about under your feet. The fish were bred to find leaks, and gather wherever someone has
  just made one.
area: Nightside
map_symbol: "~"
color: "99"
landmarks: [lanternfish]
exits:
  east: 612
  west: 614
objects:
  - id: ice_slide_back
  - id: lanternfish_spot
  - {id: lanternfish_spot, wander_rooms: [613, 612], wander_interval: 150}
  - name: lights
    description: They blink in a code. It means LEAK, LEAK, LEAK.
    hidden: true
