name: Your Plot
description: >-
  A levelled square with a tap, a number and a crew cabin to the north. String and pegs mark where a garden
  could go to the west, and a landing stage to the east.
area: Home
map_symbol: P
color: "B4"
exits:
  north: 1701
  east: 1707
  west: 1704
  down: 703
objects:
  - name: tap
    description: >-
      A note is wired to it: "Welcome home. Bring planks, nails, a hammer and a saw, and {command}build{/}. The
      sawmill is in Foundry Row."
home: {}
