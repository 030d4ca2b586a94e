name: Guest Corridor
description: >-
  Forty doors stand open on forty turned-down beds. The valets have been waiting a long time to get somebody
  out of those wet things.
area: The House
map_symbol: x
color: "83"
exits:
  east: 1619
  west: 1622
objects:
  - name: beds
    aliases: [doors]
    description: There is a chocolate on each pillow. It is best not to.
    hidden: true
mobs:
  - valet
  - valet
