name: The Clothes Line
description: >-
  A steel hawser crosses the street, with shirts on it. The owner does not mind the traffic as long as feet
  are wiped.
area: The Terraces
map_symbol: "^"
color: "75"
exits:
  east: 730
  west: 728
objects:
  - id: steel_hawser
  - name: shirts
    description: Each has a grey stripe across the shoulders. It has become the fashion.
    hidden: true
