name: Skull Tip
description: >-
  Slag that set in the ladle was knocked out here in domes, each as high as a hut. Dead machinery has been
  rolled in among them.
area: The Slags
map_symbol: "%"
color: "89"
exits:
  south: 1107
  east: 1109
objects:
  - hull_section
  - hull_section
  - name: domes
    description: The trade calls them skulls. Someone has painted eyes on one, to save explaining.
    hidden: true
