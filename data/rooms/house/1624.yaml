name: Nursery
description: >-
  A rocking horse faces a frieze of little suns. The nurse has had no charge since the Chair was six, and will
  not be argued with about bedtime.
area: The House
map_symbol: x
color: "83"
exits:
  north: 1619
objects:
  - name: frieze
    aliases: [horse]
    description: Low down, in crayon, a rock with a flame coming out of one end. IONE, AGE 5.
    hidden: true
mobs:
  - nurse
