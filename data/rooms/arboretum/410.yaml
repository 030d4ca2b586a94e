name: The Wallow
description: >-
  An ornamental lake has been stirred into porridge. A stone nymph stands in the middle, rubbed smooth up to
  the waist by boar.
area: The Arboretum
map_symbol: "x"
color: "1C"
exits:
  north: 417
  east: 404
  west: 411
objects:
  - name: nymph
    aliases: [lake]
    description: She is holding a clipboard. The plinth says PRODUCTIVITY.
    hidden: true
mobs:
  - boar
  - boar
  - boar
  - boar
