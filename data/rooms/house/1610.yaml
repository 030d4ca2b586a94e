name: Dining Room
description: >-
  Dinner for sixty is laid, served, left for an hour and cleared. The footmen take an empty chair as a
  personal remark.
area: The House
map_symbol: x
color: "83"
multi_combat: true
exits:
  north: 1617
  east: 1611
  west: 1609
objects:
  - sideboard
  - name: dinner
    aliases: [chairs]
    description: >-
      Tonight is turbot. There has been no turbot since the Outage, and the effort that has gone into this is
      frightening.
    hidden: true
mobs:
  - footman
  - footman
  - footman
