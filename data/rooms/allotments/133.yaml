name: Seed Vault
description: >-
  Frost furs the racks of a room no bigger than a tram. Foil packets fill it, each with a picture of a plant
  that nobody alive has seen.
area: The Allotments
map_symbol: "?"
color: "7B"
exits:
  up: 125
objects:
  - id: oak_drawer
  - name: packets
    description: >-
      Banana. Cotton. Oak. Someone has been through with a pencil and marked a few FOR AFTER THE MOVE, and
      initialled them I.M.
    hidden: true
mobs:
  - vault_keeper
