name: Pocket Park
description: >-
  One tree, one bench and one bin, each with a plaque. A bed of earth is let to residents for growing
  things.
area: The Terraces
map_symbol: ","
color: "71"
exits:
  south: 709
  east: 710
  west: 712
objects:
  - id: herb_patch
  - name: plaque
    aliases: [bench]
    description: >-
      IN MEMORY OF HAROLD PYM, WHO LOVED THIS SPOT. Harold Pym, thrice reprinted, is generally sitting on
      it.
    hidden: true
mobs:
  - harold_pym
