name: Irrigation Ditch
description: >-
  Brown water slides along half a pipeline, split lengthwise. Alders have their feet in it and perch hang in
  the shade.
area: The Allotments
map_symbol: "~"
color: "26"
exits:
  north: 126
  west: 128
objects:
  - id: alder_tree
  - id: alder_tree
  - id: perch_spot
  - name: pipeline
    description: Stencilled LIQUID OXYGEN, which has done wonders for the local belief in its water.
    hidden: true
