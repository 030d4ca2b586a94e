name: Gangers' Hut
description: >-
  A hut on a ledge, with a canary in the window and masks on a hook. South of here the air is visible.
area: The Drains
environment: tunnel
map_symbol: "!"
color: "65"
landmarks: [gas works]
exits:
  north: 919
  south: 921
objects:
  - name: canary
    description: >-
      Clockwork. It falls off its perch in gas, and has to be wound up by someone who has by then also fallen
      over.
    hidden: true
mobs:
  - ganger_moll
