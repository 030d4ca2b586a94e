name: Salt Pans
description: Waste brine dries in trays along the shore. The salt is scraped up with old identity cards.
area: The Cistern
map_symbol: "~"
color: "27"
exits:
  north: 219
  west: 227
objects:
  - id: salt_rock
  - id: salt_rock
  - id: salt_rock
  - name: cards
    description: The faces have worn off. All of them have clearance for Level 3.
    hidden: true
