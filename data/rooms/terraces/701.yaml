name: Bottom Terrace
description: >-
  Staff housing climbs the north wall in six white steps. The higher the step, the higher the grade, and
  people still know to the metre where they stand.
area: The Terraces
map_symbol: "+"
color: "FA"
exits:
  north: 704
  south: 20
  west: 702
objects:
  - id: wax_drift
  - name: housing
    aliases: [steps]
    description: >-
      Doorbells give the rank of the first tenant. Families are known by them: the Assistant Buyers, the
      Acting Heads of Stores.
    hidden: true
