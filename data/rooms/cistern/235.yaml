name: The Caisson
description: >-
  A steel room on the bottom of the Cistern, with one thick porthole. Long grey shapes pass it, and an open
  well in the floor lets you at them.
area: The Cistern
map_symbol: "?"
color: "13"
exits:
  up: 224
objects:
  - id: sturgeon_spot
  - id: unlisted_meter
  - name: porthole
    description: >-
      Out in the silt lies a cable as thick as a tram, running from under the House towards the east. It is
      warm; the sturgeon sleep along it.
    hidden: true
