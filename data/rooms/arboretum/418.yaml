name: The Aviary
description: >-
  A net the size of a street hangs in rags from its poles. The birds that stayed are the ones too heavy to
  leave, and they kick.
area: The Arboretum
map_symbol: "x"
color: "1C"
exits:
  south: 413
  east: 431
  west: 421
objects:
  - name: net
    aliases: [poles]
    description: A parrot somewhere in it says that the park is closing in ten minutes.
    hidden: true
mobs:
  - cassowary
  - cassowary
  - cassowary
