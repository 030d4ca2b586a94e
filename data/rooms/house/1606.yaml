name: Conservatory
description: >-
  Vines press against a roof of curved glass, in air like a warm flannel. The beds are dug and empty, awaiting
  instructions.
area: The House
map_symbol: ","
color: "8B"
exits:
  west: 1605
objects:
  - hothouse_patch
  - herb_patch
  - name: vines
    aliases: [roof]
    description: One bunch of grapes is cut every day, carried upstairs, and carried down again.
    hidden: true
