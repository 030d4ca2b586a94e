name: Front Room
description: >-
  One room of a crew cabin, with a porthole and a pale patch where the last tenant had a calendar. Doorways
  are pencilled on three of the walls.
area: Home
map_symbol: H
color: "B4"
exits:
  north: 1705
  south: 1700
  east: 1703
  west: 1702
home:
  spots: [seat, storage]
