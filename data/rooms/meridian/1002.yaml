name: Left Luggage
description: >-
  The bank has taken over the luggage counter and kept the tickets. Suitcases from the Tuesday of the Outage
  fill the upper shelves, running up charges.
area: Meridian Station
map_symbol: B
color: "E2"
landmarks: [bank]
exits:
  east: 1014
  west: 1001
objects:
  - bank_booth
  - luggage_locker
  - name: suitcases
    aliases: [shelves]
    description: One has been ticking for 212 years. The clerks set the bank's hours by it.
    hidden: true
