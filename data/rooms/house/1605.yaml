name: Morning Room
description: >-
  The curtains are drawn back each day on a lamp made to look like morning. Anything out of place is dusted
  until it is not there.
area: The House
map_symbol: x
color: "83"
exits:
  east: 1606
  west: 1604
objects:
  - name: curtains
    aliases: [lamp]
    description: There used to be a piano.
    hidden: true
mobs:
  - housemaid
  - housemaid
