name: Lamp Gallery
description: >-
  A ring of dead floodlights makes a platform above the leaves. A creeper hangs within reach to the east.
area: The Arboretum
map_symbol: "^"
color: "4D"
exits:
  south: 430
  east: 426
  down: 413
objects:
  - id: hanging_creeper
  - name: floodlights
    description: Each has a nest in it. One lamp flickers now and then, and that family hatches early.
    hidden: true
