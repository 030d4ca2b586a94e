name: Season Ticket Gate
description: >-
  The bridge from the Terraces ends at a gate for regular travellers. It knows each of them by their
  great-great-grandfather's name, and says good morning.
area: Meridian Station
map_symbol: "+"
color: "6E"
exits:
  east: 1022
  west: 717
objects:
  - name: gate
    description: To everybody else it says SEEK ASSISTANCE, which is widely thought to be sound.
    hidden: true
