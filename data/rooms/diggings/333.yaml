name: Dripping Crosscut
description: >-
  Water from the Cistern finds its way in here and leaves blue streaks. A row of buckets plays a slow tune.
area: The Diggings
map_symbol: "*"
color: "1B"
exits:
  north: 320
  west: 319
objects:
  - id: cobalt_rock
  - id: cobalt_rock
  - name: buckets
    description: They are emptied into a pipe that goes up to the Cistern. It is steady work.
    hidden: true
