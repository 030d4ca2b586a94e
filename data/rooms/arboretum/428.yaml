name: Sprinkler Boom
description: >-
  A pipe on a pivot sweeps slowly over the treetops, raining. The far end passes a platform once a minute.
area: The Arboretum
map_symbol: "^"
color: "4D"
exits:
  north: 427
  west: 429
objects:
  - id: swinging_boom
  - name: pivot
    description: Greased by the runners, who have a rota. Nothing else in the district is maintained so well.
    hidden: true
