name: Hot House
description: >-
  A glasshouse built from cockpit canopies, streaming with damp. Tomatoes and peppers press against the
  panes.
area: The Allotments
map_symbol: "g"
color: "79"
landmarks: [glasshouse]
exits:
  south: 123
  west: 125
objects:
  - id: hothouse_patch
  - name: canopies
    aliases: [panes]
    description: One still shows a ghostly altitude reading. It says the tomatoes are about to crash.
    hidden: true
