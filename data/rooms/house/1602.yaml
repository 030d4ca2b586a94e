name: Portico
description: >-
  Six columns hold up a boy with his arms out. The front door is open by exactly the width of one visitor.
area: The House
map_symbol: "+"
color: "FF"
exits:
  north: 1604
  south: 1601
  east: 1618
  west: 1603
objects:
  - name: columns
    aliases: [boy]
    description: The motto under his feet is HIGHER YET. A bird has had its say.
    hidden: true
