name: Behind the Arboretum
description: >-
  Green light leaks round a steel door to the east. The snow is trodden flat by things that go in to get warm.
area: Nightside
map_symbol: "+"
color: "99"
exits:
  south: 605
  east: 424
objects:
  - name: snow
    aliases: [tracks]
    description: Bear, bear, wolf, bear, and one set of carpet slippers.
    hidden: true
