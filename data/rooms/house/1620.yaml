name: Long Gallery
description: >-
  Eleven Marrables hang in order, each with a larger chin and a smaller planet. Suits of ceremonial armour
  stand between them, and keep pace.
area: The House
map_symbol: x
color: "83"
exits:
  east: 1623
  west: 1619
objects:
  - name: marrables
    aliases: [portraits]
    description: The founder is shown selling the first share, to his mother.
    hidden: true
mobs:
  - parade_armour
  - parade_armour
