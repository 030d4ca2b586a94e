name: Common Kitchen
description: >-
  A galley lifted whole out of some ship, with a roof put over it. Anyone may cook here, and the ceiling
  shows that anyone has.
area: Central Market
map_symbol: "R"
color: "D1"
landmarks: [range, cooking]
exits:
  east: 27
  west: 4
objects:
  - id: range
  - name: ceiling
    description: Black, with a pancake on it that has been given a name and a birthday.
    hidden: true
  - name: galley
    description: >-
      Every pan has a clamp to hold it down in free fall. The cooks still use them, out of respect.
    hidden: true
