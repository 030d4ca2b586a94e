name: Shovel Rack
description: >-
  Shovels hang along the wall in rising sizes, and the biggest hook is empty. A roar comes from the south, in
  time with the thudding.
area: The Boiler
map_symbol: "+"
color: "A6"
landmarks: [stoker]
exits:
  north: 1421
  south: 1430
  west: 1426
objects:
  - name: wall
    aliases: [advice, shovels]
    description: >-
      Fitters have chalked up what they learned. SHOVEL GOES BACK, DUCK. DOOR OPENS, GET BEHIND THE BUNKER.
      WHEN HE WHISTLES, VENT HIM.
    hidden: true
