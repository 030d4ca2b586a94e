name: Marrable Mausoleum
description: >-
  A small temple holds six stone drawers for the Chairs of the company. Five have two dates on them.
area: The Terraces
map_symbol: "#"
color: "FF"
exits:
  south: 720
  east: 721
objects:
  - name: drawers
    description: >-
      The sixth says IONE MARRABLE and the year of her birth. It slides out easily and is empty, apart from
      a dusting rota.
    hidden: true
