name: Rope Road
description: >-
  The road is a rope, and the idea is to keep hold of it. Knots give the distance, and a mitten frozen to one
  gives a warning.
area: Nightside
map_symbol: "+"
color: "99"
exits:
  south: 611
  east: 601
  west: 615
objects:
  - name: rope
    aliases: [mitten]
    description: One knot for the lake, south. Two for the mines, west and north. Three for turn round.
    hidden: true
