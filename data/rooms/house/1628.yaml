name: Steward's Pantry
description: >-
  A cupboard of a room holds a stool, a ledger and a speaking grille. Icarus has been run from here for 212
  years.
area: The House
map_symbol: S
color: "27"
landmarks: [pantry]
exits:
  east: 1627
objects:
  - steward_grille
  - name: ledger
    description: >-
      Every guest, with what they like for breakfast. Three hundred and six names have a ribbon in the page.
    hidden: true
