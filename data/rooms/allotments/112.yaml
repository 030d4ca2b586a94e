name: Birch Walk
description: >-
  White trunks line both sides of the path, exactly four metres apart. The trees have been seeding for two
  hundred years and still keep to the spacing.
area: The Allotments
map_symbol: "T"
color: "FF"
exits:
  east: 111
  west: 130
objects:
  - id: birch_tree
  - id: birch_tree
  - id: birch_tree
  - id: goat_tracks
  - name: trunks
    aliases: [bark]
    description: The black marks on the bark are bar codes. They scan as BIRCH.
    hidden: true
