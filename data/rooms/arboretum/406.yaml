name: Tappers' Camp
description: >-
  Hammocks hang high between the rubber trees, with the ladders pulled up after them. Everything in camp is
  waterproof, the bread included.
area: The Arboretum
map_symbol: "T"
color: "1C"
exits:
  east: 405
  west: 412
objects:
  - id: rubber_tree
  - id: rubber_tree
  - id: campfire
  - name: hammocks
    aliases: [ladders]
    description: >-
      A line is painted round each trunk and marked BOAR. A second, much higher, is marked BOAR, ANNOYED.
    hidden: true
