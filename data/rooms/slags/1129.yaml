name: Boiler Hatch
description: >-
  A steel lid the size of a threshing floor has been propped open with a girder. Warm air and a slow thudding
  come up the stairs.
area: The Slags
map_symbol: ">"
color: "D0"
landmarks: [boiler]
exits:
  north: 1128
  down: 1401
objects:
  - works_tram
  - name: lid
    aliases: [girder]
    description: "Stencilled underneath, where it could be read only from inside: PLEASE KEEP SHUT."
    hidden: true
