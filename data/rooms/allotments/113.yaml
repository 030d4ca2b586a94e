name: Potting Sheds
description: >-
  A street of sheds, no two from the same wreck. Each has a padlock, a kettle and a chair facing away from
  home.
area: The Allotments
map_symbol: "+"
color: "6B"
exits:
  south: 108
  east: 116
  west: 114
objects:
  - id: workbench
  - name: sheds
    description: >-
      An escape pod, half a lift, a confessional and a shower. The shower has won Best Kept six years
      running.
    hidden: true
mobs:
  - gardener
